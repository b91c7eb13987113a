#include "reference.hpp"

namespace pixels::test {
namespace {

constexpr int rounds = 600;

class Drawing : public Scene {};

TEST_P(Drawing, AFillCoversItsRectangleAndNothingElse) {
    for (int round = 0; round < rounds; ++round) {
        Picture got = background();
        Rect area = rect();
        area.width = one_in(4) ? number(1, 6) : area.width;
        const Pixel color = tint();
        const Picture wanted = with_each_in(got, area, [&](Pixel& pixel, auto, auto) {
            pixel = over(color_of(white), color, pixel);
        });
        on(got).fill(area, color);
        ASSERT_TRUE(is_near(got, wanted, color >= 0xFF000000 ? 0 : 2)) << "round " << round;
    }
}

TEST_P(Drawing, ACopyIsExactAlsoWithinOnePicture) {
    for (int round = 0; round < rounds; ++round) {
        Picture got = background();
        const bool itself = one_in(2);
        const Picture source = itself ? got : background();
        const Rect part = rect();
        const Rect to{coordinate(-20, 40), coordinate(-10, 10), part.width, part.height};
        const Picture wanted =
            with_each_in(got, to, [&](Pixel& pixel, std::int64_t x, std::int64_t y) {
                x += part.x;
                y += part.y;
                if (x >= 0 && x < source.width && y >= 0 && y < source.height) {
                    pixel = source.at(x, y);
                }
            });
        on(got).copy(itself ? got.image() : source.image(), part, to.x, to.y);
        ASSERT_TRUE(is_near(got, wanted, 0)) << "round " << round;
    }
}

TEST_P(Drawing, AnUnscaledSpriteMatchesTheReferenceAndSoDoItsBarePixels) {
    for (int round = 0; round < rounds; ++round) {
        Picture got = background();
        Picture bare = got;
        const Picture art = artwork();
        const Rect area{coordinate(-40, 60), coordinate(-10, 15), art.width, art.height};
        const Pixel color = tint();
        const Style how = style();
        const Picture wanted = stretched(got, art, area, color, how);
        on(got).draw(sprite_of(art), area, color, how);
        ASSERT_TRUE(is_near(got, wanted, tolerance(color, false))) << "round " << round;
        if (!how.flip_x && !how.flip_y) {
            on(bare).blend(art.image(), area.x, area.y, color);
            ASSERT_TRUE(is_near(got, bare, 0)) << "round " << round;
        }
    }
}

TEST_P(Drawing, AStretchedSpriteMatchesTheReference) {
    for (int round = 0; round < rounds; ++round) {
        Picture got = background();
        const Sprite sprite = sprite_of(artwork());
        const Rect area = rect();
        const Pixel color = tint();
        const Style how = style();
        const double scale =
            std::max(1.0 * area.width / sprite.width(), 1.0 * area.height / sprite.height());
        const Picture art = picture_of(how.nearest ? sprite.image() : sprite.image_for(scale));
        const Picture wanted = stretched(got, art, area, color, how);
        on(got).draw(sprite, area, color, how);
        ASSERT_TRUE(is_near(got, wanted, tolerance(color, !how.nearest))) << "round " << round;
    }
}

TEST_P(Drawing, AStretchedPictureMatchesTheReferenceAcrossTiles) {
    for (int round = 0; round < 20; ++round) {
        const bool wide = one_in(2);
        constexpr int longest = Taps::capacity + 100;
        Picture got(wide ? longest : 3, wide ? 3 : longest, 0xFF000000);
        const Picture source = background();
        const Rect area{number(-9, 2), number(-9, 2), number(longest - 200, longest),
                        number(longest - 200, longest)};
        const Style how = style();
        const Rect clip{0, 0, number(longest - 200, longest), number(longest - 200, longest)};
        const Picture whole = stretched(got, source, area, white, how);
        const Picture wanted =
            with_each_in(got, clip, [&](Pixel& pixel, auto x, auto y) { pixel = whole.at(x, y); });
        on(got).stretch(source.image(), area, clip, how);
        ASSERT_TRUE(is_near(got, wanted, how.nearest ? 0 : 2)) << "round " << round;
    }
}

TEST_P(Drawing, AShrunkPictureIsAveragedAcrossTiles) {
    Picture source(700, 150);
    std::ranges::generate(source.pixels, [this] { return bits() | 0xFF000000; });
    for (int round = 0; round < 12; ++round) {
        Picture got(150, 40, 0xFF000000);
        const Rect area{number(-9, 9), number(-9, 9), number(70, 400), number(20, 90)};
        const Style how{one_in(2), one_in(2), false};
        const Picture wanted = stretched(got, source, area, white, how);
        on(got).stretch(source.image(), area, {0, 0, 150, 40}, how);
        ASSERT_TRUE(is_near(got, wanted, 3)) << "round " << round;
    }
}

TEST_P(Drawing, TheLongestPictureShrinksToOnePixel) {
    Picture got(1, 1);
    on(got).fill_with(Picture(1 << 20, 1, 0xFF123456).image());
    EXPECT_EQ(got.at(0, 0), 0xFF123456);
}

TEST_P(Drawing, MakingPixelsOpaqueKeepsTheirColours) {
    for (int width = 1; width < 40; ++width) {
        Picture source(width, 1);
        std::ranges::generate(source.pixels, [this] { return bits(); });
        Picture got(width, 1);
        GetParam()->make_opaque(got.pixels.data(), source.pixels.data(), width);
        for (Pixel& pixel : source.pixels) {
            pixel |= 0xFF000000;
        }
        ASSERT_EQ(got.pixels, source.pixels);
    }
}

TEST_P(Drawing, EmptyPixelsChangeNothingAndAnOpaqueTargetStaysOpaque) {
    Picture ramp(256, 1);
    for (int alpha = 0; alpha < 256; ++alpha) {
        ramp.at(alpha, 0) = 0x01010101U * static_cast<Pixel>(alpha);
    }
    Picture got(256, 1, white);
    on(got).blend(ramp.image(), 0, 0, white);
    EXPECT_TRUE(is_near(got, Picture(256, 1, white), 0));
}

TEST_P(Drawing, LightThatExceedsItsAlphaAddsWithoutWrappingRound) {
    Picture got(9, 1, 0xFFC01000);
    on(got).blend(Picture(9, 1, 0x00808000).image(), 0, 0, white);
    EXPECT_TRUE(is_near(got, Picture(9, 1, 0xFFFF9000), 0));
}

INSTANTIATE_TEST_SUITE_P(With, Drawing, every_instruction_set(), name_of);

}  // namespace
}  // namespace pixels::test
