#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

namespace gameloop {

using Nanos = std::int64_t;

constexpr Nanos kMicrosecond = 1'000;
constexpr Nanos kMillisecond = 1'000'000;
constexpr Nanos kSecond = 1'000'000'000;
constexpr Nanos kNever = std::numeric_limits<Nanos>::max();

// In nanoseconds, unrounded so that deadlines do not drift. Zero for an infinite rate.
constexpr double period_of(double rate_hz) {
    return static_cast<double>(kSecond) / rate_hz;
}

// Whole seconds are split off first, because ticks * 1e9 overflows in 15 minutes.
constexpr Nanos ticks_to_nanos(std::int64_t ticks, std::int64_t frequency_hz) {
    const auto hz = static_cast<std::uint64_t>(frequency_hz);
    const auto rest = static_cast<std::uint64_t>(ticks % frequency_hz);
    return ticks / frequency_hz * kSecond + static_cast<Nanos>(rest * kSecond / hz);
}

// Extends a 32-bit millisecond counter past its wrap at 49.7 days. Any thread may read it, and some
// thread must do so at least once in 49 days.
class WideMilliseconds {
public:
    constexpr explicit WideMilliseconds(std::uint32_t first) : latest_(first) {}

    template <typename ReadCounter>
    std::int64_t read(ReadCounter read_counter) {
        std::int64_t latest = latest_.load();
        std::int64_t now = 0;
        // The counter is read after `latest`, or another thread's newer value would look a wrap
        // old.
        do {
            now = latest + std::uint32_t{read_counter() - static_cast<std::uint32_t>(latest)};
        } while (!latest_.compare_exchange_weak(latest, now));
        return now;
    }

private:
    std::atomic<std::int64_t> latest_;
};

}  // namespace gameloop
