// What only some creeps and towers do.

#include "consistency.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

constexpr Cell kPost{8, 0};

TEST(Splitter, LeavesItsChildrenWhereItFellAndPaysOnce) {
    World world = start(kField);
    must_build(world, kPost, TowerKind::sniper);
    Creep& parent = put_creep(world, CreepKind::splitter, {7, 1}, 13'000);
    parent.health = 1;
    parent.bounty = 9;
    parent.lives = spec_of(CreepKind::splitter).lives;
    step_until_event(world, TD_EVENT_SPLIT);
    check_consistency(world);

    const CreepSpec& spec = spec_of(CreepKind::splitter);
    const Event split = first_event(world, TD_EVENT_SPLIT);
    EXPECT_EQ(split.amount, spec.extras.split_count);
    ASSERT_EQ(std::ssize(world.state.creeps), split.amount);
    for (const Creep& child : world.state.creeps) {
        EXPECT_EQ(std::tuple(child.kind, child.bounty, child.lives),
                  std::tuple(CreepKind::swarm, 0, 1));
        EXPECT_EQ(child.health, 13'000 * spec_of(child.kind).health_percent / spec.health_percent);
        EXPECT_TRUE(within(child.position, split.position, 2 * kMaxOffset));
    }
    EXPECT_EQ(world.state.gold, 5000 - level_of(TowerKind::sniper, 1).cost + 9);
}

TEST(Splitter, ItsChildrenDoNotDisturbTheTurnsOfTheSpawns) {
    for (const char* map : {"S.E\nS..\n", "S.E\nS..\nS..\nS..\n"}) {
        World world = start(map);
        const auto spawns = static_cast<std::int32_t>(world.state.map.spawns.size());
        for (std::int32_t turn = 0; turn < 2 * spawns; ++turn) {
            world.state.creeps.clear();
            Creep& creep = enter(world, {CreepKind::splitter, 1, 10, 0});
            EXPECT_EQ(creep.spawn, turn % spawns);
            creep.killed = true;
            split_the_killed(world);
        }
    }
}

TEST(Splitter, OneThatLeaksCostsAsMuchAsItsChildrenAndLeavesNone) {
    World world = start(kField);
    enter(world, {CreepKind::splitter, 1, 10, 0});
    step_until_event(world, TD_EVENT_LEAK);
    EXPECT_TRUE(world.state.creeps.empty());
    EXPECT_EQ(world.state.lives, kDefaultLives - spec_of(CreepKind::splitter).extras.split_count);
}

TEST(Healer, HealsOtherWalkersNearItOnceASecondWithoutAddingUp) {
    World world = start(kField);
    put_creep(world, CreepKind::healer, {3, 1}, 1000).health = 500;
    put_creep(world, CreepKind::normal, {3, 1}).health = 500;
    put_creep(world, CreepKind::normal, {3, 1}, 510).health = 500;
    put_creep(world, CreepKind::normal, {10, 1}).health = 500;
    put_creep(world, CreepKind::flying, {3, 1}).health = 500;
    const std::int32_t dose = percent_of(1000, spec_of(CreepKind::healer).extras.heal_percent);
    const auto healths = [&] {
        std::vector<std::int32_t> all;
        std::ranges::transform(world.state.creeps, std::back_inserter(all), &Creep::health);
        return all;
    };
    step(world, TD_TICKS_PER_SECOND);
    EXPECT_EQ(healths(), (std::vector{500, 500 + dose, 510, 500, 500}));
    EXPECT_EQ(first_event(world, TD_EVENT_HEALED).amount, dose + 10);

    put_creep(world, CreepKind::healer, {5, 1}, 1000);
    step(world, TD_TICKS_PER_SECOND);
    EXPECT_EQ(healths(), (std::vector{500 + dose, 500 + 2 * dose, 510, 500, 500, 1000}));
}

TEST(Healer, FrostStopsIt) {
    const auto heals = [](TowerKind kind) {
        World world = start(kField);
        must_build(world, kPost, kind);
        put_creep(world, CreepKind::healer, {7, 1});
        put_creep(world, CreepKind::boss, {7, 1}).health = 5000;
        step(world, 30);
        world.events.clear();
        step(world, 2 * TD_TICKS_PER_SECOND);
        return std::ranges::count(world.events, TD_EVENT_HEALED, &Event::kind);
    };
    EXPECT_EQ(heals(TowerKind::gun), 2);
    EXPECT_EQ(heals(TowerKind::frost), 0);
}

TEST(Beacon, TheBestBoostInRangeCountsAndIsCreditedToItsGiver) {
    World world = start(kField);
    must_build(world, kPost, TowerKind::sniper);
    must_build(world, {7, 0}, TowerKind::beacon);
    must_raise(world, {10, 0}, TowerKind::beacon, 2);
    must_raise(world, {11, 0}, TowerKind::beacon, 3);
    put_creep(world, CreepKind::normal, {7, 1});
    step(world, 30);
    const std::int32_t plain = level_of(TowerKind::sniper, 1).damage;
    const std::int32_t added =
        (plain * level_of(TowerKind::beacon, 2).extras.boost_percent + 50) / 100;
    EXPECT_EQ(kTough - world.state.creeps[0].health, plain + added);
    EXPECT_EQ(world.tower_at(kPost)->damage_dealt, plain + added);
    EXPECT_NEAR(static_cast<double>(world.tower_at({10, 0})->damage_dealt), added, 1);
    EXPECT_EQ(world.tower_at({7, 0})->damage_dealt, 0);
    EXPECT_EQ(std::ranges::count(world.events, TD_EVENT_SHOT, &Event::kind), 1);

    sell(world, {10, 0});
    EXPECT_EQ(world.tower_at(kPost)->boost_percent,
              level_of(TowerKind::beacon, 1).extras.boost_percent);
}

TEST(Beacon, TheWeakestAddsDamageToTheWeakestTowers) {
    for (const TowerKind kind : {TowerKind::gun, TowerKind::frost}) {
        World world = start(kField);
        must_build(world, kPost, kind);
        must_build(world, {7, 0}, TowerKind::beacon);
        const Creep& creep = put_creep(world, CreepKind::normal, {7, 1});
        step_until_event(world, TD_EVENT_HIT);
        EXPECT_EQ(kTough - creep.health, level_of(kind, 1).damage + 1);
        EXPECT_EQ(world.tower_at({7, 0})->damage_dealt, 1);
    }
}

TEST(Beacon, ARadarLetsATowerFireSooner) {
    const auto first_shot_cells = [](Branch branch) {
        World world = start(kField);
        must_build(world, kPost);
        must_raise(world, {9, 0}, TowerKind::beacon, TD_TOWER_LEVELS, branch);
        const Creep& creep = put_creep(world, CreepKind::normal, {0, 1});
        step_until_event(world, TD_EVENT_SHOT);
        return in_cells(distance(creep.position, centre(kPost)));
    };
    EXPECT_NEAR(first_shot_cells(Branch::b) - first_shot_cells(Branch::a),
                final_of(TowerKind::beacon, Branch::b).level.extras.range_boost_tenths / 10.0,
                0.05);
}

TEST(Shatter, WhatItHitsTakesMoreDamageForAWhile) {
    World world = start(kField);
    must_raise(world, kPost, TowerKind::frost, TD_TOWER_LEVELS, Branch::b);
    const Creep& creep = put_creep(world, CreepKind::normal, {7, 1});
    const TowerLevel& shatter = level_of(*world.tower_at(kPost));
    step_until_event(world, TD_EVENT_HIT);
    step_until_event(world, TD_EVENT_HIT);
    EXPECT_EQ(kTough - creep.health,
              shatter.damage + percent_of(shatter.damage, 100 + shatter.extras.brittle_percent));
    sell(world, kPost);
    EXPECT_EQ(step_until(world, [&] { return creep.brittle_percent == 0; }), kSlowTicks);
}

TEST(DamageDealt, CountsOnlyTheHealthThatWasThere) {
    World world = start(kField);
    must_build(world, kPost, TowerKind::sniper);
    put_creep(world, CreepKind::normal, {7, 1}, 3);
    step_until_event(world, TD_EVENT_KILL);
    EXPECT_EQ(world.tower_at(kPost)->damage_dealt, 3);
    EXPECT_EQ(world.tower_at(kPost)->kills, 1);
}

}  // namespace
}  // namespace quatd::td::test
