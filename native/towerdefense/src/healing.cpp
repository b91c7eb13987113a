#include "healing.hpp"

#include <algorithm>

namespace quatd::td {
namespace {

void heal_around(World& world, const Creep& healer) {
    const CreepExtras& extras = spec_of(healer.kind).extras;
    const std::int32_t dose = std::max(percent_of(healer.max_health, extras.heal_percent), 1);
    std::int32_t given = 0;
    world.creep_grid.for_each_within(
        healer.position, from_tenths(extras.heal_range_tenths), extras.flies,
        [&](std::uint32_t index) {
            Creep& patient = world.state.creeps[index];
            if (&patient != &healer && patient.health > 0 && !patient.healed) {
                const std::int32_t gain = std::min(dose, patient.max_health - patient.health);
                patient.health += gain;
                patient.healed = true;
                add_capped(given, gain);
            }
        });
    if (given > 0) {
        world.record({.kind = TD_EVENT_HEALED,
                      .position = healer.position,
                      .amount = given,
                      .creep = healer.kind});
    }
}

}  // namespace

void heal(World& world) {
    State& state = world.state;
    if (state.next_heal_ticks > 1) {
        --state.next_heal_ticks;
        return;
    }
    state.next_heal_ticks = TD_TICKS_PER_SECOND;
    for (Creep& creep : state.creeps) {
        creep.healed = false;
    }
    for (const Creep& creep : state.creeps) {
        if (spec_of(creep.kind).extras.heal_percent > 0 && creep.health > 0 &&
            creep.slow_percent == 0) {
            heal_around(world, creep);
        }
    }
}

}  // namespace quatd::td
