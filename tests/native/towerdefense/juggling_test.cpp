#include "save.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

// Two lanes of equal length, each with a gate just before the exit, and guns between them.
constexpr std::string_view kLanes =
    "gold: 5000\n"
    "=====================.=\n"
    "S....................#E\n"
    "=====================.=\n";
constexpr Cell kTopGate{21, 0};
constexpr Cell kBottomGate{21, 2};

World with_divider() {
    World world = start(kLanes);
    for (std::int32_t x = 1; x <= 20; ++x) {
        must_build(world, {x, 1});
    }
    return world;
}

std::int64_t damage_until_it_leaks(World& world) {
    step_until(world, [&] { return world.state.creeps.empty(); });
    std::int64_t damage = 0;
    for (const Tower& tower : world.state.towers) {
        damage += tower.damage_dealt;
    }
    return damage;
}

TEST(TurningBack, ACreepSentOverTheSameGroundTakesNoMoreDamage) {
    World left_alone = with_divider();
    add_practice_creeps(left_alone, CreepKind::normal, 1, kTough);
    World turned = left_alone;
    const Creep& creep = turned.state.creeps[0];
    step_until(turned, [&] { return creep.to.x == 18; });
    must_build(turned, creep.to.y == 0 ? kTopGate : kBottomGate);
    EXPECT_TRUE(is_turned_back(turned, creep));

    turned.events.clear();
    const std::int32_t health = creep.health;
    step(turned, 60);
    EXPECT_EQ(creep.health, health);
    EXPECT_EQ(std::ranges::count(turned.events, TD_EVENT_SHOT, &Event::kind), 0);
    EXPECT_EQ(std::ranges::count(turned.events, TD_EVENT_TURNED_BACK, &Event::kind), 1);
    EXPECT_NEAR(
        in_cells(std::int64_t{distance(creep.position, creep.previous)} * TD_TICKS_PER_SECOND),
        kTurnedBackSpeedTenths / 10.0, 0.1);
    EXPECT_LE(damage_until_it_leaks(turned), damage_until_it_leaks(left_alone));
}

TEST(TurningBack, ALoadedGameDoesNotAnnounceTheSameRunAgain) {
    World world = with_divider();
    add_practice_creeps(world, CreepKind::normal, 1, kTough);
    const Creep& creep = world.state.creeps[0];
    step_until(world, [&] { return creep.to.x == 18; });
    must_build(world, creep.to.y == 0 ? kTopGate : kBottomGate);
    step_until_event(world, TD_EVENT_TURNED_BACK);

    World loaded = read_save(write_save(world.state));
    step(loaded, 1);
    EXPECT_TRUE(is_turned_back(loaded, loaded.state.creeps[0]));
    EXPECT_EQ(std::ranges::count(loaded.events, TD_EVENT_TURNED_BACK, &Event::kind), 0);
}

void build_wall(World& world, std::int32_t x, std::int32_t first_y) {
    for (std::int32_t y = first_y; y < first_y + 11; ++y) {
        must_build(world, {x, y});
    }
}

World with_a_creep_past_a_wall() {
    std::string open = "gold: 5000\nS" + std::string(18, '.') + "E\n";
    for (int row = 0; row < 11; ++row) {
        open += std::string(20, '.') + "\n";
    }
    World world = start(open);
    build_wall(world, 2, 0);
    add_practice_creeps(world, CreepKind::normal, 1, kTough);
    step_until(world, [&] { return world.state.creeps[0].to.x == 3; });
    return world;
}

TEST(TurningBack, AfterAShortCutBehindItALongerMazeAheadTurnsACreep) {
    World world = with_a_creep_past_a_wall();
    sell(world, {2, 0});
    step_until_event(world, TD_EVENT_SOLD);
    build_wall(world, 14, 1);
    build_wall(world, 16, 0);
    EXPECT_TRUE(is_turned_back(world, world.state.creeps[0]));
}

TEST(TurningBack, ALongerMazeAheadOrAShorterOneBehindTurnsNobody) {
    World world = with_a_creep_past_a_wall();
    const Creep& creep = world.state.creeps[0];
    const std::int32_t before = route_left(world, creep);
    build_wall(world, 10, 1);
    build_wall(world, 14, 0);
    EXPECT_GT(route_left(world, creep), before + 15 * kCellLength);
    step(world, 1);
    sell(world, {2, 0});
    step_until(world, [&] { return world.state.creeps.empty(); });
    EXPECT_EQ(std::ranges::count(world.events, TD_EVENT_TURNED_BACK, &Event::kind), 0);
}

TEST(TurningBack, AfterAShortDetourTheCreepCanBeShotAgain) {
    World world = with_divider();
    add_practice_creeps(world, CreepKind::normal, 1, kTough);
    const Creep& creep = world.state.creeps[0];
    step_until(world, [&] { return creep.to.x == 3; });
    must_build(world, creep.to.y == 0 ? kTopGate : kBottomGate);
    ASSERT_TRUE(is_turned_back(world, creep));
    EXPECT_LT(step_until(world, [&] { return !is_turned_back(world, creep); }), 60);
    const std::int32_t health = creep.health;
    step(world, 120);
    EXPECT_LT(creep.health, health);
}

}  // namespace
}  // namespace quatd::td::test
