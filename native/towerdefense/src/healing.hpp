#pragma once

#include "world.hpp"

namespace quatd::td {

// One tick. Once a second, each healer that is not slowed heals the other creeps near it. A creep
// is healed by one of them at most. The creep grid must be up to date.
void heal(World& world);

}  // namespace quatd::td
