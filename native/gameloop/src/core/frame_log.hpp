#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/ring.hpp"
#include "core/time.hpp"
#include "gameloop.h"

namespace gameloop {

// A loop's statistics. Recording is cheap; the arithmetic waits until someone asks.
class FrameLog {
public:
    void record(const gl_frame_timing& frame, std::int64_t dropped_frames);
    void record_lost(Nanos time) { lost_ += time; }

    gl_loop_statistics summary(std::int64_t updates, Nanos now, bool expects_frame) const;
    // Copies the latest frames, oldest first, and returns their number.
    std::size_t copy_recent(std::span<gl_frame_timing> frames) const;

private:
    double rate_hz(Nanos now, bool expects_frame) const;

    Ring<gl_frame_timing, GAMELOOP_RECENT_FRAMES> recent_;
    std::int64_t frames_ = 0;
    std::int64_t dropped_frames_ = 0;
    Nanos lost_ = 0;
};

}  // namespace gameloop
