#include <functional>

#include "save.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

void expect_refused(World& world, Cell cell, td_refusal reason) {
    const std::uint64_t before = state_hash(world.state);
    EXPECT_EQ(check_build(world, cell, TowerKind::gun), reason);
    EXPECT_EQ(build(world, cell, TowerKind::gun), reason);
    EXPECT_EQ(state_hash(world.state), before);
}

TEST(Building, ATowerCostsGoldAndTurnsTheRoute) {
    World world = start(kField);
    must_build(world, {5, 1}, TowerKind::cannon);
    EXPECT_EQ(world.state.gold, 5000 - level_of(TowerKind::cannon, 1).cost);
    EXPECT_EQ(world.maze.route_left({0, 1}), 17 * kCellLength + 2 * kDiagonalLength);
    EXPECT_EQ(first_event(world, TD_EVENT_BUILT).tower, TowerKind::cannon);
}

TEST(Building, OnlyFreeGroundTakesATower) {
    World world = start("S=E\n#..");
    must_build(world, {1, 1});
    expect_refused(world, {1, 1}, TD_REFUSAL_OCCUPIED);
    for (const Cell cell : {Cell{0, 0}, {1, 0}, {2, 0}, {0, 1}}) {
        expect_refused(world, cell, TD_REFUSAL_NOT_GROUND);
    }
    for (const Cell cell : {Cell{-1, 0}, {3, 0}, {0, 2}, {INT32_MAX, INT32_MIN}}) {
        expect_refused(world, cell, TD_REFUSAL_OUTSIDE_MAP);
    }
}

TEST(Building, TheLastGoldPieceCanBeSpentButNoMore) {
    World world = start(kField);
    world.state.gold = level_of(TowerKind::gun, 1).cost;
    must_build(world, {1, 0});
    expect_refused(world, {2, 0}, TD_REFUSAL_NOT_ENOUGH_GOLD);
    EXPECT_EQ(upgrade(world, {1, 0}), TD_REFUSAL_NOT_ENOUGH_GOLD);
}

TEST(Building, NoSpawnMayBeSealed) {
    World second_spawn = start("S=E.S");
    expect_refused(second_spawn, {3, 0}, TD_REFUSAL_SEALS_SPAWN);

    World diagonal_wall = start("S...\n...E");
    must_build(diagonal_wall, {1, 0});
    expect_refused(diagonal_wall, {2, 1}, TD_REFUSAL_SEALS_SPAWN);
}

TEST(Building, AWalkerMayNotBeStoodOnOrTrapped) {
    World world = start("S====E\n#.####\n#.####\n#.####");
    put_creep(world, CreepKind::normal, {1, 3});
    expect_refused(world, {1, 3}, TD_REFUSAL_CREEP_IN_THE_WAY);
    expect_refused(world, {1, 2}, TD_REFUSAL_CREEP_IN_THE_WAY);
    expect_refused(world, {1, 1}, TD_REFUSAL_TRAPS_CREEP);
}

TEST(Building, ADiagonalStepKeepsItsCornersClear) {
    World world = start("S..\n...\n..E");
    put_creep(world, CreepKind::normal, {0, 0});
    expect_refused(world, {1, 0}, TD_REFUSAL_CREEP_IN_THE_WAY);
}

TEST(Building, AFlyerIsNeverInTheWay) {
    World world = start(kField);
    put_creep(world, CreepKind::flying, {5, 1});
    EXPECT_EQ(build(world, {5, 1}, TowerKind::gun), TD_REFUSAL_NONE);
}

TEST(Building, TheFourthLevelIsAChoiceOfTwoAndTheLast) {
    for (const Branch branch : {Branch::a, Branch::b}) {
        World world = start(kField);
        EXPECT_EQ(upgrade(world, {1, 0}), TD_REFUSAL_NO_TOWER);
        must_raise(world, {1, 0}, TowerKind::flak, 3, branch);
        EXPECT_EQ(world.tower_at({1, 0})->branch, Branch::none);
        EXPECT_EQ(upgrade(world, {1, 0}), TD_REFUSAL_NEEDS_BRANCH);
        EXPECT_EQ(upgrade(world, {1, 0}, branch), TD_REFUSAL_NONE);
        EXPECT_EQ(world.tower_at({1, 0})->branch, branch);
        EXPECT_EQ(upgrade(world, {1, 0}, Branch::a), TD_REFUSAL_TOP_LEVEL);
        const auto& levels = spec_of(TowerKind::flak).levels;
        EXPECT_EQ(world.state.gold, 5000 - levels[0].cost - levels[1].cost - levels[2].cost -
                                        final_of(TowerKind::flak, branch).level.cost);
    }
}

