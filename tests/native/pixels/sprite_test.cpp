#include "reference.hpp"

namespace pixels::test {
namespace {

class Sprites : public Scene {};

// One white column in eight, which plain smooth sampling would miss altogether.
Picture stripes(int height) {
    Picture picture(256, height, 0xFF000000);
    for (std::size_t i = 0; i < picture.pixels.size(); i += 8) {
        picture.pixels[i] = white;
    }
    return picture;
}

TEST_P(Sprites, StraightAlphaIsMultipliedInAndRounded) {
    Picture straight(256, 256);
    Picture wanted = straight;
    for (Pixel alpha = 0; alpha < 256; ++alpha) {
        for (Pixel value = 0; value < 256; ++value) {
            straight.at(value, alpha) = alpha << 24U | value * 0x010101;
            wanted.at(value, alpha) = alpha << 24U | (value * alpha + 127) / 255 * 0x010101;
        }
    }
    EXPECT_TRUE(is_near(picture_of(sprite_of(straight, false).image()), wanted, 0));
}

TEST_P(Sprites, AnImageMayHaveItsBottomRowFirst) {
    const std::array<Pixel, 4> rows{0xFF000002, 0, 0xFF000001, 0};
    std::vector<Pixel> block = block_for(1, 2);
    const Sprite sprite = Sprite::from_image(
        *GetParam(), block.data(), 1, 2, reinterpret_cast<const std::byte*>(&rows[2]), -8, true);
    EXPECT_EQ(picture_of(sprite.image()).pixels, (std::vector{0xFF000001, 0xFF000002}));
}

TEST_P(Sprites, ShrinkingAveragesEveryPixel) {
    const Sprite sprite = sprite_of(stripes(256));
    const Picture grey(16, 16, 0xFF202020);
    Picture drawn(16, 16);
    Picture spun(16, 16);
    std::vector<Pixel> block = block_for(16, 16);
    on(drawn).draw(sprite, {0, 0, 16, 16}, white, {});
    on(spun).draw_turned(sprite, {8, 8, 30, 0.1}, white, {});
    const Sprite resized = Sprite::from_sprite(*GetParam(), block.data(), 16, 16, sprite);

    EXPECT_TRUE(is_near(drawn, grey, 1));
    EXPECT_TRUE(is_near(spun, grey, 1));
    EXPECT_TRUE(is_near(picture_of(resized.image()), grey, 1));
}

TEST_P(Sprites, ShrinkingOnlyOneSideAveragesEveryPixelToo) {
    const Sprite sprite = sprite_of(stripes(40));
    const Picture grey(16, 70, 0xFF202020);
    Picture drawn(16, 70);
    std::vector<Pixel> block = block_for(16, 70);
    on(drawn).draw(sprite, {0, 0, 16, 70}, white, {});
    const Sprite resized = Sprite::from_sprite(*GetParam(), block.data(), 16, 70, sprite);

    EXPECT_TRUE(is_near(drawn, grey, 1));
    EXPECT_TRUE(is_near(picture_of(resized.image()), grey, 1));
}

TEST_P(Sprites, TheLongestSideIsDrawnToItsLastPixel) {
    constexpr int longest = 1 << 20;
    Picture strip(longest, 1, 0xFF000000);
    strip.pixels.back() = white;
    Picture got(2, 1);
    on(got).draw(sprite_of(strip), {2 - longest, 0, longest, 1}, white, {});
    EXPECT_EQ(got.pixels, (std::vector{0xFF000000, white}));
    EXPECT_GT(Sprite::words(longest, 256), 1 << 28);
}

INSTANTIATE_TEST_SUITE_P(With, Sprites, every_instruction_set(), name_of);

}  // namespace
}  // namespace pixels::test
