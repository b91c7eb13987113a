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

// The wall nearest to the middle of the maze; for an anti-air tower, on the line of flight.
const Tower* next_site(const World& world, const BuyingRules& rules, TowerKind kind) {
    const State& state = world.state;
    Cell sum;
    std::int32_t count = 0;
    for (const Tower& tower : state.towers) {
        if (rules.may_use(tower.cell)) {
            sum = sum + tower.cell;
            ++count;
        }
    }
    if (count == 0) {
        return nullptr;
    }
    Point middle = centre({sum.x / count, sum.y / count});
    if (const TowerLevel& level = level_of(kind, 1); level.hits_air() && !level.hits_ground()) {
        const Point from = centre(state.map.spawns.front());
        const Point span = centre(state.map.air_exits.front()) - from;
        middle = from + Point{span.x / 2, span.y / 2};
    }
    const Tower* nearest = nullptr;
    for (const Tower& tower : world.state.towers) {
        if (rules.is_wall(tower) && rules.may_use(tower.cell) &&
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
        return purchase(world, rules, site->cell, kind, Branch::a);
    }
    return lowest != chosen.end() &&
           purchase(world, rules, (*lowest)->cell, (*lowest)->kind, Branch::a);
}

}  // namespace quatd::td
