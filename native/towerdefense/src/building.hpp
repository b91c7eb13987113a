#pragma once

#include "world.hpp"

namespace quatd::td {

// Only a costlier tower may be built over another, so that dragging out a wall destroys nothing.
inline bool can_replace(const Tower& tower, TowerKind kind) {
    return tower.kind != kind && tower.invested < level_of(kind, 1).cost;
}

// The full price, or the difference where it replaces a tower.
std::int32_t build_cost(const World& world, Cell cell, TowerKind kind);
td_refusal check_build(World& world, Cell cell, TowerKind kind);
// The maze after a build that is refused for nothing but gold, if at all.
const Maze& maze_after_build(World& world, Cell cell);
td_refusal build(World& world, Cell cell, TowerKind kind);

// `tower` is null for a cell without one. It answers for either final upgrade.
td_refusal check_upgrade(const World& world, const Tower* tower);
// The branch matters only for the final upgrade.
td_refusal upgrade(World& world, Cell cell, Branch branch = Branch::none);

td_refusal set_targeting(World& world, Cell cell, Targeting targeting);

std::int32_t refund_of(const State& state, const Tower& tower);
std::int32_t sale_ticks(const World& world);
td_refusal sell(World& world, Cell cell);

// Takes back the latest build, upgrade or sale, if the game has not run since.
td_refusal undo(World& world);

// One tick of the sales under way.
void advance_sales(World& world);

}  // namespace quatd::td
