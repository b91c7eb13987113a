#include "core/watchdog.hpp"

namespace gameloop {

void Watchdog::run() {
    while (!quitting_) {
        Nanos alarm = alarm_;
        if (const Nanos now = sleeper_.now(); alarm <= now) {
            if (alarm_.compare_exchange_strong(alarm, kNever) && !ticks_.send(now)) {
                Nanos unset = kNever;
                alarm_.compare_exchange_strong(unset, now + kMillisecond);
            }
            continue;
        }
        asleep_until_ = alarm;
        // An earlier alarm that was set before the line above interrupted nobody.
        if (alarm_ >= alarm) {
            sleeper_.sleep_until(alarm);
        }
    }
}

void Watchdog::quit() {
    quitting_ = true;
    sleeper_.interrupt();
}

void Watchdog::set_alarm(Nanos time) {
    alarm_ = time;
    if (time < asleep_until_) {
        sleeper_.interrupt();
    }
}

}  // namespace gameloop
