#pragma once

#include <algorithm>
#include <cstdint>
#include <random>

#include "core/platform.hpp"
#include "simulation/timer_models.hpp"

namespace gameloop::simulation {

// A clock that moves only when it is waited on or worked on, and the timers that go with it.
class Machine : public Waits {
public:
    explicit Machine(const TimerModel& timer_model = kPerfect) : model(timer_model) {}

    Nanos now() override { return time; }

    bool sleep_until(Nanos until) override {
        time = timer_wake(until);
        ++wake_ups;
        return true;
    }

    // Sleep, in steps of a millisecond as after timeBeginPeriod(1).
    void plain_sleep_until(Nanos until) {
        time = delayed(next_step(std::max(until, time), kMillisecond));
        ++wake_ups;
    }

    void spin_until(Nanos until) override {
        if (until > time) {
            spun += until - time;
            const bool lost = spins_that_lose_the_core > 0 && chance() < spins_that_lose_the_core;
            time = until + (lost ? 4 * kMillisecond : 0);
        }
    }

    Nanos timer_wake(Nanos until) {
        return delayed(next_step(std::max(until, time), model.step) + model.extra);
    }

    // Starts at another point between two steps of the timer, and with other luck.
    void shift(Nanos phase) {
        time += phase;
        random_.seed(static_cast<std::uint64_t>(phase));
    }

    // From 0 to 1.
    double chance() { return static_cast<double>(random_() >> 11U) * 0x1p-53; }
    Nanos up_to(Nanos most) { return static_cast<Nanos>(chance() * static_cast<double>(most)); }

    TimerModel model;
    // Not on any step of a timer, as no real start would be.
    Nanos time = 1000 * kSecond + 123'457;
    Nanos delay_next_wake_up = 0;
    double spins_that_lose_the_core = 0;
    Nanos spun = 0;
    std::int64_t wake_ups = 0;

private:
    static Nanos next_step(Nanos at, Nanos step) {
        return step > 0 ? (at + step - 1) / step * step : at;
    }

    Nanos delayed(Nanos wake) {
        const bool outlier = chance() < model.outliers;
        wake += up_to(model.latency);
        wake += delay_next_wake_up + (outlier ? model.outlier : 0);
        delay_next_wake_up = 0;
        return wake;
    }

    std::mt19937_64 random_{1};
};

}  // namespace gameloop::simulation
