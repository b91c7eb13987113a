#pragma once

// What each wave holds. It depends only on the seed and the difficulty, never on the play.

#include <vector>

#include "state.hpp"

namespace quatd::td {

// The creeps of a wave, counted from 1, in the order that they enter.
std::vector<Group> groups_of(const State& state, std::int32_t wave);

// The gold paid as a wave starts. It includes what the bounties lose to rounding, so that every
// seed offers the same gold.
std::int32_t starting_pay(const State& state, std::int32_t wave);

}  // namespace quatd::td
