#include "core/schedule.hpp"

#include <cmath>

#include <gsl/assert>

namespace gameloop {

void Schedule::restart(Nanos now) {
    slot_ = now;
    slot_fraction_ = 0;
    restarted_ = true;
}

void Schedule::set_period(double period, Nanos now) {
    Expects(period >= 0);
    const bool was_late = period_ > 0 && static_cast<double>(now - deadline()) > period_;
    period_ = period;
    // Frames that the old rate never planned are not owed, and were not dropped.
    if (!was_late && static_cast<double>(now - deadline()) > period_) {
        restart(now);
    }
}

void Schedule::continue_from(Nanos time) {
    restart(time);
    restarted_ = false;
}

Slot Schedule::take(Nanos now, Nanos slack) {
    const auto late = static_cast<double>(now - deadline());
    const bool paced = !restarted_ && period_ > 0;
    if (paced && late <= period_ + static_cast<double>(slack)) {
        move_slot(period_);
        return {slot_, 0};
    }
    restart(now);
    restarted_ = false;
    return {now, paced ? static_cast<std::int64_t>(late / period_) : 0};
}

Nanos Schedule::deadline() const {
    return restarted_ ? slot_ : slot_ + static_cast<Nanos>(slot_fraction_ + period_);
}

void Schedule::move_slot(double by) {
    const double moved = slot_fraction_ + by;
    const double whole = std::floor(moved);
    slot_ += static_cast<Nanos>(whole);
    slot_fraction_ = moved - whole;
}

}  // namespace gameloop
