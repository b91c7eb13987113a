#include <algorithm>
#include <vector>

#include "building.hpp"
#include "buyers.hpp"

namespace quatd::td {
namespace {

// It works on this many towers at a time, and starts on final upgrades once it has so many.
constexpr std::ptrdiff_t kTowersUnderWay = 3;
constexpr std::size_t kTowersBeforeFinals = 12;
constexpr std::int32_t kLevelBeforeFinal = TD_TOWER_LEVELS - 1;

// The wall nearest to the middle of the map, or of the line of flight for an anti-air tower.
const Tower* next_site(const World& world, const BuyingRules& rules, TowerKind kind) {
    const Map& map = world.state.map;
    const TowerLevel& level = level_of(kind, 1);
    const Cell twice = level.hits_air() && !level.hits_ground()
                           ? map.spawns.front() + map.air_exits.front()
                           : Cell{map.width, map.height};
    const Point middle = centre({twice.x / 2, twice.y / 2});
    const Tower* nearest = nullptr;
    for (const Tower& tower : world.state.towers) {
        if (rules.is_wall(tower) &&
            (!nearest || squared_distance(centre(tower.cell), middle) <
                             squared_distance(centre(nearest->cell), middle))) {
            nearest = &tower;
        }
    }
    return nearest;
}

}  // namespace

bool buy_in_fixed_order(World& world, const BuyingRules& rules) {
    std::vector<const Tower*> chosen;
    for (const Tower& tower : world.state.towers) {
        if (!rules.is_wall(tower)) {
            chosen.push_back(&tower);
        }
    }
    const auto under_way = std::ranges::count_if(
        chosen, [](const Tower* tower) { return tower->level < kLevelBeforeFinal; });
    const auto lowest = std::ranges::min_element(chosen, {}, &Tower::level);
    const bool upgrades = under_way >= kTowersUnderWay || (chosen.size() >= kTowersBeforeFinals &&
                                                           (*lowest)->level < TD_TOWER_LEVELS);
    const TowerKind kind = rules.kinds[chosen.size() % rules.kinds.size()];
    if (const Tower* site = upgrades ? nullptr : next_site(world, rules, kind)) {
        return (kind == site->kind ? upgrade(world, site->cell) : build(world, site->cell, kind)) ==
               TD_REFUSAL_NONE;
    }
    return lowest != chosen.end() && upgrade(world, (*lowest)->cell, Branch::a) == TD_REFUSAL_NONE;
}

}  // namespace quatd::td
