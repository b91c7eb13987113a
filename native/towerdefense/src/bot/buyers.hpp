#pragma once

// The two ways in which the bot spends what is left after its walls. Each makes one purchase, and
// returns false if it is saving up or has nothing to buy.

#include <functional>
#include <span>

#include "world.hpp"

namespace quatd::td {

struct BuyingRules {
    std::span<const TowerKind> kinds;
    TowerKind wall_kind = TowerKind::gun;
    std::int32_t reserve_gold = 0;
    std::function<bool(Cell)> may_use;  // asked only of the few best cells, so it may be slow

    bool is_wall(const Tower& tower) const { return tower.kind == wall_kind && tower.level == 1; }
};

// Reads the coming waves, and buys whatever adds most against them for each gold piece.
bool buy_adaptively(World& world, const BuyingRules& rules);

// Takes the kinds in turn, whatever is coming, and packs them into the middle of its walls.
bool buy_in_fixed_order(World& world, const BuyingRules& rules);

}  // namespace quatd::td
