#pragma once

#include <memory>

#include "core/display_lock.hpp"
#include "core/lateness.hpp"
#include "core/platform.hpp"
#include "core/schedule.hpp"
#include "core/signal_pacing.hpp"
#include "gameloop.h"

namespace gameloop {

// Stands in for the period of an uncapped loop.
constexpr double kTypicalPeriod = period_of(60);
// A window that appears gets its frame within this time, however low the rate.
constexpr Nanos kSlowestReturn = 25 * kMillisecond;

// The time that a frame brings.
struct Elapsed {
    Nanos planned = 0;   // between the times that the frames stand for, free of wake-up jitter
    Nanos measured = 0;  // the same with that jitter, unless the display has removed it
    Nanos interval = 0;  // between the frames' real starts; 0 for the first after a rest
    Nanos allowed = 0;   // the longest period in force meanwhile
    std::int64_t dropped_frames = 0;
};

// Decides when a loop's frames are due: at a handle's signals, on the display's refreshes, or else
// by the timer. A loop rests while it wants no frame, and no game time passes meanwhile.
class Pacer {
public:
    // The next frame that is wanted is due at once.
    void stop();
    void set_signals(std::unique_ptr<Signals> signals) { signals_.set(std::move(signals)); }
    // Looks at the surroundings and replans. Without `wanted`, the loop rests.
    void plan(const gl_loop_settings& settings, Desktop& desktop, bool hidden, bool wanted);
    Elapsed begin_frame(Nanos now, Nanos slack);
    // `rendered_at` is empty for a frame that drew nothing.
    void end_frame(std::optional<Nanos> rendered_at, Nanos now);

    Nanos deadline() const;
    // Zero for a loop that is uncapped or paced by a handle.
    double period() const { return lock_.is_locked() ? lock_.period() : schedule_.period(); }
    double nominal_period() const { return period() > 0 ? period() : kTypicalPeriod; }
    Pace pace() const { return {precision_, static_cast<Nanos>(period())}; }
    bool is_in_background() const { return in_background_; }
    const DisplayLock& lock() const { return lock_; }

private:
    double timer_period(const gl_loop_settings& settings, Desktop& desktop, bool hidden);

    Schedule schedule_;
    DisplayLock lock_;
    SignalPacing signals_;
    std::int32_t precision_ = GAMELOOP_PRECISION_BALANCED;
    double frame_rate_hz_ = 0;
    double longest_period_ = 0;
    Nanos last_planned_ = 0;
    Nanos last_measured_ = 0;
    Nanos last_start_ = 0;
    bool resting_ = true;
    bool after_rest_ = true;
    bool hidden_ = false;
    bool in_background_ = false;
};

}  // namespace gameloop
