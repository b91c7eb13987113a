#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "simulation/monitor.hpp"

namespace gameloop::simulation {

struct DrawnFrame {
    Nanos began = 0;
    Nanos ended = 0;
    Nanos game_time = 0;
};

// What a person in front of the monitor sees of some frames.
struct Seen {
    // The share of refreshes that repeated or skipped a frame, if one was due every `stride`.
    double irregular = 0;
    // Between two frames on the screen, the step in game time less the step in real time.
    Nanos animation_error_p99 = 0;
    // The median time from a frame's start to the blank that shows it, in refreshes.
    double lag = 0;
};

inline Seen watch(const Monitor& monitor, const std::vector<DrawnFrame>& frames,
                  std::int64_t stride = 1) {
    std::int64_t irregular = 0;
    std::vector<Nanos> errors;
    std::vector<Nanos> lags;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        const std::int64_t before = monitor.refresh_showing(frames[i - 1].ended);
        const std::int64_t refresh = monitor.refresh_showing(frames[i].ended);
        irregular += std::abs(refresh - before - stride);
        errors.push_back(std::abs(frames[i].game_time - frames[i - 1].game_time -
                                  (monitor.blank(refresh) - monitor.blank(before))));
        lags.push_back(monitor.blank(refresh) - frames[i].began);
    }
    std::ranges::sort(errors);
    std::ranges::sort(lags);
    const auto refreshes =
        static_cast<double>(frames.back().ended - frames.front().ended) / monitor.period();
    return {static_cast<double>(irregular) / refreshes, errors.at(errors.size() * 99 / 100),
            static_cast<double>(lags.at(lags.size() / 2)) / monitor.period()};
}

}  // namespace gameloop::simulation
