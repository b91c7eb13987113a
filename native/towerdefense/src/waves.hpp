#pragma once

#include "world.hpp"

namespace quatd::td {

inline std::int32_t last_wave(const State& state) {
    return state.endless ? TD_MAX_WAVE : kWaveCount;
}

td_refusal check_call_wave(const World& world);
std::int32_t early_call_gold(const State& state);
td_refusal call_wave(World& world);

// Continues a won game, with the countdown to the next wave running.
td_refusal continue_endless(World& world);

// One tick: lets a creep in, or counts down to the next wave.
void advance_waves(World& world);

}  // namespace quatd::td
