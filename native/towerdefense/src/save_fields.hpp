#pragma once

// The save format: each field's name and range, listed once for both writing and reading. Fields
// are in alphabetical order, which the checksum relies on. The ranges belong to the format and
// never come from the balance tables, so that a change of balance cannot shut out an old save.

#include <concepts>
#include <type_traits>

#include "state.hpp"

namespace quatd::td {

inline constexpr std::string_view kSaveFormat = "Qua TD save";
inline constexpr std::int32_t kSaveVersion = 2;

// A field that a save is too old to have keeps its default.
struct Field {
    std::string_view name;
    std::int32_t since_version = 1;
};

// The forms that a value takes in JSON.
namespace form {
struct Number {
    std::int64_t low;
    std::int64_t high;
};
struct Pair {
    Number each;
};
struct List {
    std::int32_t most;
};
struct Flag {};
struct Bits {};  // as text, because many JSON tools round numbers to 53 bits
struct Name {};
struct MapText {};

inline constexpr Number kAmount{0, kMaxAmount};
inline constexpr Number kPositive{1, kMaxAmount};
inline constexpr Number kTotal{0, kMaxTotal};
inline constexpr Number kPercent{0, 100};
inline constexpr Number kLevel{1, TD_TOWER_LEVELS};
inline constexpr Pair kCell{{0, TD_MAX_MAP_SIDE_CELLS - 1}};
inline constexpr Pair kPoint{{0, std::int64_t{TD_MAX_MAP_SIDE_CELLS} * kCellLength}};
}  // namespace form

// A T to be read into, or a const T to be written.
template <typename Record, typename T>
concept RecordOf = std::same_as<std::remove_const_t<Record>, T>;

void fields(auto& field, RecordOf<Creep> auto& creep) {
    using namespace form;
    field({"bounty"}, creep.bounty, kAmount);
    field({"brittle_percent", 2}, creep.brittle_percent, Number{0, 1000});
    field({"brittle_ticks", 2}, creep.brittle_ticks, kAmount);
    field({"from"}, creep.from, kCell);
    field({"health"}, creep.health, kPositive);
    field({"id"}, creep.id, kPositive);
    field({"kind"}, creep.kind, Name{});
    field({"lives"}, creep.lives, kAmount);
    field({"longest_route", 2}, creep.longest_route, kAmount);
    field({"max_health"}, creep.max_health, kPositive);
    field({"offset"}, creep.offset, Pair{{-from_tenths(4), from_tenths(4)}});
    field({"progress"}, creep.progress,
          Number{0, std::int64_t{TD_MAX_MAP_SIDE_CELLS} * kDiagonalLength});
    field({"sales_before"}, creep.sales_before, kAmount);
    field({"slow_percent"}, creep.slow_percent, kPercent);
    field({"slow_ticks"}, creep.slow_ticks, kAmount);
    field({"spawn", 2}, creep.spawn, Number{0, TD_MAX_SPAWNS - 1});
    field({"to"}, creep.to, kCell);
    field({"walked", 2}, creep.walked, kAmount);
}

void fields(auto& field, RecordOf<Tower> auto& tower) {
    using namespace form;
    field({"aim"}, tower.aim, kPoint);
    field({"branch", 2}, tower.branch, Name{});
    field({"cell"}, tower.cell, kCell);
    field({"damage_dealt", 2}, tower.damage_dealt, kTotal);
    field({"invested"}, tower.invested, kAmount);
    field({"kills"}, tower.kills, kAmount);
    field({"kind"}, tower.kind, Name{});
    field({"level"}, tower.level, kLevel);
    field({"reload_ticks"}, tower.reload_ticks, kAmount);
    field({"sale_ticks"}, tower.sale_ticks, kAmount);
    field({"sale_ticks_left"}, tower.sale_ticks_left, kAmount);
    field({"target"}, tower.target, kAmount);
    field({"targeting"}, tower.targeting, Name{});
}

void fields(auto& field, RecordOf<Projectile> auto& shot) {
    using namespace form;
    field({"airborne"}, shot.airborne, Flag{});
    field({"boost_percent", 2}, shot.boost_percent, Number{0, 1000});
    field({"branch", 2}, shot.branch, Name{});
    field({"destination"}, shot.destination, kPoint);
    field({"flight_ticks"}, shot.flight_ticks, kPositive);
    field({"kind"}, shot.kind, Name{});
    field({"level"}, shot.level, kLevel);
    field({"position"}, shot.position, kPoint);
    field({"source"}, shot.source, kCell);
    field({"target"}, shot.target, kAmount);
    field({"ticks_left"}, shot.ticks_left, kPositive);
}

void fields(auto& field, RecordOf<Group> auto& group) {
    using namespace form;
    field({"bounty"}, group.bounty, kAmount);
    field({"count"}, group.count, Number{1, 1000});
    field({"health"}, group.health, kPositive);
    field({"kind"}, group.kind, Name{});
}

void fields(auto& field, RecordOf<State> auto& state) {
    using namespace form;
    field({"creeps"}, state.creeps, List{kMaxCreepsOnField});
    field({"difficulty"}, state.difficulty, Name{});
    field({"endless", 2}, state.endless, Flag{});
    field({"entering"}, state.entering, List{16});
    field({"gold"}, state.gold, kAmount);
    field({"growth_percent", 2}, state.growth_percent, kPercent);
    field({"health_percent"}, state.health_percent, Number{1, kMaxHealthPercent});
    field({"kills"}, state.kills, kAmount);
    field({"last_creep_id"}, state.last_creep_id, kAmount);
    field({"leaks"}, state.leaks, kAmount);
    field({"lives"}, state.lives, kAmount);
    field({"map"}, state.map, MapText{});
    field({"next_creep_ticks"}, state.next_creep_ticks, kAmount);
    field({"next_heal_ticks", 2}, state.next_heal_ticks, kAmount);
    field({"next_wave_ticks"}, state.next_wave_ticks, kAmount);
    field({"outcome"}, state.outcome, Name{});
    field({"projectiles"}, state.projectiles, List{kMaxProjectiles});
    field({"random"}, state.random.state, Bits{});
    field({"score"}, state.score, kTotal);
    field({"score_scale", 2}, state.score_scale, Number{1, TD_SCORE_SCALE});
    field({"seed", 2}, state.seed, Bits{});
    field({"stars", 2}, state.stars, Number{0, TD_MAX_STARS});
    field({"tick"}, state.tick, kTotal);
    field({"towers"}, state.towers, List{TD_MAX_MAP_SIDE_CELLS * TD_MAX_MAP_SIDE_CELLS});
    field({"wave"}, state.wave, Number{0, TD_MAX_WAVE});
    field({"wave_sales"}, state.wave_sales, kAmount);
}

}  // namespace quatd::td
