#pragma once

#include "wall_planner.hpp"
#include "world.hpp"

namespace quatd::td {

// One move of the trick that the rules must not reward: shut the gate that the creeps are about to
// reach, and sell the tower in it in time for their arrival at the other one.
void juggle(World& world, const GatedWall& wall, TowerKind kind);

}  // namespace quatd::td
