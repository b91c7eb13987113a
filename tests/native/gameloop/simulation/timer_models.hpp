#pragma once

// How late Windows' timers wake, after Microsoft's documentation and published measurements.

#include <ostream>

#include "core/time.hpp"

namespace gameloop::simulation {

constexpr Nanos kSystemTick = 15'625 * kMicrosecond;

struct TimerModel {
    const char* name = "";
    Nanos step = 0;       // the timer fires on multiples of this; 0 is any time
    Nanos extra = 0;      // added to every wait
    Nanos latency = 0;    // the thread then runs up to this much later
    double outliers = 0;  // the share of wake-ups that are delayed
    Nanos outlier = 0;
};

inline std::ostream& operator<<(std::ostream& out, const TimerModel& model) {
    return out << model.name;
}

constexpr Nanos kLatency = 30 * kMicrosecond;

constexpr TimerModel kPerfect{"perfect", 0, 0, 0};
// A 1 ms wait takes 1.5 to 2 ms.
constexpr TimerModel kHalfMillisecond{"0.5 ms steps", kMillisecond / 2, kMillisecond / 2, kLatency};
constexpr TimerModel kOneMillisecond{"1 ms steps", kMillisecond, 0, kLatency};
constexpr TimerModel kCoarse{"15.6 ms steps", kSystemTick, 0, kLatency};
constexpr TimerModel kBusy{"busy", kMillisecond / 2, kMillisecond / 2, kLatency,
                           0.001,  30 * kMillisecond};

}  // namespace gameloop::simulation
