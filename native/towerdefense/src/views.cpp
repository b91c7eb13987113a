#include "views.hpp"

#include <array>
#include <cmath>

#include "building.hpp"
#include "hash.hpp"
#include "leg.hpp"
#include "map_text.hpp"
#include "movement.hpp"
#include "step.hpp"
#include "waves.hpp"

namespace quatd::td {
namespace {

float to_cells(std::int32_t length) {
    return static_cast<float>(in_cells(length));
}

td_position to_position(Point point) {
    return {to_cells(point.x), to_cells(point.y)};
}

float to_fraction(std::int32_t part, std::int32_t whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

template <typename Value>
std::int32_t to_int(Value value) {
    return static_cast<std::int32_t>(value);
}

}  // namespace

const char* refusal_text(td_refusal refusal) {
    static constexpr auto texts = std::to_array<const char*>({
        "",
        "The game is over.",
        "That is outside the map.",
        "Towers need open ground.",
        "A tower already stands there.",
        "A creep is in the way.",
        "That would block the only route.",
        "That would trap a creep.",
        "Not enough gold.",
        "There is no tower there.",
        "The tower is at its top level.",
        "The tower is being sold.",
        "This wave is still entering.",
        "There are no more waves.",
        "Choose one of the two final upgrades.",
        "There is nothing to undo.",
        "Endless play comes after a win.",
    });
    static_assert(texts.size() == TD_REFUSAL_COUNT);
    return texts.at(index_of(refusal));
}

td_tower_stats view_stats(TowerKind kind, std::int32_t level, Branch branch) {
    const TowerLevel& numbers = level_of(kind, level, branch);
    const TowerExtras& extras = numbers.extras;
    return {.cost_gold = numbers.cost,
            .damage = numbers.damage,
            .reload_ticks = numbers.reload_ticks,
            .range_cells = to_fraction(numbers.range_tenths, 10),
            .splash_cells = to_fraction(numbers.splash_tenths, 10),
            .slow_percent = extras.slow_percent,
            .slow_ticks = extras.slow_percent > 0 ? kSlowTicks : 0,
            .hits_ground = to_int(numbers.hits_ground()),
            .hits_air = to_int(numbers.hits_air()),
            .ignores_armour = to_int(extras.ignores_armour),
            .brittle_percent = extras.brittle_percent,
            .boost_percent = extras.boost_percent,
            .range_boost_cells = to_fraction(extras.range_boost_tenths, 10)};
}

td_creep_stats view_stats(CreepKind kind) {
    const CreepSpec& spec = spec_of(kind);
    return {.speed_cells_per_second = to_fraction(spec.speed_tenths, 10),
            .armour_percent = spec.armour_percent,
            .slow_resistance_percent = spec.extras.slow_resistance_percent,
            .lives = spec.lives,
            .flies = to_int(spec.extras.flies),
            .is_boss = to_int(spec.extras.is_boss),
            .split_count = spec.extras.split_count,
            .splits_into = to_int(spec.extras.splits_into),
            .heal_percent = spec.extras.heal_percent,
            .heal_range_cells = to_fraction(spec.extras.heal_range_tenths, 10)};
}

td_label view_label(const Label& label) {
    return {label.name, label.description};
}

td_map_info view_map(const Map& map) {
    td_map_info info{hash_bytes(write_map(map)), map.width, map.height, map.gold, map.lives, {}};
    map.name.copy(std::data(info.name), TD_MAX_MAP_NAME_BYTES);
    return info;
}

td_summary view_summary(const World& world) {
    const State& state = world.state;
    return {.tick = state.tick,
            .score = state.score,
            .seed = state.seed,
            .gold = state.gold,
            .lives = state.lives,
            .outcome = to_int(state.outcome),
            .difficulty = to_int(state.difficulty),
            .wave = state.wave,
            .wave_count = kWaveCount,
            .next_wave_ticks = state.next_wave_ticks,
            .early_call_gold = early_call_gold(state),
            .call_refusal = check_call_wave(world),
            .sale_ticks = sale_ticks(world),
            .kills = state.kills,
            .leaks = state.leaks,
            .maze_revision = world.maze_revision,
            .idle = to_int(is_idle(world)),
            .creep_count = to_int(state.creeps.size()),
            .wave_entering = to_int(!state.entering.empty()),
            .endless = to_int(state.endless),
            .last_wave = last_wave(state),
            .stars = state.stars,
            .score_scale = state.score_scale,
            .undo_count = to_int(world.undo_steps.size())};
}

td_creep view(const World& world, const Creep& creep) {
    return {.id = creep.id,
            .kind = to_int(creep.kind),
            .position = to_position(creep.position),
            // Otherwise a host that goes on interpolating would show the survivors trembling.
            .previous = to_position(world.is_over() ? creep.position : creep.previous),
            .heading = {to_fraction(creep.heading.x, kHeadingScale),
                        to_fraction(creep.heading.y, kHeadingScale)},
            .health = creep.health,
            .max_health = creep.max_health,
            .slow_percent = creep.slow_percent,
            .route_left_cells = to_cells(route_left(world, creep)),
            .flies = to_int(flies(creep.kind)),
            .brittle = to_int(creep.brittle_percent > 0),
            .turned_back = to_int(is_turned_back(world, creep))};
}

td_tower view(const World& world, const Tower& tower) {
    const td_position aim = to_position(tower.aim - centre(tower.cell));
    return {.damage_dealt = tower.damage_dealt,
            .cell = {tower.cell.x, tower.cell.y},
            .kind = to_int(tower.kind),
            .level = tower.level,
            .branch = to_int(tower.branch),
            .targeting = to_int(tower.targeting),
            .target_id = tower.target,
            .aim_radians = std::atan2(aim.y, aim.x),
            .reload_ticks_left = tower.reload_ticks,
            .upgrade_refusal = check_upgrade(world, &tower),
            .refund_gold = refund_of(world.state, tower),
            .sale_ticks_left = tower.sale_ticks_left,
            .sale_ticks = tower.sale_ticks,
            .kills = tower.kills,
            .boost_percent = tower.boost_percent,
            .range_cells = to_cells(tower.range)};
}

td_projectile view(const World& /*world*/, const Projectile& shot) {
    return {.kind = to_int(shot.kind),
            .level = shot.level,
            .branch = to_int(shot.branch),
            .position = to_position(shot.position),
            .previous = to_position(shot.previous),
            .destination = to_position(shot.destination),
            .progress = to_fraction(shot.flight_ticks - shot.ticks_left, shot.flight_ticks)};
}

td_event view(const World& /*world*/, const Event& event) {
    return {event.kind,          to_position(event.position), event.amount,
            to_int(event.tower), to_int(event.branch),        to_int(event.creep)};
}

td_wave_group view(const World& /*world*/, const Group& group) {
    return {to_int(group.kind), group.count, group.health, group.bounty, to_int(flies(group.kind))};
}

}  // namespace quatd::td
