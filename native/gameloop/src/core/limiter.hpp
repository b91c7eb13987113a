#pragma once

#include <atomic>
#include <cstdint>

#include "core/schedule.hpp"
#include "core/waiter.hpp"

namespace gameloop {

// A schedule and a waiter, for code that has its own loop.
class Limiter {
public:
    // No message may interrupt `waits`.
    Limiter(Waits& waits, double rate_hz, std::int32_t precision)
        : waits_(waits), waiter_(waits), rate_hz_(rate_hz), precision_(precision) {}

    // Any thread.
    void set_rate(double rate_hz) { rate_hz_ = rate_hz; }

    // Returns the number of frames dropped.
    std::int64_t wait() {
        schedule_.set_period(period_of(rate_hz_), waits_.now());
        const Pace pace =
            waiter_.affordable({precision_, static_cast<Nanos>(schedule_.period())}, waits_.now());
        waiter_.wait_until(schedule_.deadline(), pace);
        return schedule_.take(waits_.now(), waiter_.lateness().slack(pace)).dropped_frames;
    }

private:
    Waits& waits_;
    Waiter waiter_;
    Schedule schedule_;
    std::atomic<double> rate_hz_;
    std::int32_t precision_;
};

}  // namespace gameloop
