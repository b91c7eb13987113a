#include <cfloat>
#include <numbers>

#include "reference.hpp"

namespace pixels::test {
namespace {

// How much of a pixel lies within a side, given the distance between their centres.
double coverage(double distance, double length) {
    return std::max(0.0,
                    std::min(distance + 0.5, length / 2) - std::max(distance - 0.5, -length / 2));
}

bool is_on_a_boundary(double place) {
    return std::abs(place - std::round(place)) < 1e-3;
}

// Where a centre lies on the boundary of two pixels, either is right, and the result's is taken.
Picture turned(Picture target, const Picture& result, Sprite sprite, Pose pose, Pixel tint,
               Style style) {
    const double scale = std::abs(pose.scale);
    const Picture art = picture_of(style.nearest ? sprite.image() : sprite.image_for(scale));
    const double radians = (pose.degrees + (pose.scale < 0 ? 180 : 0)) * std::numbers::pi / 180;
    const double width = sprite.width() * scale;
    const double height = sprite.height() * scale;
    for (int i = 0; i < target.width * target.height; ++i) {
        const auto [row, column] = std::div(i, target.width);
        const double x = column + 0.5 - pose.x;
        const double y = row + 0.5 - pose.y;
        const double a = (x * std::cos(radians) + y * std::sin(radians)) * (style.flip_x ? -1 : 1);
        const double b = (y * std::cos(radians) - x * std::sin(radians)) * (style.flip_y ? -1 : 1);
        const double u = (a / width + 0.5) * art.width;
        const double v = (b / height + 0.5) * art.height;
        Pixel& pixel = target.at(i, 0);
        if (!style.nearest) {
            pixel = over(sample_smoothly(art, u, v), tint, pixel,
                         coverage(a, width) * coverage(b, height));
        } else if (is_on_a_boundary(u) || is_on_a_boundary(v)) {
            pixel = result.at(i, 0);
        } else if (u > 0 && u < art.width && v > 0 && v < art.height) {
            pixel = over(sample_nearest(art, u, v), tint, pixel);
        }
    }
    return target;
}

class Turning : public Scene {};

TEST_P(Turning, MatchesTheReference) {
    for (int round = 0; round < 900; ++round) {
        const Picture before = background();
        const Sprite sprite = sprite_of(artwork());
        Pose pose{real(-10, before.width + 10), real(-10, before.height + 10), real(-720, 720),
                  std::exp(real(-3, 2)) * (one_in(8) ? -1 : 1)};
        if (one_in(3)) {
            pose = {std::round(pose.x * 2) / 2, std::round(pose.y * 2) / 2, 90.0 * number(-5, 5),
                    one_in(4) ? 2.0 : 1.0};
        }
        const Pixel color = tint();
        const Style how = style();
        Picture got = before;
        on(got).draw_turned(sprite, pose, color, how);
        ASSERT_TRUE(is_near(got, turned(before, got, sprite, pose, color, how),
                            tolerance(color, !how.nearest) + (how.nearest ? 0 : 1)))
            << "round " << round;
    }
}

TEST_P(Turning, AQuarterTurnIsClockwiseAndExact) {
    Picture art(3, 1);
    art.pixels = {0xFF000001, 0xFF000002, 0xFF000003};
    Picture got(2, 3, white);
    on(got).draw_turned(sprite_of(art), {0.5, 1.5, 90, 1}, white, {});
    EXPECT_EQ(got.pixels, (std::vector{0xFF000001, white, 0xFF000002, white, 0xFF000003, white}));
}

TEST_P(Turning, WithoutAnAngleItCoversWhatAStretchDoes) {
    const Sprite sprite = sprite_of(Picture(5, 3, 0xFF123456));
    for (int round = 0; round < 40; ++round) {
        const Style how = style();
        Picture got(30, 20, white);
        Picture wanted = got;
        on(got).draw_turned(sprite, {14, 9, 180.0 * number(0, 1), 4}, white, how);
        on(wanted).draw(sprite, {4, 3, 20, 12}, white, how);
        ASSERT_TRUE(is_near(got, wanted, 0));
    }
}

// The sanitizers judge the reads; an opaque target shows any arithmetic that overflowed.
TEST_P(Turning, SurvivesAnyFiniteNumbers) {
    constexpr std::array<double, 12> sizes{0, FLT_TRUE_MIN, 1e-20, 1e-4, 0.004, 0.5,
                                           1, 7.25,         90,    3e9,  1e20,  FLT_MAX};
    const auto any = [&] { return one_of(sizes) * (one_in(3) ? -1 : 1); };
    for (int round = 0; round < 3000; ++round) {
        Picture got(number(1, 20), number(1, 6), 0xFF000000);
        on(got).draw_turned(sprite_of(Picture(number(1, 9), number(1, 9), 0xFF0000FF)),
                            {any(), any(), any(), any()}, white, style());
        for (const Pixel pixel : got.pixels) {
            ASSERT_EQ(pixel >> 8U, 0xFF0000U) << "round " << round;
        }
    }
}

TEST_P(Turning, AHugeSpriteCoversEverything) {
    Picture got(20, 5);
    on(got).draw_turned(sprite_of(Picture(2, 2, white)), {-1e6, 1e6, 33, FLT_MAX}, white, {});
    EXPECT_TRUE(is_near(got, Picture(20, 5, white), 0));
}

INSTANTIATE_TEST_SUITE_P(With, Turning, every_instruction_set(), name_of);

}  // namespace
}  // namespace pixels::test
