#include "movement.hpp"

#include <algorithm>

#include "leg.hpp"

namespace quatd::td {
namespace {

void leak(World& world, Creep& creep) {
    const std::int32_t lost = std::min(creep.lives, world.state.lives);
    world.state.lives -= lost;
    add_capped(world.state.leaks, 1);
    creep.health = 0;
    world.record(
        {.kind = TD_EVENT_LEAK, .position = creep.position, .amount = lost, .creep = creep.kind});
}

std::int32_t longest_route_now(const World& world, const Creep& creep) {
    return std::max(creep.longest_route,
                    world.maze.route_left(world.state.map.spawns[index_of(creep.spawn)]));
}

void wear_off(std::int32_t& percent, std::int32_t& ticks) {
    ticks = std::max(ticks - 1, 0);
    if (ticks == 0) {
        percent = 0;
    }
}

std::int32_t take_stride(World& world, Creep& creep) {
    const std::int32_t full = from_tenths(spec_of(creep.kind).speed_tenths) / TD_TICKS_PER_SECOND;
    const bool was_turned_back = creep.turned_back;
    creep.turned_back = is_turned_back(world, creep);
    creep.longest_route = longest_route_now(world, creep);
    if (!creep.turned_back) {
        const std::int32_t stride = full - percent_of(full, creep.slow_percent);
        add_capped(creep.walked, stride);
        return stride;
    }
    if (!was_turned_back) {
        world.record(
            {.kind = TD_EVENT_TURNED_BACK, .position = creep.position, .creep = creep.kind});
    }
    const std::int32_t stride = from_tenths(kTurnedBackSpeedTenths) / TD_TICKS_PER_SECOND;
    add_capped(creep.walked, percent_of(stride, kRunCountedPercent));
    return stride;
}

void move(World& world, Creep& creep) {
    creep.progress += take_stride(world, creep);
    wear_off(creep.slow_percent, creep.slow_ticks);
    wear_off(creep.brittle_percent, creep.brittle_ticks);
    while (creep.progress >= creep.leg_length) {
        if (world.maze.route_left(creep.to) == 0) {
            leak(world, creep);
            return;
        }
        creep.progress -= creep.leg_length;
        creep.from = creep.to;
        creep.to = world.maze.next(creep.from);
        begin_leg(creep);
    }
    creep.previous = creep.position;
    creep.position = position_of(creep);
}

}  // namespace

bool is_turned_back(const World& world, const Creep& creep) {
    return !flies(creep.kind) &&
           creep.walked + route_left(world, creep) >
               longest_route_now(world, creep) + from_tenths(kFreeDetourTenths);
}

void move_creeps(World& world) {
    for (Creep& creep : world.state.creeps) {
        move(world, creep);
    }
}

}  // namespace quatd::td