TEST(BuildingOver, ADearerTowerCostsTheDifferenceAndNeverOpensTheMaze) {
    World world = start(kField);
    must_raise(world, {5, 1}, TowerKind::gun, 2);
    call_wave(world);
    step(world, 100);
    const std::int32_t revision = world.maze_revision;
    const std::int32_t price = level_of(TowerKind::sniper, 1).cost;
    const std::int32_t difference = price - world.tower_at({5, 1})->invested;
    EXPECT_EQ(build_cost(world, {5, 1}, TowerKind::sniper), difference);
    world.state.gold = difference - 1;
    EXPECT_EQ(build(world, {5, 1}, TowerKind::sniper), TD_REFUSAL_NOT_ENOUGH_GOLD);
    world.state.gold = difference;
    must_build(world, {5, 1}, TowerKind::sniper);
    EXPECT_EQ(world.state.gold, 0);
    ASSERT_EQ(world.state.towers.size(), 1U);
    const Tower& tower = world.state.towers[0];
    EXPECT_EQ(std::tuple(tower.kind, tower.level, tower.invested),
              std::tuple(TowerKind::sniper, 1, price));
    EXPECT_EQ(world.maze_revision, revision);
}

TEST(BuildingOver, NothingOfGreaterWorthIsEverReplaced) {
    World world = start(kField);
    must_build(world, {1, 0}, TowerKind::cannon);
    expect_refused(world, {1, 0}, TD_REFUSAL_OCCUPIED);
    must_raise(world, {2, 0}, TowerKind::gun, 3);
    EXPECT_EQ(build(world, {2, 0}, TowerKind::cannon), TD_REFUSAL_OCCUPIED);
    must_build(world, {3, 0});
    call_wave(world);
    sell(world, {3, 0});
    EXPECT_EQ(build(world, {3, 0}, TowerKind::cannon), TD_REFUSAL_BEING_SOLD);
}

// Every sort of command, in a game that is waiting, in a wave, and between waves.
TEST(Undo, EachStepGivesBackTheExactGame) {
    for (const int phase : {0, 1, 2}) {
        World world = start(std::string("lives: 99\n").append(kField));
        must_raise(world, {12, 0}, TowerKind::gun, 3);
        must_build(world, {13, 0}, TowerKind::beacon);
        must_build(world, {14, 1});
        world.undo_steps.clear();
        if (phase > 0) {
            call_wave(world);
            step(world, 100);
            step_until(world, [&] { return phase == 1 || !world.is_wave_on(); });
        }
        std::vector<std::pair<std::string, std::int32_t>> earlier;
        const auto seen = [&] {
            return std::pair{write_save(world.state), world.maze.route_left({0, 1})};
        };
        for (const auto& command : std::vector<std::function<td_refusal()>>{
                 [&] { return build(world, {9, 0}, TowerKind::gun); },
                 [&] { return build(world, {9, 0}, TowerKind::frost); },
                 [&] { return sell(world, {13, 0}); },
                 [&] { return upgrade(world, {12, 0}, Branch::b); },
                 [&] { return sell(world, {14, 1}); }, [&] { return sell(world, {9, 0}); }}) {
            earlier.push_back(seen());
            ASSERT_EQ(command(), TD_REFUSAL_NONE);
        }
        for (; !earlier.empty(); earlier.pop_back()) {
            ASSERT_EQ(undo(world), TD_REFUSAL_NONE);
            EXPECT_EQ(seen(), earlier.back()) << "phase " << phase;
        }
        EXPECT_GT(world.tower_at({12, 0})->boost_percent, 0);
        EXPECT_EQ(undo(world), TD_REFUSAL_NOTHING_TO_UNDO);
    }
}

TEST(Undo, LastsUntilTheGameRuns) {
    World world = start(kField);
    must_build(world, {5, 0});
    must_build(world, {6, 0});
    step(world, 100);
    EXPECT_EQ(undo(world), TD_REFUSAL_NONE);
    EXPECT_EQ(first_event(world, TD_EVENT_UNDONE).amount, level_of(TowerKind::gun, 1).cost);
    call_wave(world);
    EXPECT_EQ(undo(world), TD_REFUSAL_NOTHING_TO_UNDO);
    must_build(world, {6, 0});
    step(world, 1);
    EXPECT_EQ(undo(world), TD_REFUSAL_NOTHING_TO_UNDO);
}

