#pragma once

#include <gtest/gtest.h>

#include <limits>

#include "simulation/intervals.hpp"
#include "simulation/recorded_loop.hpp"

namespace gameloop::simulation {

using Settings = gl_loop_settings;

constexpr double kUncapped = std::numeric_limits<double>::infinity();
constexpr Nanos kHour = 3600 * kSecond;
constexpr Nanos kAtOnce = 50 * kMillisecond;

template <typename Container>
double count(const Container& container) {
    return static_cast<double>(container.size());
}

inline double seconds(Nanos time) {
    return static_cast<double>(time) / kSecond;
}

// One stopped loop with the default settings, on a machine with a perfect timer.
class LoopTest : public testing::Test {
protected:
    void run_for(Nanos duration) {
        game.start();
        thread.pump_for(duration);
    }
    void work(Nanos duration) { thread.machine.time += duration; }
    gl_loop_statistics statistics() const { return game.statistics(); }

    UiThread thread;
    RecordedLoop game{thread};
};

}  // namespace gameloop::simulation
