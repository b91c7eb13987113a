#pragma once

// The two ways in which the bot spends what is left after its walls. Each makes one purchase, and
// returns false if it is saving up or has nothing to buy.

#include <functional>
#include <span>

#include "building.hpp"

namespace quatd::td {

struct BuyingRules {
    std::span<const TowerKind> kinds;
    TowerKind wall_kind = TowerKind::gun;
    std::int32_t reserve_gold = 0;
    std::function<bool(Cell)> may_use;

    bool is_wall(const Tower& tower) const { return tower.kind == wall_kind && tower.level == 1; }
};

// Builds that kind of tower, or upgrades the one that is there. False if it cannot.
inline bool purchase(World& world, const BuyingRules& rules, Cell cell, TowerKind kind,
                     Branch branch) {
    const Tower* tower = world.tower_at(cell);
    const bool is_upgrade = tower != nullptr && tower->kind == kind;
    if (is_upgrade && tower->level == TD_TOWER_LEVELS) {
        return false;
    }
    const std::int32_t cost =
        is_upgrade ? level_of(kind, tower->level + 1).cost : build_cost(world, cell, kind);
    return cost <= world.state.gold - rules.reserve_gold &&
           (is_upgrade ? upgrade(world, cell, branch) : build(world, cell, kind)) ==
               TD_REFUSAL_NONE;
}

// Reads the coming waves, and buys whatever adds most against them for each gold piece.
bool buy_adaptively(World& world, const BuyingRules& rules);

// Takes the kinds in turn, whatever is coming, and packs them into the middle of its walls.
bool buy_in_fixed_order(World& world, const BuyingRules& rules);

}  // namespace quatd::td
