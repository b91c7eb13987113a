#include "spawning.hpp"

#include <algorithm>

#include "leg.hpp"
#include "movement.hpp"

namespace quatd::td {
namespace {

// When the ids run out, the creeps on the field are numbered again from 1.
void renumber_creeps(State& state) {
    const auto new_id = [&](std::int32_t id) {
        const auto found = std::ranges::lower_bound(state.creeps, id, {}, &Creep::id);
        const bool gone = found == state.creeps.end() || found->id != id;
        return gone ? 0 : static_cast<std::int32_t>(found - state.creeps.begin()) + 1;
    };
    for (Tower& tower : state.towers) {
        tower.target = new_id(tower.target);
    }
    for (Projectile& shot : state.projectiles) {
        shot.target = new_id(shot.target);
    }
    state.last_creep_id = 0;
    for (Creep& creep : state.creeps) {
        creep.id = ++state.last_creep_id;
    }
}

// Gives a creep that has a leg its id and its place.
Creep& add(State& state, Creep creep) {
    if (state.last_creep_id == kMaxAmount) {
        renumber_creeps(state);
    }
    creep.id = ++state.last_creep_id;
    creep.max_health = creep.health;
    creep.offset.x = state.random.between(-kMaxOffset, kMaxOffset);
    creep.offset.y = state.random.between(-kMaxOffset, kMaxOffset);
    place_on_leg(creep);
    return state.creeps.emplace_back(creep);
}

std::size_t next_spawn(const State& state) {
    return index_of(state.last_creep_id) % state.map.spawns.size();
}

// The ids decide whose turn it is, so some are skipped after creeps that came from no spawn.
void keep_turn(State& state, std::size_t spawn) {
    while (next_spawn(state) != spawn && state.last_creep_id < kMaxAmount) {
        ++state.last_creep_id;
    }
}

Creep child_of(const Creep& parent) {
    const CreepSpec& spec = spec_of(spec_of(parent.kind).extras.splits_into);
    const std::int64_t health =
        std::int64_t{parent.max_health} * spec.health_percent / spec_of(parent.kind).health_percent;
    Creep child;
    child.kind = spec.kind;
    child.health = static_cast<std::int32_t>(std::clamp<std::int64_t>(health, 1, kMaxAmount));
    child.lives = std::min(spec.lives, parent.lives);
    child.from = parent.from;
    child.to = parent.to;
    child.progress = parent.progress;
    child.sales_before = parent.sales_before;
    child.spawn = parent.spawn;
    child.walked = parent.walked;
    child.longest_route = parent.longest_route;
    return child;
}

}  // namespace

Creep& enter(World& world, const Group& group) {
    State& state = world.state;
    const std::size_t spawn = next_spawn(state);
    Creep creep;
    creep.kind = group.kind;
    creep.health = group.health;
    creep.bounty = group.bounty;
    creep.lives = spec_of(group.kind).lives;
    creep.spawn = static_cast<std::int32_t>(spawn);
    creep.from = state.map.spawns[spawn];
    creep.to = flies(group.kind) ? state.map.air_exits[spawn] : world.maze.next(creep.from);
    creep.sales_before = state.wave_sales;
    return add(state, creep);
}

void split_the_killed(World& world) {
    State& state = world.state;
    // By index, because the children join the same list.
    for (std::size_t i = 0, parents = state.creeps.size(); i < parents; ++i) {
        if (!state.creeps[i].killed || spec_of(state.creeps[i].kind).extras.split_count == 0) {
            continue;
        }
        const Creep parent = state.creeps[i];
        const std::size_t turn = next_spawn(state);
        std::int32_t children = 0;
        for (; children < spec_of(parent.kind).extras.split_count && has_room_for_creep(state);
             ++children) {
            add(state, child_of(parent));
        }
        keep_turn(state, turn);
        world.record({.kind = TD_EVENT_SPLIT,
                      .position = parent.position,
                      .amount = children,
                      .creep = parent.kind});
    }
}

void add_practice_creeps(World& world, CreepKind kind, std::int32_t count, std::int32_t health) {
    world.undo_steps.clear();
    // Where each spawn's latest creep was put, so that every route is walked only once.
    std::vector<Cell> reached = world.state.map.spawns;
    for (std::int64_t i = 0; i < count; ++i) {
        Cell& cell = reached[next_spawn(world.state)];
        Creep& creep = enter(world, {kind, 1, health, 0});
        creep.lives = 0;
        const std::int32_t whole = route_left(world, creep);
        const auto travelled = static_cast<std::int32_t>(whole * i / count);
        creep.progress = travelled;
        creep.walked = travelled;
        if (!flies(kind)) {
            const Maze& maze = world.maze;
            while (maze.route_left(maze.next(cell)) >= whole - travelled) {
                cell = maze.next(cell);
            }
            creep.from = cell;
            creep.to = maze.next(cell);
            creep.progress = maze.route_left(cell) - (whole - travelled);
        }
        place_on_leg(creep);
    }
}

}  // namespace quatd::td
