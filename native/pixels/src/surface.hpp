#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "pixels.h"

namespace pixels {

using Pixel = std::uint32_t;
using Rect = gl_pixels_rect;
using Surface = gl_pixels_surface;

inline constexpr Pixel white = 0xFFFFFFFF;

// Pixels to read: rows without gaps.
struct Image {
    const Pixel* pixels;
    int width;
    int height;
};

// The numbers from first up to, but without, last.
struct Range {
    int first;
    int last;
};

inline Image image_of(const Surface& surface) {
    return {surface.pixels, surface.width, surface.height};
}

template <typename Rows>
auto* row_of(const Rows& rows, int y) {
    return rows.pixels + std::ptrdiff_t{y} * rows.width;
}

inline bool is_empty(Range range) {
    return range.last <= range.first;
}

inline Range overlap(Range a, Range b) {
    return {std::max(a.first, b.first), std::min(a.last, b.last)};
}

// Where a range of a source's columns or rows goes when the source begins at start.
inline Range placed(Range range, int start, int length, bool flipped) {
    return flipped ? Range{start + length - range.last, start + length - range.first}
                   : Range{start + range.first, start + range.last};
}

// The part of a range that lies between zero and a limit.
inline Range clip(std::int64_t first, std::int64_t last, int limit) {
    return {static_cast<int>(std::clamp<std::int64_t>(first, 0, limit)),
            static_cast<int>(std::clamp<std::int64_t>(last, 0, limit))};
}

// The part of a rectangle that lies on a surface.
struct Area {
    Area(Range across, Range down) : columns(across), rows(down) {}

    Area(const Rect& rect, const Surface& surface)
        : columns(clip(rect.x, std::int64_t{rect.x} + rect.width, surface.width)),
          rows(clip(rect.y, std::int64_t{rect.y} + rect.height, surface.height)) {}

    bool empty() const { return is_empty(columns) || is_empty(rows); }

    Range columns;
    Range rows;
};

}  // namespace pixels
