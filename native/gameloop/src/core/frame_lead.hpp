#pragma once

#include <cstdint>

#include "core/ring.hpp"
#include "core/time.hpp"

namespace gameloop {

// The compositor collects pictures up to a millisecond either side of the blank, and the grid is a
// little late, so a frame must end this long before its blank and this long after the one before.
constexpr Nanos kCompositorGuard = 1200 * kMicrosecond;

// Learns how long before its blank a frame must be woken, and how many refreshes a frame takes.
class FrameLead {
public:
    // `need` runs from the planned wake-up to the finished picture, and `cost` from the frame's
    // start. `busy` adds the updates that follow the render.
    struct Frame {
        Nanos ended = 0;
        Nanos need = 0;
        Nanos cost = 0;
        Nanos busy = 0;
    };

    void record(const Frame& frame, double period);

    Nanos lead(double period) const;
    // What even the quickest of the recent frames took.
    Nanos least_cost() const { return least_cost_; }
    // The fewest refreshes from frame to frame that the recent frames can keep up.
    std::int64_t stride() const { return stride_; }

private:
    void learn_lead(const Frame& frame, double period);
    void learn_stride(Nanos now, double period);

    Ring<Frame, 16> frames_;
    Nanos least_cost_ = 0;
    Nanos usual_lateness_ = 0;

    // The greatest need in each of the latest stretches of time.
    Ring<Nanos, 16> peaks_;
    Nanos stretch_peak_ = 0;
    Nanos stretch_began_ = 0;
    Nanos lead_ = 0;

    std::int64_t stride_ = 1;
    Nanos cheap_since_ = 0;
    Nanos stride_lowered_at_ = 0;
    Nanos patience_ = 0;
};

}  // namespace gameloop
