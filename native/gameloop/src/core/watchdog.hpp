#pragma once

#include <atomic>

#include "core/platform.hpp"
#include "core/ticks.hpp"

namespace gameloop {

// Sends one tick for each alarm that comes due. Putting the alarm off, which the UI thread does in
// every frame, is two atomic operations and wakes nobody.
class Watchdog {
public:
    Watchdog(Sleeper& sleeper, Ticks& ticks) : sleeper_(sleeper), ticks_(ticks) {}

    // The body of the helper thread. It returns after quit().
    void run();
    void quit();
    // Replaces the previous alarm; kNever cancels it.
    void set_alarm(Nanos time);

private:
    Sleeper& sleeper_;
    Ticks& ticks_;
    std::atomic<Nanos> alarm_ = kNever;
    std::atomic<Nanos> asleep_until_ = kNever;
    std::atomic<bool> quitting_ = false;
};

}  // namespace gameloop
