#pragma once

#include <cmath>

#include "scene.hpp"

// What the kernels should give, one pixel and one channel at a time, in real numbers.
namespace pixels::test {

using Color = std::array<double, 4>;

inline Color color_of(Pixel pixel) {
    return {1.0 * channel(pixel, 0), 1.0 * channel(pixel, 1), 1.0 * channel(pixel, 2),
            1.0 * channel(pixel, 3)};
}

inline Pixel over(const Color& top, Pixel tint, Pixel under, double coverage = 1) {
    const Color factor = color_of(tint);
    const double opacity = coverage * factor[3] / 255;
    Pixel result = 0;
    for (std::size_t c = 0; c < 4; ++c) {
        const double value = top.at(c) * opacity * (c < 3 ? factor.at(c) / 255 : 1) +
                             color_of(under).at(c) * (1 - top[3] * opacity / 255);
        result |= static_cast<Pixel>(std::lround(std::min(value, 255.0))) << (8 * c);
    }
    return result;
}

// The pixel at a place, or the nearest one on the picture's edge.
inline Color sample_nearest(const Picture& picture, double u, double v) {
    return color_of(picture.at(static_cast<int>(std::clamp(u, 0.0, picture.width - 1.0)),
                               static_cast<int>(std::clamp(v, 0.0, picture.height - 1.0))));
}

inline Color sample_smoothly(const Picture& picture, double u, double v) {
    Color sum{};
    for (const double y : {std::floor(v - 0.5) + 0.5, std::floor(v - 0.5) + 1.5}) {
        for (const double x : {std::floor(u - 0.5) + 0.5, std::floor(u - 0.5) + 1.5}) {
            const Color color = sample_nearest(picture, x, y);
            for (std::size_t c = 0; c < 4; ++c) {
                sum.at(c) += color.at(c) * (1 - std::abs(u - x)) * (1 - std::abs(v - y));
            }
        }
    }
    return sum;
}

// Calls draw(pixel, x, y) for each pixel in a rectangle, with x and y counted from its corner.
template <typename Draw>
Picture with_each_in(Picture picture, const Rect& rect, const Draw& draw) {
    for (std::int64_t y = 0; y < picture.height; ++y) {
        for (std::int64_t x = 0; x < picture.width; ++x) {
            if (x >= rect.x && x - rect.x < rect.width && y >= rect.y && y - rect.y < rect.height) {
                draw(picture.at(x, y), x - rect.x, y - rect.y);
            }
        }
    }
    return picture;
}

// How many samples a pixel takes in one direction, so that none is more than two pixels from the
// next.
inline int samples_for(int source_length, int length, Style style) {
    int samples = 1;
    while (!style.nearest && length > 0 && source_length > 2.0 * samples * length) {
        samples *= 2;
    }
    return samples;
}

inline Picture stretched(const Picture& target, const Picture& source, const Rect& rect, Pixel tint,
                         Style style) {
    const auto place = [](double at, int length, int source_length, bool flipped) {
        return (flipped ? length - at : at) * source_length / length;
    };
    const int across = samples_for(source.width, rect.width, style);
    const int down = samples_for(source.height, rect.height, style);
    return with_each_in(target, rect, [&](Pixel& pixel, std::int64_t x, std::int64_t y) {
        Color mean{};
        for (int i = 0; i < across * down; ++i) {
            const auto [row, column] = std::div(i, across);
            const Color color = (style.nearest ? sample_nearest : sample_smoothly)(
                source,
                place(static_cast<double>(x) + (column + 0.5) / across, rect.width, source.width,
                      style.flip_x),
                place(static_cast<double>(y) + (row + 0.5) / down, rect.height, source.height,
                      style.flip_y));
            for (std::size_t c = 0; c < 4; ++c) {
                mean.at(c) += color.at(c) / (across * down);
            }
        }
        pixel = over(mean, tint, pixel);
    });
}

// The kernels round at each step: sampling, covering, tinting and blending.
inline int tolerance(Pixel tint, bool smooth) {
    return 1 + (tint == white ? 0 : 2) + (smooth ? 2 : 0);
}

}  // namespace pixels::test
