#include "core/lateness.hpp"

#include <algorithm>

#include "gameloop.h"

namespace gameloop {
namespace {

// Old samples are forgotten, so that a bad moment costs spinning for under a second.
constexpr Nanos kMemory = 900 * kMillisecond;
constexpr Nanos kFewestRememberedPeriods = 24;
constexpr int kEnoughSamples = 8;

// When the period is a multiple of a timer's step, as 40 ms is, every sample falls on the same part
// of a step and hides how late the timer can be. The floor remembers for longer: it settles where
// one wake-up in 500 exceeds it.
constexpr Nanos kFloorRise = 100 * kMicrosecond;
constexpr Nanos kFloorFall = kFloorRise / 500;

constexpr Nanos kDefaultSystemTick = 16 * kMillisecond;
// A frame this late looks punctual, and allowing it shortens every spin by as much.
constexpr Nanos kTolerance = 40 * kMicrosecond;
// Stands in until there are enough samples.
constexpr Nanos kAssumed = kMillisecond;
constexpr Nanos kHighestFloor = kAssumed + 40 * kMicrosecond;
constexpr Nanos kExactGuard = 400 * kMicrosecond;

}  // namespace

Nanos Pace::spin_cap() const {
    switch (precision) {
        case GAMELOOP_PRECISION_POWER_SAVER:
            return 0;
        case GAMELOOP_PRECISION_EXACT:
            return kMaxSpin;
        default:
            return std::min(kMaxSpin, period / 2);
    }
}

Pace Pace::without_spin() const {
    return {GAMELOOP_PRECISION_POWER_SAVER, period};
}

Lateness::Lateness() : floor_(kHighestFloor) {}

void Lateness::record(Nanos due, Nanos actual) {
    const Nanos late = std::max<Nanos>(actual - due, 0);
    samples_.push({actual, late});
    floor_ += late > floor_ ? kFloorRise : -kFloorFall;
    floor_ = std::clamp<Nanos>(floor_, 0, kHighestFloor);
}

Nanos Lateness::margin(Nanos now, Pace pace) const {
    const Nanos oldest = now - std::max(kMemory, kFewestRememberedPeriods * pace.period);
    Nanos worst = 0;
    Nanos second_worst = 0;
    int count = 0;
    for (std::size_t age = 0; age < samples_.size() && samples_.by_age(age).woke > oldest; ++age) {
        const Nanos late = samples_.by_age(age).late;
        // No spin would have hidden a longer delay, so it is no reason to spin.
        if (late <= kMaxSpin) {
            second_worst = std::max(second_worst, std::min(worst, late));
            worst = std::max(worst, late);
            ++count;
        }
    }
    if (count < kEnoughSamples) {
        worst = second_worst = std::max(worst, kAssumed);
    }
    return pace.precision == GAMELOOP_PRECISION_EXACT
               ? std::max(worst, floor_) + kExactGuard
               : std::max<Nanos>(std::max(second_worst, floor_) - kTolerance, 0);
}

bool Lateness::is_coarse() const {
    int too_late = 0;
    for (std::size_t age = 0; age < std::min<std::size_t>(samples_.size(), kEnoughSamples); ++age) {
        too_late += samples_.by_age(age).late > kMaxSpin ? 1 : 0;
    }
    return too_late >= kEnoughSamples / 2;
}

Nanos Lateness::slack(Pace pace) const {
    return is_coarse() ? kDefaultSystemTick : kMaxSpin - pace.spin_cap();
}

}  // namespace gameloop
