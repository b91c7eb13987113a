#include "core/loop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <gsl/assert>

#include "last_error.hpp"

namespace gameloop {
namespace {

// Slow updates give way to rendering and input after this long, or after a period if that is
// longer.
constexpr double kUpdateBudget = 25 * kMillisecond;
// A period that a caller has rounded to 100 ns still counts as one.
constexpr double kAdvanceRounding = kMicrosecond;

}  // namespace

void Loop::configure(const gl_loop_settings& settings) {
    stepper_.set_rate(settings.update_rate_hz);
    if (!settings.paused) {
        single_steps_ = 0;
    }
    settings_ = settings;
}

void Loop::stop() {
    running_ = false;
    frame_cancelled_ = true;
    pacer_.stop();
}

void Loop::step() {
    settings_.paused = 1;
    ++single_steps_;
}

void Loop::advance(Clock& clock, Nanos duration) {
    if (running_ || in_frame_) {
        throw quatd::StatusError(GAMELOOP_INVALID_STATE,
                                 in_frame_
                                     ? "a loop cannot be advanced from its own frame"
                                     : "the loop is running, so stop it before you advance it");
    }
    frame_cancelled_ = hidden_ = false;
    not_advanced_ += static_cast<double>(duration);
    for (double unrounded = 0; frame_goes_on() && !running_;) {
        const double rate_hz = settings_.frame_rate_hz;
        const double period = std::isfinite(rate_hz) ? period_of(rate_hz) : kTypicalPeriod;
        if (not_advanced_ + kAdvanceRounding < period) {
            not_advanced_ = std::max(not_advanced_, 0.0);
            return;
        }
        not_advanced_ -= period;
        const Nanos time = std::llround(unrounded += period);
        unrounded -= static_cast<double>(time);
        if (wants_frame()) {
            in_frame_ = true;
            play({clock, nullptr, {time, time, time, time, 0}, period});
            in_frame_ = false;
        }
    }
    not_advanced_ = 0;
}

void Loop::plan(Desktop& desktop) {
    if (running_) {
        look_at_owner(desktop);
    }
    if (running_ && !in_frame_) {
        const bool closed = settings_.owner_window == GAMELOOP_WINDOW_CLOSED;
        pacer_.plan(settings_, desktop, hidden_, !closed && wants_frame());
    }
}

void Loop::run_frame(Desktop& desktop, Nanos slack) {
    Expects(running_ && !in_frame_);
    in_frame_ = true;
    frame_cancelled_ = false;
    const Elapsed elapsed = pacer_.begin_frame(desktop.now(), slack);
    const std::optional<Nanos> rendered_at = play({desktop, &desktop, elapsed, pacer_.period()});
    pacer_.end_frame(rendered_at, desktop.now());
    in_frame_ = false;
}

bool Loop::waits_for_its_window(Nanos now) const {
    return running_ && hidden_ && settings_.owner_window != GAMELOOP_WINDOW_CLOSED &&
           (settings_.on_demand == 0 || render_owed_) && deadline() - now > kSlowestReturn;
}

gl_loop_state Loop::state() const {
    return {.next_frame_ns = pacer_.deadline(),
            .running = running_ ? 1 : 0,
            .hidden = running_ && hidden_ ? 1 : 0,
            .background = pacer_.is_in_background() ? 1 : 0,
            .synced = pacer_.lock().is_locked() ? 1 : 0};
}

gl_loop_display Loop::display() const {
    const DisplayLock& lock = pacer_.lock();
    return {.struct_size = sizeof(gl_loop_display),
            .refreshes_per_frame = static_cast<std::int32_t>(lock.stride()),
            .refresh_rate_hz = lock.refresh_period() > 0 ? kSecond / lock.refresh_period() : 0,
            .missed_refreshes = lock.missed_refreshes()};
}

gl_loop_statistics Loop::statistics(Nanos now) const {
    return log_.summary(stepper_.updates(), now, pacer_.deadline() != kNever);
}

bool Loop::wants_frame() const {
    return settings_.on_demand == 0 || requested_ || single_steps_ > 0 ||
           (render_owed_ && !hidden_);
}

void Loop::look_at_owner(Desktop& desktop) {
    const std::uint64_t owner = settings_.owner_window;
    Visibility visibility = Visibility::shown;
    if (owner == GAMELOOP_WINDOW_PENDING || owner == GAMELOOP_WINDOW_CLOSED) {
        visibility = Visibility::hidden;
    } else if (owner != 0) {
        visibility = desktop.visibility(owner);
    }
    hidden_ = visibility != Visibility::shown;
    if (visibility == Visibility::destroyed) {
        stop();
    }
}

// Returns when the render ended, if there was one.
std::optional<Nanos> Loop::play(const Frame& frame) {
    requested_ = false;
    gl_frame_timing timing{};
    timing.start_ns = frame.clock.now();
    timing.interval_ns = frame.elapsed.interval;

    // A frame that was asked for must show what happened since the last one.
    const bool update_ahead =
        settings_.update_order == GAMELOOP_UPDATE_AFTER_RENDER && settings_.on_demand == 0;
    double unsimulated = time_to_simulate(frame.elapsed) - std::exchange(simulated_ahead_, 0);
    if (!std::exchange(updated_ahead_, update_ahead) || !update_ahead) {
        timing.update_ns = update(frame, std::exchange(unsimulated, 0));
    }

    // An update may have hidden or closed the window.
    if (frame.desktop) {
        look_at_owner(*frame.desktop);
    }
    render_owed_ = hidden_;
    std::optional<Nanos> rendered_at;
    if (!hidden_ && frame_goes_on()) {
        const Nanos start = frame.clock.now();
        render(frame.elapsed.measured);
        rendered_at = frame.clock.now();
        timing.render_ns = *rendered_at - start;
    }

    if (update_ahead) {
        simulated_ahead_ = frame.period;
        timing.update_ns += update(frame, unsimulated + simulated_ahead_);
    }
    log_.record(timing, frame.elapsed.dropped_frames);
    return rendered_at;
}

double Loop::time_to_simulate(const Elapsed& elapsed) {
    const Nanos time = stepper_.is_fixed() ? elapsed.planned : elapsed.measured;
    const Nanos kept = std::min(time, elapsed.allowed + settings_.max_catch_up_ns);
    if (!settings_.paused) {
        log_.record_lost(time - kept);
    }
    return static_cast<double>(kept);
}

Nanos Loop::update(const Frame& frame, double real_time) {
    const Nanos start = frame.clock.now();
    if (single_steps_ > 0 && frame_goes_on()) {
        --single_steps_;
        call(settings_.update,
             stepper_.take_single(frame.period > 0 ? frame.period : kTypicalPeriod));
    }
    const double scale = settings_.time_scale;
    if (settings_.paused || scale == 0) {
        return frame.clock.now() - start;
    }
    const auto lose = [&](double game_time) {
        log_.record_lost(std::llround(std::min(game_time / last_scale_, 1e15)));
    };
    // Whoever slows the game down does not want what it owed at the higher speed.
    if (scale < last_scale_) {
        lose(stepper_.give_up_backlog());
    }
    last_scale_ = scale;

    const Nanos give_way =
        frame.desktop ? start + std::llround(std::max(frame.period, kUpdateBudget)) : kNever;
    stepper_.begin(real_time * scale, frame.period * scale);
    while (stepper_.is_due() && frame_goes_on() && !settings_.paused) {
        call(settings_.update, stepper_.take());
        if (frame.clock.now() >= give_way) {
            break;
        }
    }
    lose(stepper_.end(static_cast<double>(settings_.max_catch_up_ns) * scale));
    return frame.clock.now() - start;
}

void Loop::render(Nanos delta) {
    call(settings_.render, {.delta_ns = delta,
                            .total_ns = stepper_.shown_time(),
                            .index = renders_++,
                            .delta_seconds = static_cast<double>(delta) / kSecond,
                            .alpha = stepper_.alpha()});
}

void Loop::call(gl_frame_callback callback, const gl_frame& frame) {
    try {
        if (callback && callback(settings_.user, &frame) != 0) {
            stop();
        }
    } catch (...) {
        // It must not unwind into the pump, which is not ours.
        stop();
    }
}

}  // namespace gameloop
