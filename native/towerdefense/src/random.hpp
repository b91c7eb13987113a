#pragma once

#include <cstdint>

namespace quatd::td {

// SplitMix64. The standard library's distributions differ between compilers.
struct Random {
    // What each draw adds to the state.
    static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15U;

    std::uint64_t state = 0;

    std::uint64_t next() {
        state += kStep;
        std::uint64_t bits = (state ^ (state >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    // From `low` to `high`, both included.
    std::int32_t between(std::int32_t low, std::int32_t high) {
        return low +
               static_cast<std::int32_t>(next() % (static_cast<std::uint64_t>(high - low) + 1));
    }
};

}  // namespace quatd::td
