#pragma once

// The columns of the tables in balance.hpp.

#include <array>
#include <cstdint>

#include "kinds.hpp"

namespace quatd::td {

enum class Reach { none, ground, air, both };

// What only a few towers do.
struct TowerExtras {
    bool ignores_armour = false;
    std::int32_t slow_percent = 0;
    std::int32_t brittle_percent = 0;     // more damage that a creep takes after being hit
    std::int32_t boost_percent = 0;       // more damage that the towers in range deal
    std::int32_t range_boost_tenths = 0;  // more range that they have
};

struct TowerLevel {
    std::int32_t cost;
    std::int32_t damage;
    std::int32_t reload_ticks;
    std::int32_t range_tenths;
    std::int32_t splash_tenths;
    Reach reach;
    TowerExtras extras;

    constexpr bool shoots() const { return reach != Reach::none; }
    constexpr bool hits_ground() const { return reach == Reach::ground || reach == Reach::both; }
    constexpr bool hits_air() const { return reach == Reach::air || reach == Reach::both; }
};

// What a player reads.
struct Label {
    const char* name;
    const char* description;
};

struct FinalUpgrade {
    Label label;
    TowerLevel level;
};

struct TowerSpec {
    TowerKind kind;
    std::string_view key;  // in saves and on the command line, so it may never change
    Label label;
    std::int32_t shot_cells_per_second;
    std::array<TowerLevel, TD_TOWER_LEVELS - 1> levels;
    std::array<FinalUpgrade, 2> finals;
};

// What only a few creeps do.
struct CreepExtras {
    bool flies = false;
    bool is_boss = false;  // comes in every tenth wave, on top of the wave's budget
    std::int32_t slow_resistance_percent = 0;
    std::int32_t split_count = 0;
    CreepKind splits_into = CreepKind::normal;
    std::int32_t heal_percent = 0;  // of its own full health, to each creep in range each second
    std::int32_t heal_range_tenths = 0;
};

struct CreepSpec {
    CreepKind kind;
    std::string_view key;  // in saves, so it may never change
    Label label;
    std::int32_t health_percent;  // of the wave's health
    std::int32_t weight_percent;  // of a normal creep, in a wave's budget and in bounty
    std::int32_t speed_tenths;    // of a cell, each second
    std::int32_t armour_percent;
    std::int32_t lives;
    std::int32_t gap_ticks;  // until the next creep enters
    std::int32_t first_wave;
    CreepExtras extras;
};

struct DifficultySpec {
    std::int32_t health_percent;
    std::int32_t growth_percent;  // added to that for each wave, up to the one that wins
    std::int32_t score_percent;
};

}  // namespace quatd::td
