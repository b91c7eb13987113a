#pragma once

#include "building.hpp"
#include "step.hpp"
#include "waves.hpp"

namespace quatd::td::test {

// One command, wise or foolish, then a few ticks. Half of them aim at a route or at a tower,
// where the rules have most to refuse.
inline td_refusal play_at_random(World& world, Random& random) {
    const State& state = world.state;
    const auto pick = [&](const auto& list) {
        return list[index_of(random.between(0, static_cast<std::int32_t>(list.size()) - 1))];
    };
    Cell cell{random.between(-1, state.map.width), random.between(-1, state.map.height)};
    const std::int32_t action = random.between(0, 21);
    const bool aimed = random.between(0, 1) == 0;
    if (aimed && action < 12) {
        std::vector<Cell> route;
        const bool ahead_of_creep = action % 2 == 0 && !state.creeps.empty();
        const Cell start = ahead_of_creep ? pick(state.creeps).to : pick(state.map.spawns);
        world.maze.walk(start, [&](Cell step) { route.push_back(step); });
        cell = pick(route);
    } else if (aimed && !state.towers.empty()) {
        cell = pick(state.towers).cell;
    }

    td_refusal refusal = TD_REFUSAL_NONE;
    if (action < 12) {
        refusal =
            build(world, cell, static_cast<TowerKind>(random.between(0, TD_TOWER_KIND_COUNT - 1)));
    } else if (action < 14) {
        refusal = upgrade(world, cell, static_cast<Branch>(random.between(0, 2)));
    } else if (action < 18) {
        refusal = sell(world, cell);
    } else if (action < 19) {
        refusal = set_targeting(world, cell, static_cast<Targeting>(random.between(0, 3)));
    } else if (action < 20) {
        refusal = call_wave(world);
    } else if (action < 21) {
        refusal = undo(world);
    } else {
        refusal = continue_endless(world);
    }
    step(world, random.between(0, 40));
    return refusal;
}

}  // namespace quatd::td::test
