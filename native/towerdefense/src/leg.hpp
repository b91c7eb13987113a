#pragma once

// Where a creep is, given its leg and its progress along it.

#include "state.hpp"

namespace quatd::td {

inline constexpr std::int32_t kHeadingBits = 16;
inline constexpr std::int32_t kHeadingScale = 1 << kHeadingBits;

inline void begin_leg(Creep& creep) {
    const Point span = centre(creep.to) - centre(creep.from);
    creep.leg_length = distance({}, span);
    const auto scaled = [&](std::int64_t part) {
        return static_cast<std::int32_t>(part * kHeadingScale / creep.leg_length);
    };
    creep.heading = {scaled(span.x), scaled(span.y)};
}

inline Point position_of(const Creep& creep) {
    const auto along = [&](std::int64_t part) {
        return static_cast<std::int32_t>((part * creep.progress) >> kHeadingBits);
    };
    return centre(creep.from) + creep.offset +
           Point{along(creep.heading.x), along(creep.heading.y)};
}

// For a new or loaded creep.
inline void place_on_leg(Creep& creep) {
    begin_leg(creep);
    creep.position = position_of(creep);
    creep.previous = creep.position;
}

}  // namespace quatd::td
