#pragma once

// The rules' own records as the C interface shows them: cells and floats instead of integer
// lengths.

#include <span>

#include "world.hpp"

namespace quatd::td {

const char* refusal_text(td_refusal refusal);

td_tower_stats view_stats(TowerKind kind, std::int32_t level, Branch branch);
td_creep_stats view_stats(CreepKind kind);
td_label view_label(const Label& label);
td_map_info view_map(const Map& map);
td_summary view_summary(const World& world);

td_creep view(const World& world, const Creep& creep);
td_tower view(const World& world, const Tower& tower);
td_projectile view(const World& world, const Projectile& shot);
td_event view(const World& world, const Event& event);
td_wave_group view(const World& world, const Group& group);

}  // namespace quatd::td
