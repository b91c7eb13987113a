#pragma once

#include "world.hpp"

namespace quatd::td {

// One tick: projectiles fly and land, then towers aim and fire. The dead are left with no health.
// The creep grid must be up to date.
void fight(World& world);

}  // namespace quatd::td
