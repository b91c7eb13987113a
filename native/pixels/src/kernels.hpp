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
    const RowShape* shapes;  // null unless it is a sprite, with a register of memory on either side
    int x;                   // of the source's top left corner, on the target
    int y;
    bool flip_x;  // only for a sprite
    bool flip_y;
    Paint paint;
};

// For each of some target columns or rows, the two neighbours in the source that it lies between.
struct Taps {
    // Rows of a 4K screen fit whole, and are then written in the order of memory.
    static constexpr int capacity = 4096;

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

// Some rows of a turned sprite, whose source is followed by at least a row and a pixel of memory.
struct Turn {
    // Counting each run's length up to a multiple of most_lanes.
    static constexpr int most_pixels = 768;

    // How one of the sprite's two directions changes from one target pixel to the next.
    struct Side {
        float sample_step;
        float edge_step;
        float most_coverage;
    };

    // Where a run's first pixel lies in that direction.
    struct Start {
        float sample;     // in the source's pixels
        float near_edge;  // how much of it is inside the edge, before it is limited to 0..most
        float far_edge;
    };

    struct Run {
        int y;
        Range columns;
        Start across;
        Start down;
    };

    Image source;
    Side across;
    Side down;
    bool smooth;
    Pixel tint;
    const Run* runs;
    int run_count;
};

inline constexpr int most_lanes = 8;

// All ones in the first half, and zeros in the second.
extern const std::array<Pixel, std::size_t{2} * most_lanes> lane_masks;

struct Kernels {
    const char* name;
    void (*fill)(const Surface& target, const Area& area, Pixel premultiplied);
    void (*blit)(const Surface& target, const Blit& job);
    void (*stretch)(const Surface& target, const Stretch& job);
    void (*turn)(const Surface& target, const Turn& job);
    void (*premultiply)(Pixel* to, const Pixel* from, int count);
    void (*make_opaque)(Pixel* to, const Pixel* from, int count);
};

// The kernels that this processor can run, the fastest last.
std::span<const Kernels* const> supported_kernels();

extern const Kernels avx2_kernels;

}  // namespace pixels
