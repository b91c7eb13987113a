#include "step.hpp"

#include "building.hpp"
#include "combat.hpp"
#include "healing.hpp"
#include "movement.hpp"
#include "spawning.hpp"
#include "waves.hpp"

namespace quatd::td {
namespace {

void judge(World& world) {
    State& state = world.state;
    if (state.lives == 0) {
        state.outcome = Outcome::lost;
        world.record({.kind = TD_EVENT_LOST});
    } else if (state.wave >= last_wave(state) && !world.is_wave_on()) {
        state.outcome = Outcome::won;
        state.stars = std::max(state.stars, stars_for_a_win(state));
        world.add_score(std::int64_t{state.lives} * kScorePerLife);
        world.record({.kind = TD_EVENT_WON});
    }
    if (world.is_over()) {
        state.projectiles.clear();
        state.next_wave_ticks = 0;
    }
}

void tick(World& world) {
    add_capped(world.state.tick, 1);
    world.undo_steps.clear();
    move_creeps(world);
    advance_waves(world);
    world.creep_grid.rebuild(world.state.creeps);
    fight(world);
    heal(world);
    split_the_killed(world);
    std::erase_if(world.state.creeps, [](const Creep& creep) { return creep.health == 0; });
    advance_sales(world);
    judge(world);
}

}  // namespace

bool is_idle(const World& world) {
    const State& state = world.state;
    return world.is_over() || (state.wave == 0 && !world.is_wave_on() && state.projectiles.empty());
}

void step(World& world, std::int32_t ticks) {
    for (; ticks > 0 && !is_idle(world); --ticks) {
        tick(world);
    }
}

}  // namespace quatd::td
