#pragma once

// Small games for tests to start from.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "building.hpp"
#include "last_error.hpp"
#include "leg.hpp"
#include "map_text.hpp"
#include "movement.hpp"
#include "spawning.hpp"
#include "step.hpp"
#include "wave_plan.hpp"
#include "waves.hpp"

namespace quatd::td::test {

// One row for creeps, with room for towers on both sides.
inline constexpr std::string_view kField =
    "gold: 5000\n"
    "....................\n"
    "S..................E\n"
    "....................\n";

inline constexpr std::int32_t kTough = 1'000'000;

inline World start(std::string_view map, Difficulty difficulty = Difficulty::normal,
                   std::uint64_t seed = 1) {
    return World(initial_state(read_map(map), difficulty, seed));
}

inline void must_build(World& world, Cell cell, TowerKind kind = TowerKind::gun) {
    ASSERT_EQ(build(world, cell, kind), TD_REFUSAL_NONE) << cell.x << ", " << cell.y;
}

// A tower at any level.
inline void must_raise(World& world, Cell cell, TowerKind kind, std::int32_t level,
                       Branch branch = Branch::none) {
    must_build(world, cell, kind);
    for (std::int32_t reached = 1; reached < level; ++reached) {
        ASSERT_EQ(upgrade(world, cell, branch), TD_REFUSAL_NONE);
    }
}

// A creep at the centre of a cell, on its way out. The reference lasts until the next is put.
inline Creep& put_creep(World& world, CreepKind kind, Cell cell, std::int32_t health = kTough) {
    add_practice_creeps(world, kind, 1, health);
    Creep& creep = world.state.creeps.back();
    creep.from = cell;
    creep.to = flies(kind) ? creep.to : world.maze.next(cell);
    creep.offset = {};
    place_on_leg(creep);
    return creep;
}

template <typename Condition>
std::int32_t step_until(World& world, Condition reached) {
    constexpr std::int32_t patience = 100'000;
    std::int32_t ticks = 0;
    for (; !reached() && ticks < patience; ++ticks) {
        step(world, 1);
    }
    EXPECT_LT(ticks, patience) << "it never happened";
    return ticks;
}

inline std::int32_t step_until_event(World& world, td_event_kind kind) {
    world.events.clear();
    return step_until(world, [&] { return std::ranges::count(world.events, kind, &Event::kind); });
}

inline Event first_event(const World& world, td_event_kind kind) {
    const auto found = std::ranges::find(world.events, kind, &Event::kind);
    EXPECT_NE(found, world.events.end()) << "no event of kind " << kind;
    return found == world.events.end() ? Event{} : *found;
}

// The message of the failure that `action` must end in.
template <typename Action>
std::string failure_of(td_status status, Action action) {
    try {
        action();
    } catch (const StatusError& error) {
        EXPECT_EQ(error.status(), status) << error.what();
        return error.what();
    }
    return "(it did not fail)";
}

inline std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    EXPECT_TRUE(file.is_open()) << path;
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

// CTest runs the tests in their source folder.
inline std::filesystem::path fixture(std::string_view name) {
    return std::filesystem::path("fixtures") / name;
}

}  // namespace quatd::td::test
