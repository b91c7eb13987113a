#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "simulation/recorded_loop.hpp"

namespace gameloop::simulation {

inline std::vector<Nanos> times_of(const std::vector<RecordedLoop::Call>& calls) {
    std::vector<Nanos> times(calls.size());
    std::ranges::transform(calls, times.begin(), &RecordedLoop::Call::at);
    return times;
}

inline double mean_rate(const std::vector<Nanos>& times) {
    return static_cast<double>(times.size() - 1) * kSecond /
           static_cast<double>(times.back() - times.front());
}

// A quantile of |interval - period|; 1 is the worst.
inline Nanos interval_error(const std::vector<Nanos>& times, double rate_hz, double quantile) {
    std::vector<Nanos> errors;
    for (std::size_t i = 1; i < times.size(); ++i) {
        errors.push_back(std::abs(times[i] - times[i - 1] - std::llround(period_of(rate_hz))));
    }
    std::ranges::sort(errors);
    return errors.at(static_cast<std::size_t>(quantile * static_cast<double>(errors.size() - 1)));
}

}  // namespace gameloop::simulation
