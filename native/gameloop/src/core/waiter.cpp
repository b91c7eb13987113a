#include "core/waiter.hpp"

#include <algorithm>
#include <bit>

namespace gameloop {
namespace {

// This many of the last 64 waits must have lost the core before the machine counts as crowded.
constexpr int kCrowded = 3;
// The time without a spin doubles whenever spinning fails again this soon.
constexpr Nanos kShortestAbstinence = 900 * kMillisecond;
constexpr Nanos kLongestAbstinence = 8 * kSecond;
constexpr Nanos kTrial = kSecond / 2;

}  // namespace

WaitResult Waiter::wait_until(Nanos deadline, Pace pace) {
    Nanos now = waits_.now();
    const Nanos wake = deadline - std::min(lateness_.margin(now, pace), pace.spin_cap());
    WaitResult result = WaitResult::never_slept;
    while (now < wake) {
        if (!waits_.sleep_until(wake)) {
            return WaitResult::interrupted;
        }
        result = WaitResult::slept;
        now = waits_.now();
        lateness_.record(wake, now);
        // A timer can fire a little early, and sleeping again would cost a whole step.
        if (deadline - now <= pace.spin_cap()) {
            break;
        }
    }
    waits_.spin_until(deadline);
    if (result == WaitResult::slept) {
        note_outcome(deadline, pace);
    }
    return result;
}

void Waiter::note_outcome(Nanos deadline, Pace pace) {
    const Nanos now = waits_.now();
    // Without a spin, the timer alone can be this late.
    const bool lost = now - deadline > (pace.spin_cap() > 0 ? kMaxSpin / 2 : kMaxSpin);
    lost_core_ = (lost_core_ << 1U) | (lost ? 1U : 0U);
    if (!lost) {
        return;
    }
    if (now < no_spin_until_) {
        no_spin_until_ = std::max(no_spin_until_, now + kShortestAbstinence);
    } else if (now < no_spin_until_ + kTrial) {
        abstinence_ = std::min(2 * abstinence_, kLongestAbstinence);
        no_spin_until_ = now + abstinence_;
    } else if (std::popcount(lost_core_) >= kCrowded) {
        abstinence_ = kShortestAbstinence;
        no_spin_until_ = now + abstinence_;
    }
}

}  // namespace gameloop
