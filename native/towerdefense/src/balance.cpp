// Stops the build when a row of balance.hpp is missing, misplaced or incomplete.

#include "balance.hpp"

namespace quatd::td {
namespace {

constexpr bool has_each_kind_in_order(const auto& table, std::size_t kinds) {
    std::size_t next = 0;
    return table.size() == kinds && std::ranges::all_of(table, [&](const auto& row) {
               return index_of(row.kind) == next++ && !row.key.empty();
           });
}

constexpr bool is_complete(const Label& label) {
    return !std::string_view(label.name).empty() && !std::string_view(label.description).empty();
}

constexpr bool is_complete(const TowerSpec& tower) {
    const auto works = [&](const TowerLevel& level) {
        return level.cost > 0 && level.range_tenths > 0 &&
               (level.shoots()
                    ? level.damage > 0 && level.reload_ticks > 0 && tower.shot_cells_per_second > 0
                    : level.extras.boost_percent > 0);
    };
    return is_complete(tower.label) && std::ranges::all_of(tower.levels, works) &&
           std::ranges::all_of(tower.finals, [&](const FinalUpgrade& upgrade) {
               return is_complete(upgrade.label) && works(upgrade.level);
           });
}

constexpr bool is_complete(const CreepSpec& creep) {
    return is_complete(creep.label) && creep.health_percent > 0 && creep.weight_percent > 0 &&
           creep.speed_tenths > 0 && creep.lives > 0 && creep.gap_ticks > 0 && creep.first_wave > 0;
}

constexpr bool splits_soundly(const CreepSpec& creep) {
    const CreepExtras& child = spec_of(creep.extras.splits_into).extras;
    return creep.extras.split_count == 0 ||
           (child.split_count == 0 && child.flies == creep.extras.flies);
}

constexpr bool finals_cost_the_same(const TowerSpec& tower) {
    return tower.finals[0].level.cost == tower.finals[1].level.cost;
}

constexpr auto kIsComplete = [](const auto& row) { return is_complete(row); };

static_assert(has_each_kind_in_order(kTowers, TD_TOWER_KIND_COUNT),
              "kTowers needs a row for each tower of towerdefense.h, in the same order");
static_assert(has_each_kind_in_order(kCreeps, TD_CREEP_KIND_COUNT),
              "kCreeps needs a row for each creep of towerdefense.h, in the same order");
static_assert(std::ranges::all_of(kTowers, kIsComplete), "a tower lacks a text, level or number");
static_assert(std::ranges::all_of(kCreeps, kIsComplete), "a creep lacks a text or a number");
static_assert(std::ranges::all_of(kCreeps, splits_soundly),
              "a creep's children go on from where it died, and must not split again");
static_assert(std::ranges::all_of(kTowers, finals_cost_the_same),
              "td_tower.upgrade_refusal answers for both final upgrades");
static_assert(kDifficulties.size() == TD_DIFFICULTY_EXPERT + 1);

}  // namespace
}  // namespace quatd::td
