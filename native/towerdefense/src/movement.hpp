#pragma once

#include "world.hpp"

namespace quatd::td {

inline std::int32_t route_left(const World& world, const Creep& creep) {
    return world.maze.route_left(creep.to) + creep.leg_length - creep.progress;
}

// A walker can be shot for as far as the longest route that its spawn has had since it entered. If
// changes to the maze leave it further to go than that, it is "turned back": it runs the excess,
// and cannot be hit meanwhile. So sending a creep over the same ground twice gains no shots.
bool is_turned_back(const World& world, const Creep& creep);

// One tick. A creep that reaches an exit takes its lives and is left with no health.
void move_creeps(World& world);

}  // namespace quatd::td
