#pragma once

// The ways in which a creep comes onto the field.

#include "world.hpp"

namespace quatd::td {

inline bool has_room_for_creep(const State& state) {
    return std::ssize(state.creeps) < kMaxCreepsOnField;
}

// One creep of a group, at the start of its first leg. Successive creeps take the spawns in turn.
Creep& enter(World& world, const Group& group);

// Puts the children of each splitter that was killed in this tick where it fell.
void split_the_killed(World& world);

// Spreads creeps that pay nothing and cost no lives evenly along the routes.
void add_practice_creeps(World& world, CreepKind kind, std::int32_t count, std::int32_t health);

}  // namespace quatd::td
