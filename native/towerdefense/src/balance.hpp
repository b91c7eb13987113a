#pragma once

// Every number that decides how the game plays. docs/rules.md says how to check a change.

#include <algorithm>
#include <array>
#include <cstdint>

#include "specs.hpp"

namespace quatd::td {

// clang-format off
inline constexpr auto kTowers = [] {
    using enum Reach;
    return std::to_array<TowerSpec>({
        // cost damage reload range splash
        {TowerKind::gun, "gun", {"Gun", "Cheap. The walls of your maze."}, 18, {{
            { 10,     5,    36,   22,     0, both, {}},
            { 25,    12,    30,   24,     0, both, {}},
            { 60,    21,    24,   26,     0, both, {}}}}, {{
         {{"Gatling", "Fires very fast at anything."},
            {200,    35,     8,   28,     0, both, {}}},
         {{"Piercer", "Its shots go through armour."},
            {200,    70,    20,   28,     0, both, {.ignores_armour = true}}}}}},

        {TowerKind::cannon, "cannon", {"Cannon", "Its blast clears out swarms."}, 8, {{
            { 50,    40,    90,   28,    11, ground, {}},
            { 80,   110,    90,   30,    12, ground, {}},
            {170,   270,    90,   32,    14, ground, {}}}}, {{
         {{"Mortar", "Reaches far, with a wide blast."},
            {360,   380,   100,   48,    20, ground, {}}},
         {{"Siege", "Hits much harder, close by."},
            {360,   980,    90,   32,    10, ground, {}}}}}},

        {TowerKind::frost, "frost", {"Frost", "Slows creeps, and stops healers."}, 11, {{
            { 40,     4,    60,   23,    10, both, {.slow_percent = 30}},
            { 60,    12,    54,   26,    12, both, {.slow_percent = 42}},
            {110,    30,    48,   29,    15, both, {.slow_percent = 55}}}}, {{
         {{"Blizzard", "Slows more, over a wide area."},
            {260,    40,    48,   36,    22, both, {.slow_percent = 63}}},
         {{"Shatter", "What it hits takes more damage."},
            {260,    60,    48,   29,    15, both, {.slow_percent = 55, .brittle_percent = 40}}}}}},

        {TowerKind::sniper, "sniper", {"Sniper", "Reaches far and ignores armour."}, 45, {{
            { 70,    70,   150,   50,     0, ground, {.ignores_armour = true}},
            {120,   200,   150,   58,     0, ground, {.ignores_armour = true}},
            {240,   490,   150,   66,     0, ground, {.ignores_armour = true}}}}, {{
         {{"Railgun", "Slow, huge shots. Made for bosses."},
            {420,  2000,   270,   74,     0, ground, {.ignores_armour = true}}},
         {{"Hawkeye", "Fires faster, and at flyers too."},
            {420,   480,    75,   70,     0, both, {.ignores_armour = true}}}}}},

        {TowerKind::flak, "flak", {"Flak", "Hits only flyers, and hard."}, 20, {{
            { 40,    24,    30,   35,     7, air, {}},
            { 70,    68,    30,   38,     8, air, {}},
            {150,   170,    30,   42,     9, air, {}}}}, {{
         {{"Barrage", "Fills the sky with wide blasts."},
            {300,   300,    30,   46,    18, air, {}}},
         {{"Autocannon", "Shoots walkers too."},
            {300,   180,    30,   42,     6, both, {}}}}}},

        {TowerKind::beacon, "beacon", {"Beacon", "Towers near it deal more damage."}, 0, {{
            { 60,     0,     0,   23,     0, none, {.boost_percent = 15}},
            { 90,     0,     0,   23,     0, none, {.boost_percent = 25}},
            {150,     0,     0,   23,     0, none, {.boost_percent = 35}}}}, {{
         {{"Amplifier", "Towers near it deal far more."},
            {280,     0,     0,   23,     0, none, {.boost_percent = 60}}},
         {{"Radar", "Towers near it also reach further."},
            {280,     0,     0,   23,     0, none, {.boost_percent = 35, .range_boost_tenths = 6}}}}}},
    });
}();

inline constexpr auto kCreeps = std::to_array<CreepSpec>({
    // health weight speed armour lives gap first wave
    {CreepKind::normal, "normal", {"Normal", "Steady, and never alone."},
         100,   100,   20,     0,    1,  45,  1, {}},
    {CreepKind::fast, "fast", {"Fast", "Quick and frail. Frost helps."},
          60,   100,   36,     0,    1,  32,  2, {}},
    {CreepKind::armoured, "armoured", {"Armoured", "Stops most damage. Use snipers."},
         100,   180,   15,    70,    1,  66,  6, {}},
    {CreepKind::swarm, "swarm", {"Swarm", "Comes in crowds. Use cannons."},
          30,    36,   24,     0,    1,  10,  2, {}},
    {CreepKind::flying, "flying", {"Flying", "Ignores the maze. Use flak."},
          48,   160,   18,     0,    1,  54,  5, {.flies = true}},
    {CreepKind::boss, "boss", {"Boss", "Very tough, and costs five lives."},
         660,  1500,   12,    45,    5, 180, 10, {.is_boss = true, .slow_resistance_percent = 50}},
    {CreepKind::splitter, "splitter", {"Splitter", "Dies into a swarm. Kill it early."},
         130,   220,   17,     0,    3,  80,  7, {.split_count = 3, .splits_into = CreepKind::swarm}},
    {CreepKind::healer, "healer", {"Healer", "Heals others, unless frost slows it."},
         120,   160,   18,     0,    1,  48, 11, {.heal_percent = 10, .heal_range_tenths = 25}},
});

// Of a normal creep on Normal, for each wave up to the one that wins.
inline constexpr auto kWaveHealth = std::to_array<std::int32_t>({
      28,   36,   48,   64,   84,  108,  136,  168,  204,  244,
     290,  340,  395,  460,  530,  605,  690,  780,  880,  985,
    1100, 1220, 1350, 1490, 1630, 1770, 1910, 2050, 2180, 2300});

inline constexpr auto kDifficulties = std::to_array<DifficultySpec>({
    // health growth score
    {      35,     1,   50},    // easy
    {     100,     2,  100},    // normal
    {     105,     6,  150},    // hard
    {     110,     8,  200}});  // expert
// clang-format on

inline constexpr auto kWaveCount = static_cast<std::int32_t>(kWaveHealth.size());
inline constexpr std::int32_t kEndlessGrowthPercent = 10;  // of health, each wave

// A wave's size, counted in normal creeps.
constexpr std::int32_t wave_budget(std::int32_t wave) {
    return std::min(7 + wave, 40);
}

// For a normal creep.
constexpr std::int32_t wave_bounty(std::int32_t wave) {
    return 4 + (wave - 1) / 4;
}

constexpr std::int32_t most_kinds_in_wave(std::int32_t wave) {
    return std::min(1 + wave / 7, 3);
}

// A round of waves ends with bosses, and gives each other kind an equal share of its budget.
inline constexpr std::int32_t kWavesPerRound = 10;
inline constexpr std::int32_t kMostBosses = 3;
inline constexpr std::int32_t kEscortPercent = 50;  // of its budget that a boss wave keeps

inline constexpr std::int32_t kDefaultGold = 200;
inline constexpr std::int32_t kDefaultLives = 20;

inline constexpr std::int32_t kSlowTicks = 2 * TD_TICKS_PER_SECOND;

// From one wave's last creep entering to the next wave.
inline constexpr std::int32_t kBreakTicks = 25 * TD_TICKS_PER_SECOND;
inline constexpr std::int32_t kEarlyCallTicksPerGold = TD_TICKS_PER_SECOND;

// Paid as each wave after the first starts, so that a bad wave does not also starve the player.
constexpr std::int32_t wave_pay(std::int32_t wave) {
    return wave == 1 ? 0 : 20 + 3 * wave;
}

inline constexpr std::int32_t kRefundPercent = 75;
inline constexpr std::int32_t kSaleTicks = 3 * TD_TICKS_PER_SECOND;
inline constexpr std::int32_t kRepeatedSaleTicks = 2 * TD_TICKS_PER_SECOND;

// The detour that a walker makes before it counts as turned back, and how fast it then runs.
inline constexpr std::int32_t kFreeDetourTenths = 20;
inline constexpr std::int32_t kTurnedBackSpeedTenths = 90;
// This much of the run counts as walked, which offsets what is gained by scattering a wave.
inline constexpr std::int32_t kRunCountedPercent = 25;

inline constexpr std::int32_t kScorePerGold = 10;
inline constexpr std::int32_t kScorePerLife = 1000;

constexpr const TowerSpec& spec_of(TowerKind kind) {
    return kTowers[index_of(kind)];
}

constexpr const FinalUpgrade& final_of(TowerKind kind, Branch branch) {
    return spec_of(kind).finals[branch == Branch::b ? 1 : 0];
}

// The branch matters only at the top level.
constexpr const TowerLevel& level_of(TowerKind kind, std::int32_t level,
                                     Branch branch = Branch::none) {
    return level == TD_TOWER_LEVELS ? final_of(kind, branch).level
                                    : spec_of(kind).levels[index_of(level - 1)];
}

// Of a tower, or of the one that fired a shot.
constexpr const TowerLevel& level_of(const auto& tower) {
    return level_of(tower.kind, tower.level, tower.branch);
}

constexpr const CreepSpec& spec_of(CreepKind kind) {
    return kCreeps[index_of(kind)];
}

constexpr bool flies(CreepKind kind) {
    return spec_of(kind).extras.flies;
}

constexpr std::int32_t percent_of(std::int64_t amount, std::int32_t percent) {
    return static_cast<std::int32_t>(amount * percent / 100);
}

template <const auto& Table>
inline constexpr auto kKeysOf = [] {
    std::array<std::string_view, Table.size()> keys;
    std::ranges::transform(Table, keys.begin(), [](const auto& row) { return row.key; });
    return keys;
}();

inline std::span<const std::string_view> names_of(TowerKind /*type*/) {
    return kKeysOf<kTowers>;
}

inline std::span<const std::string_view> names_of(CreepKind /*type*/) {
    return kKeysOf<kCreeps>;
}

}  // namespace quatd::td
