#include "core/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gameloop {
namespace {

// A frame on the display stands for a time that is still to come, and the next may start before it.
Nanos advance(Nanos& last, Nanos time) {
    return std::max(last, time) - std::exchange(last, std::max(last, time));
}

}  // namespace

void Pacer::stop() {
    resting_ = after_rest_ = true;
    in_background_ = false;
    frame_rate_hz_ = 0;
    lock_.forget_display();
    signals_.stop();
}

void Pacer::plan(const gl_loop_settings& settings, Desktop& desktop, bool hidden, bool wanted) {
    const Nanos now = desktop.now();
    const double rate_before = std::exchange(frame_rate_hz_, settings.frame_rate_hz);
    if (rate_before != frame_rate_hz_ && rate_before != 0) {
        lock_.note_rate_changed(now);
    }
    const double by_timer = timer_period(settings, desktop, hidden);
    signals_.plan(now, hidden, wanted, by_timer);
    in_background_ = in_background_ && !signals_.is_active();
    schedule_.set_period(signals_.is_active() ? 0 : by_timer, now);

    if (wanted && resting_ && (after_rest_ || schedule_.deadline() <= now)) {
        schedule_.restart(now);
        after_rest_ = true;
    }
    resting_ = !wanted;
    // A window that has just appeared shows nothing, or something stale.
    if (std::exchange(hidden_, hidden) && !hidden && schedule_.deadline() - now > kSlowestReturn) {
        schedule_.restart(now);
    }

    const bool unwatched = hidden || in_background_;
    if (unwatched || !wanted || signals_.is_active()) {
        lock_.let_go();
    } else {
        lock_.plan(settings, desktop, last_planned_);
    }
    // A spin is wasted where nobody watches closely, or where something else sets the moment.
    const bool may_spin = !unwatched && !lock_.is_locked() && !signals_.is_active();
    precision_ = may_spin ? settings.precision : GAMELOOP_PRECISION_POWER_SAVER;
    longest_period_ = std::max(longest_period_, period());
}

Elapsed Pacer::begin_frame(Nanos now, Nanos slack) {
    Elapsed elapsed{.interval = now - std::exchange(last_start_, now),
                    .allowed = std::llround(std::exchange(longest_period_, period())) + 1};
    if (lock_.is_locked()) {
        const DisplayLock::Frame frame = lock_.begin_frame(now, last_planned_);
        elapsed.planned = elapsed.measured = frame.elapsed;
        elapsed.dropped_frames = frame.dropped_frames;
        last_planned_ = last_measured_ = frame.shown_at;
        schedule_.continue_from(frame.shown_at);
    } else {
        if (signals_.is_active()) {
            signals_.begin_frame(now);
        }
        const Slot slot = schedule_.take(now, slack);
        elapsed.planned = advance(last_planned_, slot.time);
        elapsed.measured = advance(last_measured_, now);
        elapsed.dropped_frames = slot.dropped_frames;
    }
    if (std::exchange(after_rest_, false)) {
        // An uncapped loop may be asked for frames faster than the typical period.
        const Nanos one_period = std::llround(nominal_period());
        elapsed.planned = period() > 0 ? one_period : std::min(one_period, elapsed.interval);
        elapsed.measured = elapsed.allowed = elapsed.planned;
        elapsed.interval = 0;
    }
    return elapsed;
}

void Pacer::end_frame(std::optional<Nanos> rendered_at, Nanos now) {
    lock_.end_frame(rendered_at.value_or(now), now);
    signals_.end_frame(rendered_at.has_value());
}

Nanos Pacer::deadline() const {
    if (resting_) {
        return kNever;
    }
    if (signals_.is_active()) {
        return signals_.deadline();
    }
    return lock_.is_locked() ? lock_.deadline() : schedule_.deadline();
}

double Pacer::timer_period(const gl_loop_settings& settings, Desktop& desktop, bool hidden) {
    double period = period_of(settings.frame_rate_hz);
    if (period == 0 && (hidden || signals_.is_active())) {
        period = kTypicalPeriod;
    }
    const bool follows_display =
        settings.sync_to_display != 0 && lock_.refresh_period() > 0 && !hidden;
    const double cap = period_of(settings.background_frame_rate_hz);
    in_background_ = cap > (follows_display ? lock_.refresh_period() : period) &&
                     desktop.another_program_is_active();
    return in_background_ ? cap : period;
}

}  // namespace gameloop
