#include <mutex>
#include <vector>

#include "core/limiter.hpp"
#include "win32/clock.hpp"
#include "win32/export.hpp"
#include "win32/waits.hpp"

using namespace gameloop;
using namespace gameloop::win32;

namespace {

struct OwnWaiter {
    DeafWaits waits;
    Waiter waiter{waits};
};

// Waiters keep their timer and what they have learnt between calls, without belonging to a thread.
class WaiterPool {
public:
    std::unique_ptr<OwnWaiter> borrow() {
        const std::scoped_lock lock(mutex_);
        if (spare_.empty()) {
            return std::make_unique<OwnWaiter>();
        }
        auto own = std::move(spare_.back());
        spare_.pop_back();
        return own;
    }

    void give_back(std::unique_ptr<OwnWaiter> own) {
        const std::scoped_lock lock(mutex_);
        spare_.push_back(std::move(own));
    }

private:
    Mutex mutex_;
    std::vector<std::unique_ptr<OwnWaiter>> spare_;
};

struct LimiterEntry {
    LimiterEntry(double rate_hz, int32_t precision) : limiter(waits, rate_hz, precision) {}

    DeafWaits waits;
    Limiter limiter;
    Mutex waiting;
};

WaiterPool waiters;
Handles<LimiterEntry> limiters("limiter", 2);

}  // namespace

int64_t gl_timer_now_ns(void) {
    return now();
}

int64_t gl_timer_counter(void) {
    return counter();
}

int64_t gl_timer_frequency_hz(void) {
    return counter_frequency();
}

gl_status gl_timer_sleep_until(int64_t deadline_ns, int32_t precision) {
    return run_export([&] {
        check_precision(precision);
        const Nanos start = now();
        if (deadline_ns < 0 || deadline_ns - start > 86'400 * kSecond) {
            throw quatd::StatusError(GAMELOOP_INVALID_ARGUMENT, "deadline_ns",
                                     "must not be negative or over a day away");
        }
        if (deadline_ns > start) {
            auto own = waiters.borrow();
            own->waiter.wait_until(deadline_ns,
                                   own->waiter.affordable({precision, deadline_ns - start}, start));
            waiters.give_back(std::move(own));
        }
    });
}

gl_status gl_timer_limiter_create(double frame_rate_hz, int32_t precision, gl_limiter* limiter) {
    return run_export([&] {
        check_frame_rate("frame_rate_hz", frame_rate_hz);
        check_precision(precision);
        check_not_null("limiter", limiter);
        *limiter = limiters.add(std::make_shared<LimiterEntry>(frame_rate_hz, precision));
    });
}

gl_status gl_timer_limiter_set_rate(gl_limiter limiter, double frame_rate_hz) {
    return run_export([&] {
        const auto entry = limiters.get(limiter);
        check_frame_rate("frame_rate_hz", frame_rate_hz);
        entry->limiter.set_rate(frame_rate_hz);
    });
}

gl_status gl_timer_limiter_wait(gl_limiter limiter, int64_t* dropped_frames) {
    return run_export([&] {
        const auto entry = limiters.get(limiter);
        const std::unique_lock lock(entry->waiting, std::try_to_lock);
        if (!lock) {
            throw quatd::StatusError(GAMELOOP_WRONG_THREAD, "limiter",
                                     "is in use by another thread");
        }
        const int64_t dropped = entry->limiter.wait();
        if (dropped_frames) {
            *dropped_frames = dropped;
        }
    });
}

gl_status gl_timer_limiter_destroy(gl_limiter limiter) {
    return run_export([&] { limiters.remove(limiter); });
}
