#include "scenes.hpp"

namespace quatd::td::test {
namespace {

constexpr Cell kSite{8, 0};

World field_with(TowerKind kind) {
    World world = start(kField);
    must_build(world, kSite, kind);
    return world;
}

std::int32_t damage_taken(const World& world, std::size_t creep) {
    return kTough - world.state.creeps.at(creep).health;
}

std::int32_t first_hit(TowerKind tower, CreepKind creep) {
    World world = field_with(tower);
    put_creep(world, creep, {7, 1});
    step(world, 25);
    return damage_taken(world, 0);
}

TEST(Combat, EachTowerHitsOnlyWhatItCanReach) {
    using enum TowerKind;
    for (const TowerKind tower : {gun, cannon, frost, sniper, flak}) {
        const std::int32_t damage = level_of(tower, 1).damage;
        EXPECT_EQ(first_hit(tower, CreepKind::normal), tower == flak ? 0 : damage);
        EXPECT_EQ(first_hit(tower, CreepKind::flying),
                  tower == cannon || tower == sniper ? 0 : damage);
    }
}

TEST(Combat, ArmourBluntsAllButTheSniper) {
    EXPECT_EQ(first_hit(TowerKind::cannon, CreepKind::armoured),
              level_of(TowerKind::cannon, 1).damage *
                  (100 - spec_of(CreepKind::armoured).armour_percent) / 100);
    EXPECT_EQ(first_hit(TowerKind::sniper, CreepKind::armoured),
              level_of(TowerKind::sniper, 1).damage);
}

TEST(Combat, ATowerFiresOnTheTickThatACreepComesInRangeThenAtItsRate) {
    World world = field_with(TowerKind::gun);
    const Creep& creep = put_creep(world, CreepKind::normal, {0, 1});
    const TowerLevel& gun = level_of(TowerKind::gun, 1);
    step_until_event(world, TD_EVENT_SHOT);
    EXPECT_TRUE(within(creep.position, centre(kSite), from_tenths(gun.range_tenths)));
    EXPECT_FALSE(within(creep.previous, centre(kSite), from_tenths(gun.range_tenths)));
    EXPECT_EQ(step_until_event(world, TD_EVENT_SHOT), gun.reload_ticks);
}

TEST(Combat, ATurretFollowsItsTargetBetweenShots) {
    World world = field_with(TowerKind::sniper);
    const Creep& creep = put_creep(world, CreepKind::normal, {7, 1});
    step(world, 40);
    EXPECT_EQ(squared_distance(world.tower_at(kSite)->aim, creep.position), 0);
}

TEST(Combat, ABlastHitsNearbyWalkersOnly) {
    World world = field_with(TowerKind::cannon);
    put_creep(world, CreepKind::normal, {8, 1});
    put_creep(world, CreepKind::normal, {7, 1});
    put_creep(world, CreepKind::normal, {6, 1});
    put_creep(world, CreepKind::flying, {8, 1});
    step_until_event(world, TD_EVENT_HIT);
    EXPECT_EQ(damage_taken(world, 0), level_of(TowerKind::cannon, 1).damage);
    EXPECT_EQ(damage_taken(world, 1), level_of(TowerKind::cannon, 1).damage);
    EXPECT_EQ(damage_taken(world, 2), 0);
    EXPECT_EQ(damage_taken(world, 3), 0);
}

TEST(Combat, FrostSlowsForAWhileWithoutAddingUpAndBossesResist) {
    World world = field_with(TowerKind::frost);
    must_build(world, {8, 2}, TowerKind::frost);
    put_creep(world, CreepKind::boss, {8, 1});
    const Creep& creep = put_creep(world, CreepKind::normal, {8, 1});
    const auto stride = [&] { return creep.position.x - creep.previous.x; };
    step(world, 1);
    const std::int32_t full_stride = stride();
    step(world, 20);
    const std::int32_t slow = level_of(TowerKind::frost, 1).extras.slow_percent;
    EXPECT_NEAR(stride(), full_stride * (100 - slow) / 100.0, 1);
    EXPECT_EQ(world.state.creeps.front().slow_percent, slow / 2);
    step_until(world, [&] { return creep.slow_ticks == 0; });
    step(world, 1);
    EXPECT_EQ(stride(), full_stride);
}

TEST(Combat, EachTargetingPicksItsCreep) {
    using enum Targeting;
    for (const auto& [targeting, id] :
         {std::pair{first, 3}, {last, 2}, {strongest, 1}, {nearest, 4}}) {
        World world = field_with(TowerKind::sniper);
        put_creep(world, CreepKind::normal, {10, 1}, 2 * kTough);
        for (const std::int32_t x : {5, 11, 8}) {
            put_creep(world, CreepKind::normal, {x, 1});
        }
        EXPECT_EQ(set_targeting(world, kSite, targeting), TD_REFUSAL_NONE);
        step(world, 1);
        EXPECT_EQ(world.tower_at(kSite)->target, id) << name_of(targeting);
    }
}

TEST(Combat, FirstMeansLeastRouteLeftNotNearestToTheExit) {
    World world = start("S======\n.#####=\nE======");
    must_build(world, {0, 1}, TowerKind::sniper);
    put_creep(world, CreepKind::normal, {0, 0});
    const std::int32_t ahead = put_creep(world, CreepKind::normal, {4, 2}).id;
    step(world, 1);
    EXPECT_EQ(world.tower_at({0, 1})->target, ahead);
}

TEST(Combat, TwoKillingShotsPayOneBounty) {
    World world = field_with(TowerKind::cannon);
    must_build(world, {8, 2}, TowerKind::cannon);
    put_creep(world, CreepKind::normal, {8, 1}, 1).bounty = 7;
    const std::int32_t gold = world.state.gold;
    step(world, 60);
    EXPECT_EQ(std::ranges::count(world.events, TD_EVENT_HIT, &Event::kind), 2);
    EXPECT_EQ(first_event(world, TD_EVENT_KILL).amount, 7);
    EXPECT_EQ(world.state.gold, gold + 7);
    EXPECT_EQ(world.state.score, 7 * kScorePerGold);
    EXPECT_EQ(world.state.kills, 1);
}

TEST(CreepGrid, FindsExactlyTheCreepsWithinTheRadius) {
    World world = start("S..........\n...........\n.....#.....\n...........\n..........E");
    add_practice_creeps(world, CreepKind::normal, 150, 1);
    add_practice_creeps(world, CreepKind::flying, 150, 1);
    world.creep_grid.rebuild(world.state.creeps);
    Random random{3};
    for (int query = 0; query < 300; ++query) {
        const Point point{random.between(0, 11 * kCellLength), random.between(0, 5 * kCellLength)};
        const std::int32_t radius = random.between(0, 7 * kCellLength);
        const bool flyers = query % 2 == 0;
        std::vector<int> visits(world.state.creeps.size());
        world.creep_grid.for_each_within(point, radius, flyers, [&](auto i) { ++visits[i]; });
        for (std::size_t i = 0; const Creep& creep : world.state.creeps) {
            const bool wanted =
                flies(creep.kind) == flyers && within(creep.position, point, radius);
            ASSERT_EQ(visits[i++], wanted ? 1 : 0);
        }
    }
}

}  // namespace
}  // namespace quatd::td::test
