#include "building.hpp"

#include <algorithm>

namespace quatd::td {
namespace {

// A diagonal step brushes the two cells beside it, so it needs all four.
bool stands_on(const Creep& creep, Cell cell) {
    return (cell.x == creep.from.x || cell.x == creep.to.x) &&
           (cell.y == creep.from.y || cell.y == creep.to.y);
}

template <typename Test>
bool any_walker(const State& state, Test test) {
    return std::ranges::any_of(
        state.creeps, [&](const Creep& creep) { return !flies(creep.kind) && test(creep); });
}

td_refusal check_site(const World& world, Cell cell) {
    if (world.is_over()) {
        return TD_REFUSAL_GAME_OVER;
    }
    if (!world.state.map.contains(cell)) {
        return TD_REFUSAL_OUTSIDE_MAP;
    }
    if (world.state.map.at(cell) != Terrain::ground) {
        return TD_REFUSAL_NOT_GROUND;
    }
    const bool taken =
        any_walker(world.state, [&](const Creep& creep) { return stands_on(creep, cell); });
    return taken ? TD_REFUSAL_CREEP_IN_THE_WAY : TD_REFUSAL_NONE;
}

td_refusal check_tower(const World& world, const Tower* tower) {
    if (world.is_over()) {
        return TD_REFUSAL_GAME_OVER;
    }
    if (!tower) {
        return TD_REFUSAL_NO_TOWER;
    }
    return tower->is_being_sold() ? TD_REFUSAL_BEING_SOLD : TD_REFUSAL_NONE;
}

td_refusal check_routes(World& world, Cell cell) {
    if (world.maze.can_be_skirted(cell)) {
        return TD_REFUSAL_NONE;
    }
    const Maze& trial = world.maze_with(cell);
    const State& state = world.state;
    if (!std::ranges::all_of(state.map.spawns,
                             [&](Cell spawn) { return trial.has_route(spawn); })) {
        return TD_REFUSAL_SEALS_SPAWN;
    }
    const bool traps =
        any_walker(state, [&](const Creep& creep) { return !trial.has_route(creep.to); });
    return traps ? TD_REFUSAL_TRAPS_CREEP : TD_REFUSAL_NONE;
}

td_refusal check_place(World& world, Cell cell, TowerKind kind) {
    if (const Tower* tower = world.tower_at(cell)) {
        if (const td_refusal refusal = check_tower(world, tower)) {
            return refusal;
        }
        return can_replace(*tower, kind) ? TD_REFUSAL_NONE : TD_REFUSAL_OCCUPIED;
    }
    const td_refusal refusal = check_site(world, cell);
    return refusal ? refusal : check_routes(world, cell);
}

td_refusal check_gold(const State& state, std::int32_t cost) {
    return state.gold < cost ? TD_REFUSAL_NOT_ENOUGH_GOLD : TD_REFUSAL_NONE;
}

void remember_for_undo(World& world, Cell cell) {
    const State& state = world.state;
    UndoStep& step = world.undo_steps.emplace_back();
    step.cell = cell;
    step.gold = state.gold;
    step.wave_sales = state.wave_sales;
    if (const Tower* tower = world.tower_at(cell)) {
        step.tower = *tower;
        step.tower_index = index_of(tower - state.towers.data());
    }
}

void pay(World& world, const Tower& tower, std::int32_t cost, td_event_kind event) {
    world.state.gold -= cost;
    world.record({event, centre(tower.cell), cost, tower.kind, tower.branch});
}

void remove_sold_towers(World& world) {
    State& state = world.state;
    const auto is_sold = [](const Tower& tower) {
        return tower.sale_ticks > 0 && tower.sale_ticks_left == 0;
    };
    for (const Tower& tower : state.towers) {
        if (is_sold(tower)) {
            add_capped(state.gold, refund_of(state, tower));
            world.record({TD_EVENT_SOLD, centre(tower.cell), refund_of(state, tower), tower.kind,
                          tower.branch});
        }
    }
    std::erase_if(state.towers, is_sold);
    world.update_maze();
}

}  // namespace

std::int32_t build_cost(const World& world, Cell cell, TowerKind kind) {
    const Tower* tower = world.tower_at(cell);
    return level_of(kind, 1).cost - (tower && can_replace(*tower, kind) ? tower->invested : 0);
}

td_refusal check_build(World& world, Cell cell, TowerKind kind) {
    const td_refusal refusal = check_place(world, cell, kind);
    return refusal ? refusal : check_gold(world.state, build_cost(world, cell, kind));
}

const Maze& maze_after_build(World& world, Cell cell) {
    return world.tower_at(cell) ? world.maze : world.maze_with(cell);
}

td_refusal build(World& world, Cell cell, TowerKind kind) {
    if (const td_refusal refusal = check_build(world, cell, kind)) {
        return refusal;
    }
    remember_for_undo(world, cell);
    Tower tower;
    tower.cell = cell;
    tower.kind = kind;
    tower.invested = level_of(kind, 1).cost;
    tower.aim = centre(world.state.map.spawns.front());
    pay(world, tower, build_cost(world, cell, kind), TD_EVENT_BUILT);
    if (Tower* old = world.tower_at(cell)) {
        *old = tower;
        world.update_boosts();
    } else {
        world.add_tower(tower);
    }
    return TD_REFUSAL_NONE;
}

td_refusal check_upgrade(const World& world, const Tower* tower) {
    if (const td_refusal refusal = check_tower(world, tower)) {
        return refusal;
    }
    if (tower->level == TD_TOWER_LEVELS) {
        return TD_REFUSAL_TOP_LEVEL;
    }
    return check_gold(world.state, level_of(tower->kind, tower->level + 1).cost);
}

td_refusal upgrade(World& world, Cell cell, Branch branch) {
    Tower* tower = world.tower_at(cell);
    if (const td_refusal refusal = check_upgrade(world, tower)) {
        return refusal;
    }
    const bool is_final = tower->level + 1 == TD_TOWER_LEVELS;
    if (is_final && branch == Branch::none) {
        return TD_REFUSAL_NEEDS_BRANCH;
    }
    remember_for_undo(world, cell);
    ++tower->level;
    tower->branch = is_final ? branch : Branch::none;
    add_capped(tower->invested, level_of(*tower).cost);
    pay(world, *tower, level_of(*tower).cost, TD_EVENT_UPGRADED);
    world.update_boosts();
    return TD_REFUSAL_NONE;
}

td_refusal set_targeting(World& world, Cell cell, Targeting targeting) {
    Tower* tower = world.tower_at(cell);
    const td_refusal refusal = check_tower(world, tower);
    if (refusal == TD_REFUSAL_NONE) {
        tower->targeting = targeting;
    }
    return refusal;
}

std::int32_t refund_of(const State& state, const Tower& tower) {
    return state.wave == 0 ? tower.invested : percent_of(tower.invested, kRefundPercent);
}

// With a fixed delay, a player could keep creeps running to and fro for ever while the waves pay.
// So it grows with each sale that the oldest creep has lived through.
std::int32_t sale_ticks(const World& world) {
    if (!world.is_wave_on()) {
        return 0;
    }
    const State& state = world.state;
    std::int32_t ticks = kSaleTicks;
    if (!state.creeps.empty()) {
        const std::int64_t repeats = state.wave_sales - state.creeps.front().sales_before;
        add_capped(ticks, repeats * kRepeatedSaleTicks);
    }
    return ticks;
}

td_refusal sell(World& world, Cell cell) {
    Tower* tower = world.tower_at(cell);
    if (const td_refusal refusal = check_tower(world, tower)) {
        return refusal;
    }
    remember_for_undo(world, cell);
    tower->target = 0;
    tower->sale_ticks_left = sale_ticks(world);
    tower->sale_ticks = std::max(tower->sale_ticks_left, 1);
    if (tower->is_being_sold()) {
        add_capped(world.state.wave_sales, 1);
        world.update_boosts();
    } else {
        remove_sold_towers(world);
    }
    return TD_REFUSAL_NONE;
}

td_refusal undo(World& world) {
    if (world.undo_steps.empty()) {
        return TD_REFUSAL_NOTHING_TO_UNDO;
    }
    UndoStep step = world.undo_steps.back();
    world.undo_steps.pop_back();
    State& state = world.state;
    Event event{TD_EVENT_UNDONE, centre(step.cell), step.gold - state.gold};
    if (const Tower* present = world.tower_at(step.cell)) {
        event.tower = present->kind;
        event.branch = present->branch;
        // Targeting is free and is no step of its own, so the latest choice stays.
        if (step.tower && step.tower->kind == present->kind) {
            step.tower->targeting = present->targeting;
        }
        state.towers.erase(state.towers.begin() + (present - state.towers.data()));
    }
    if (step.tower) {
        event.tower = step.tower->kind;
        event.branch = step.tower->branch;
        state.towers.insert(state.towers.begin() + static_cast<std::ptrdiff_t>(step.tower_index),
                            *step.tower);
    }
    state.gold = step.gold;
    state.wave_sales = step.wave_sales;
    world.update_maze();
    world.record(event);
    return TD_REFUSAL_NONE;
}

void advance_sales(World& world) {
    bool any_finished = false;
    for (Tower& tower : world.state.towers) {
        if (tower.is_being_sold()) {
            tower.sale_ticks_left = world.is_wave_on() ? tower.sale_ticks_left - 1 : 0;
            any_finished = any_finished || !tower.is_being_sold();
        }
    }
    if (any_finished) {
        remove_sold_towers(world);
    }
}

}  // namespace quatd::td
