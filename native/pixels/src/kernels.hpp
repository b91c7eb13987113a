#pragma once

#include <array>
#include <span>

#include "surface.hpp"

// The inner loops, and what they are told to do. All clipping is done before they are called.
namespace pixels {

// How a source's pixels reach the target.
struct Paint {
    Pixel tint = white;    // premultiplied
    bool replace = false;  // instead of laying them over it; the tint is then white
};

// What a row of a sprite holds, so that empty pixels are skipped and solid ones only copied.
struct RowShape {
    Range visible;
    Range solid;  // its longest opaque run
};

struct Blit {
    Area area;
    Image source;
    const RowShape* shapes;  // null where they are not known
    int x;                   // of the source's top left corner, on the target
    int y;
    bool flip_x;  // only for a sprite, before whose pixels more memory may be read
    bool flip_y;
    Paint paint;
};

// For each of some target columns or rows, the two neighbours in the source that it lies between.
struct Taps {
    static constexpr int capacity = 1024;

    std::array<std::int32_t, capacity> first;
    std::array<std::uint32_t, capacity> weight;  // of first + 1: 0 to 256
};

struct Stretch {
    Area area;  // at most Taps::capacity on a side
    Image source;
    const Taps* columns;  // filled up to a multiple of most_lanes
    const Taps* rows;
    bool smooth_columns;
    Paint paint;
};

// A number that changes evenly along a row.
struct Ramp {
    float start;
    float step;
};

// One row of a turned sprite. The source is followed by at least a row and a pixel of memory.
struct TurnedRow {
    Range columns;
    int y;
    Image source;
    Ramp u;  // the place in the source, in its pixels
    Ramp v;
    // For smooth rows: how much of a pixel is inside each edge, before it is limited to 0..most.
    Ramp left;
    Ramp right;
    Ramp top;
    Ramp bottom;
    float most_across;
    float most_down;
    bool smooth;
    Pixel tint;
};

inline constexpr int most_lanes = 8;

struct Kernels {
    const char* name;
    void (*fill)(const Surface& target, const Area& area, Pixel premultiplied);
    void (*blit)(const Surface& target, const Blit& job);
    void (*stretch)(const Surface& target, const Stretch& job);
    void (*turn)(const Surface& target, const TurnedRow& job);
};

// The kernels that this processor can run, the fastest last.
std::span<const Kernels* const> supported_kernels();

extern const Kernels avx2_kernels;

}  // namespace pixels