TEST(Undo, ItsEventNamesTheTowerThatComesBackWithItsFinalUpgrade) {
    World world = start(kField);
    must_raise(world, {5, 0}, TowerKind::frost, TD_TOWER_LEVELS, Branch::b);
    sell(world, {5, 0});
    undo(world);
    const Event event = first_event(world, TD_EVENT_UNDONE);
    EXPECT_EQ(std::pair(event.tower, event.branch), std::pair(TowerKind::frost, Branch::b));
}

TEST(Undo, SkipsRefusedCommandsAndKeepsALaterChoiceOfTarget) {
    World world = start(kField);
    must_raise(world, {5, 0}, TowerKind::gun, 2);
    set_targeting(world, {5, 0}, Targeting::last);
    EXPECT_EQ(build(world, {0, 1}, TowerKind::gun), TD_REFUSAL_NOT_GROUND);
    undo(world);
    EXPECT_EQ(world.tower_at({5, 0})->level, 1);
    EXPECT_EQ(world.tower_at({5, 0})->targeting, Targeting::last);
}

TEST(Selling, BeforeTheFirstWaveItIsInstantAndFree) {
    World world = start(kField);
    must_build(world, {5, 1});
    upgrade(world, {5, 1});
    EXPECT_EQ(sell(world, {5, 1}), TD_REFUSAL_NONE);
    EXPECT_EQ(world.state.gold, 5000);
    EXPECT_EQ(world.maze.route_left({0, 1}), 19 * kCellLength);
    EXPECT_EQ(sell(world, {5, 1}), TD_REFUSAL_NO_TOWER);
}

TEST(Selling, DuringAWaveTheTowerBlocksAndHoldsFireUntilItGoes) {
    World world = start(kField);
    must_build(world, {2, 1}, TowerKind::cannon);
    call_wave(world);
    const std::int32_t gold = world.state.gold;
    EXPECT_EQ(sell(world, {2, 1}), TD_REFUSAL_NONE);
    EXPECT_EQ(sell(world, {2, 1}), TD_REFUSAL_BEING_SOLD);
    EXPECT_EQ(upgrade(world, {2, 1}), TD_REFUSAL_BEING_SOLD);

    step(world, kSaleTicks - 1);
    EXPECT_FALSE(world.maze.is_open({2, 1}));
    EXPECT_EQ(world.state.gold, gold);
    step(world, 1);
    EXPECT_TRUE(world.maze.is_open({2, 1}));
    EXPECT_EQ(world.state.gold, gold + level_of(TowerKind::cannon, 1).cost * kRefundPercent / 100);
    EXPECT_EQ(std::ranges::count(world.events, TD_EVENT_SHOT, &Event::kind), 0);
}

TEST(Selling, TheDelayGrowsUntilTheCreepsThatSawItAreGone) {
    World world = start(kField);
    must_build(world, {1, 0});
    put_creep(world, CreepKind::normal, {18, 1});
    sell(world, {1, 0});
    put_creep(world, CreepKind::normal, {0, 1});
    EXPECT_EQ(sale_ticks(world), kSaleTicks + kRepeatedSaleTicks);
    step_until_event(world, TD_EVENT_LEAK);
    EXPECT_EQ(sale_ticks(world), kSaleTicks);
}

// Each arm takes far longer to walk than a first sale takes, so a fixed delay would let this go on
// for ever.
TEST(Selling, FlippingTheMazeCannotHoldACreep) {
    const std::string arm(25, '=');
    World world = start("gold: 100000\nE." + arm + "S" + arm + ".E");
    Cell shut{1, 0};
    Cell open{53, 0};
    must_build(world, shut);
    put_creep(world, CreepKind::normal, {27, 0});
    int flips = 0;
    sell(world, shut);
    step_until(world, [&] {
        if (!world.tower_at(shut) && build(world, open, TowerKind::gun) == TD_REFUSAL_NONE) {
            std::swap(shut, open);
            sell(world, shut);
            ++flips;
        }
        return world.state.creeps.empty();
    });
    EXPECT_GT(flips, 1);
    EXPECT_LT(flips, 20);
    EXPECT_EQ(world.state.leaks, 1);
}

}  // namespace
}  // namespace quatd::td::test
