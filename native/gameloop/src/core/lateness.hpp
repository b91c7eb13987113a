#pragma once

#include <cstdint>

#include "core/ring.hpp"
#include "core/time.hpp"

namespace gameloop {

constexpr Nanos kMaxSpin = 2 * kMillisecond;

// What a wait is for.
struct Pace {
    std::int32_t precision = 0;  // GAMELOOP_PRECISION_*
    Nanos period = 0;

    Nanos spin_cap() const;
    Pace without_spin() const;
};

// Learns how late a timer wakes a thread.
class Lateness {
public:
    Lateness();

    void record(Nanos due, Nanos actual);

    // How early to ask, in order to be awake in time.
    Nanos margin(Nanos now, Pace pace) const;
    // Whether wake-ups are habitually later than any spin could hide.
    bool is_coarse() const;
    // How late this way of waking leaves frames by its nature. That much is no stall.
    Nanos slack(Pace pace) const;

private:
    struct Sample {
        Nanos woke = 0;
        Nanos late = 0;
    };

    Nanos floor_;
    Ring<Sample, 256> samples_;
};

}  // namespace gameloop
