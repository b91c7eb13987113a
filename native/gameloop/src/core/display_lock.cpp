#include "core/display_lock.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gameloop {
namespace {

constexpr Nanos kDisplaySearchInterval = 400 * kMillisecond;
// The blanks are watched this long beyond the next frame.
constexpr Nanos kListenAhead = 50 * kMillisecond;

// How far a frame rate may be from a whole fraction of the refresh rate. The wider limit keeps the
// noise of the fit from undoing a lock.
constexpr double kMatch = 0.00125;
constexpr double kStillMatches = 0.00135;
// The reports that it takes to tell the period well enough for a match, and to rule one out.
constexpr std::size_t kEnoughToMatch = 32;
constexpr std::size_t kEnoughToRuleOut = 128;
// Slower frames are no animation, and not worth watching every blank for.
constexpr double kLeastLockedRate = 5;
// A monitor that does not match is sampled this often, in case its mode changes.
constexpr Nanos kSampleInterval = 400 * kMillisecond;

// A rate that changes twice within this time is being steered.
constexpr Nanos kSteering = 5 * kSecond;

}  // namespace

void DisplayLock::plan(const gl_loop_settings& settings, Desktop& desktop, Nanos previous) {
    const Nanos now = desktop.now();
    const bool by_rate = settings.precision != GAMELOOP_PRECISION_EXACT && now >= steered_until_ &&
                         settings.frame_rate_hz >= kLeastLockedRate &&
                         std::isfinite(settings.frame_rate_hz);
    if (settings.owner_window == 0 || !(settings.sync_to_display || by_rate)) {
        let_go();
        return;
    }
    find_display(settings.owner_window, desktop, now);
    if (!display_) {
        return;
    }
    display_->poll();
    woken_by_blanks_ = !desktop.has_precise_timer();
    const std::int64_t least =
        settings.sync_to_display ? 1 : stride_for_rate(settings.frame_rate_hz);
    if (least > 0 && display_->grid().is_live(now)) {
        aim(least, now, previous);
    } else {
        let_go();
    }
    listen(settings, least > 0, now);
}

void DisplayLock::forget_display() {
    let_go();
    display_.reset();
    window_ = 0;
    in_frame_ = false;
}

void DisplayLock::note_rate_changed(Nanos now) {
    if (rate_changed_at_ != 0 && now - rate_changed_at_ < kSteering) {
        steered_until_ = now + kSteering;
    }
    rate_changed_at_ = now;
}

DisplayLock::Frame DisplayLock::begin_frame(Nanos now, Nanos previous) {
    due_blank_ = blank_;
    blank_ = std::max(blank_, display_->grid().at_or_after(now + lead_.least_cost()));
    // Whole refreshes cannot span the way onto a new grid. The next such ways make up the rest,
    // a little each, so that none of them is a jump.
    const Nanos owed = std::exchange(follows_on_, true) ? 0 : rounded_off_ / 4;
    const std::int64_t refreshes =
        std::max<std::int64_t>(refreshes_between(previous - owed, blank_), 1);
    const Nanos elapsed = std::llround(static_cast<double>(refreshes) * refresh_period());
    rounded_off_ += blank_ - previous - elapsed;
    in_frame_ = true;
    frame_began_ = now;
    return {blank_, elapsed, refreshes_between(due_blank_, blank_) / stride_};
}

void DisplayLock::end_frame(Nanos rendered, Nanos now) {
    if (!std::exchange(in_frame_, false)) {
        return;
    }
    const Nanos shown = std::max(blank_, display_->grid().at_or_after(rendered));
    missed_ +=
        std::max<std::int64_t>(refreshes_between(std::max(due_blank_, last_shown_), shown), 0);
    last_shown_ = shown;
    lead_.record({.ended = now,
                  .need = rendered - std::max({deadline_, aimed_at_, free_since_}),
                  .cost = rendered - frame_began_,
                  .busy = now - frame_began_},
                 refresh_period());
    free_since_ = now;
}

void DisplayLock::find_display(std::uint64_t window, Desktop& desktop, Nanos now) {
    if (window == window_ && now < next_display_search_) {
        return;
    }
    window_ = window;
    next_display_search_ = now + kDisplaySearchInterval;
    if (auto display = desktop.display_of(window); display != display_) {
        display_ = std::move(display);
        let_go();
    }
}

// Zero if the rate is no whole fraction of the refresh rate.
std::int64_t DisplayLock::stride_for_rate(double frame_rate_hz) {
    if (refresh_period() == 0) {
        return 0;
    }
    const double refreshes = period_of(frame_rate_hz) / refresh_period();
    const double whole = std::max(std::round(refreshes), 1.0);
    const double error = std::abs(whole / refreshes - 1);
    rate_matches_ = display_->grid().support() >= kEnoughToMatch &&
                    error <= (rate_matches_ ? kStillMatches : kMatch);
    return rate_matches_ ? std::llround(whole) : 0;
}

void DisplayLock::listen(const gl_loop_settings& settings, bool could_lock, Nanos now) {
    const BlankGrid& grid = display_->grid();
    if (could_lock || grid.support() < kEnoughToRuleOut || grid.is_in_doubt()) {
        const double until_next_frame = is_locked() ? period() : period_of(settings.frame_rate_hz);
        display_->listen(now,
                         std::llround(std::min<double>(until_next_frame, kSecond)) + kListenAhead,
                         is_locked() && woken_by_blanks_);
    } else if (now >= next_sample_) {
        next_sample_ = now + kSampleInterval;
        display_->listen(now, std::llround(2.5 * refresh_period()), false);
    }
}

void DisplayLock::aim(std::int64_t least_stride, Nanos now, Nanos previous) {
    const BlankGrid& grid = display_->grid();
    if (!is_locked() || generation_ != grid.generation() || least_stride_ != least_stride) {
        generation_ = grid.generation();
        least_stride_ = least_stride;
        follows_on_ = false;
        aimed_at_ = now;
        earliest_blank_ = now + lead_.least_cost() + 2 * kCompositorGuard;
    }
    stride_ = std::max(least_stride, lead_.stride());
    blank_ = std::max(grid.nearest(previous + std::llround(period())),
                      grid.at_or_after(earliest_blank_));
    deadline_ = blank_ - lead_.lead(refresh_period());
    if (woken_by_blanks_) {
        // A coarse timer can be a whole refresh late, so the frame starts at a blank's report.
        const Nanos cost = lead_.least_cost() + kCompositorGuard;
        const Nanos start = grid.at_or_after(blank_ - cost - std::llround(refresh_period()));
        deadline_ = grid.nearest(grid.latest_report()) == start
                        ? std::min(start, grid.latest_report())
                        : start;
    }
}

std::int64_t DisplayLock::refreshes_between(Nanos from, Nanos to) const {
    return std::llround(static_cast<double>(to - from) / refresh_period());
}

}  // namespace gameloop
