#include <numbers>

#include "consistency.hpp"
#include "save.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

World after_first_wave_has_entered() {
    World world = start(kField);
    call_wave(world);
    step_until(world, [&] { return world.state.entering.empty(); });
    return world;
}

TEST(Waves, TheFirstWaitsForThePlayer) {
    World world = start(kField);
    const std::uint64_t before = state_hash(world.state);
    step(world, INT32_MAX);
    EXPECT_EQ(state_hash(world.state), before);
    EXPECT_EQ(call_wave(world), TD_REFUSAL_NONE);
    EXPECT_EQ(first_event(world, TD_EVENT_WAVE_STARTED).amount, 1);
    EXPECT_EQ(world.state.gold, 5000);
    EXPECT_EQ(call_wave(world), TD_REFUSAL_WAVE_ENTERING);
}

TEST(Waves, TheNextComesByItselfAfterTheBreak) {
    World world = after_first_wave_has_entered();
    EXPECT_EQ(step_until_event(world, TD_EVENT_WAVE_STARTED), kBreakTicks);
    EXPECT_EQ(world.state.gold, 5000 + starting_pay(world.state, 2));
}

TEST(Waves, CallingEarlyPaysForTheTimeGivenUp) {
    World world = after_first_wave_has_entered();
    step(world, kBreakTicks - 10 * kEarlyCallTicksPerGold);
    EXPECT_EQ(early_call_gold(world.state), 10);
    EXPECT_EQ(call_wave(world), TD_REFUSAL_NONE);
    EXPECT_EQ(world.state.gold, 5000 + starting_pay(world.state, 2) + 10);
    EXPECT_EQ(first_event(world, TD_EVENT_WAVE_PAID).amount, starting_pay(world.state, 2) + 10);
}

TEST(Waves, ThirtyWavesBringEveryKindAndWhatWasAnnounced) {
    World world = start("lives: 10000\nSE");
    call_wave(world);
    step_until_event(world, TD_EVENT_WON);
    for (const CreepSpec& spec : kCreeps) {
        const CreepKind kind = spec.kind;
        std::int32_t announced = 0;
        for (std::int32_t wave = 1; wave <= 30; ++wave) {
            for (const Group& group : groups_of(world.state, wave)) {
                announced += group.kind == kind ? group.count : 0;
            }
        }
        EXPECT_GT(announced, 0);
        EXPECT_EQ(announced, std::ranges::count_if(world.events, [&](const Event& event) {
                      return event.kind == TD_EVENT_LEAK && event.creep == kind;
                  }));
    }
    EXPECT_EQ(world.state.wave, 30);
    EXPECT_GT(world.state.score, world.state.lives * kScorePerLife);
}

TEST(Waves, DifficultySetsHealth) {
    const auto health = [](Difficulty difficulty) {
        return groups_of(start(kField, difficulty).state, 12).front().health;
    };
    EXPECT_LT(health(Difficulty::easy), health(Difficulty::normal));
    EXPECT_LT(health(Difficulty::normal), health(Difficulty::hard));
    EXPECT_LT(health(Difficulty::hard), health(Difficulty::expert));
}

// Its last wave is one frail creep, with a gun to kill it.
World about_to_win(std::int32_t lives, Difficulty difficulty = Difficulty::normal) {
    World world = start(kField, difficulty);
    must_build(world, {1, 0});
    world.state.lives = lives;
    world.state.wave = kWaveCount;
    world.state.entering = {{CreepKind::normal, 1, 1, 4}};
    return world;
}

TEST(Winning, StarsFollowTheLivesLeft) {
    for (const auto& [lives, stars] : {std::pair{20, 3}, {19, 2}, {10, 2}, {9, 1}, {1, 1}}) {
        World world = about_to_win(lives);
        EXPECT_EQ(world.state.stars, 0);
        step_until_event(world, TD_EVENT_WON);
        EXPECT_EQ(world.state.stars, stars) << lives << " lives";
    }
}

TEST(Winning, TheScoreGrowsWithTheDifficulty) {
    std::vector<std::int64_t> scores;
    for (const Difficulty difficulty :
         {Difficulty::easy, Difficulty::normal, Difficulty::hard, Difficulty::expert}) {
        World world = about_to_win(2, difficulty);
        step_until_event(world, TD_EVENT_WON);
        scores.push_back(world.state.score);
    }
    EXPECT_EQ(scores, (std::vector<std::int64_t>{1020, 2040, 3060, 4080}));
}

TEST(Endless, GoesOnFromAWinUntilItIsLostAndKeepsItsStars) {
    World world = about_to_win(20);
    EXPECT_EQ(continue_endless(world), TD_REFUSAL_NOT_WON);
    step_until_event(world, TD_EVENT_WON);
    world = read_save(write_save(world.state));
    const std::int64_t winning_score = world.state.score = INT32_MAX;
    EXPECT_EQ(continue_endless(world), TD_REFUSAL_NONE);
    EXPECT_EQ(step_until_event(world, TD_EVENT_WAVE_STARTED), kBreakTicks);
    EXPECT_EQ(world.state.wave, kWaveCount + 1);
    step_until_event(world, TD_EVENT_LOST);
    EXPECT_EQ(std::ranges::count(world.events, TD_EVENT_WON, &Event::kind), 0);
    EXPECT_GT(world.state.score, winning_score);
    EXPECT_EQ(read_save(write_save(world.state)).state.stars, 3);
    EXPECT_EQ(continue_endless(world), TD_REFUSAL_NOT_WON);
}

TEST(Waves, SpawnsTakeTurns) {
    World world = start("S....E....S");
    call_wave(world);
    step_until(world, [&] { return world.state.creeps.size() == 2; });
    EXPECT_LT(world.state.creeps[0].from.x, 5);
    EXPECT_EQ(world.state.creeps[1].from.x, 10);
}

TEST(Waves, LosingTheLastLifeEndsEverything) {
    World world = start("lives: 2\nS=E\n...");
    put_creep(world, CreepKind::boss, {1, 0}).lives = 5;
    step_until_event(world, TD_EVENT_LOST);
    EXPECT_EQ(first_event(world, TD_EVENT_LEAK).amount, 2);
    const std::uint64_t before = state_hash(world.state);
    step(world, 100);
    EXPECT_EQ(build(world, {1, 1}, TowerKind::gun), TD_REFUSAL_GAME_OVER);
    EXPECT_EQ(call_wave(world), TD_REFUSAL_GAME_OVER);
    EXPECT_EQ(sell(world, {1, 1}), TD_REFUSAL_GAME_OVER);
    EXPECT_EQ(state_hash(world.state), before);
}

double cells_travelled(std::string_view map, CreepKind kind) {
    World world = start(map);
    add_practice_creeps(world, kind, 1, 1);
    return step_until_event(world, TD_EVENT_LEAK) * spec_of(kind).speed_tenths / 600.0;
}

TEST(Movement, WalkersKeepTheirSpeedOnDiagonalsAndFlyersIgnoreTheMaze) {
    EXPECT_NEAR(cells_travelled("S...\n....\n....\n...E", CreepKind::fast), 3 * std::numbers::sqrt2,
                0.07);
    EXPECT_NEAR(cells_travelled("S#E\n.#.\n...", CreepKind::normal), 6, 0.04);
    EXPECT_NEAR(cells_travelled("S#E\n.#.\n...", CreepKind::flying), 2, 0.04);
}

TEST(PracticeCreeps, SpreadEvenlyAndCostNothing) {
    World world = start(kField);
    must_build(world, {5, 1});
    add_practice_creeps(world, CreepKind::normal, 100, 1);
    check_consistency(world);
    const double whole = world.maze.route_left({0, 1});
    for (int i = 0; const Creep& creep : world.state.creeps) {
        EXPECT_NEAR(route_left(world, creep), whole * (100 - i++) / 100, 1);
    }
    const std::int32_t gold = world.state.gold;
    step_until(world, [&] { return is_idle(world); });
    EXPECT_GT(world.state.kills, 0);
    EXPECT_GT(world.state.leaks, 0);
    EXPECT_EQ(world.state.gold, gold);
    EXPECT_EQ(world.state.lives, kDefaultLives);
}

TEST(Events, UntakenEventsStayBoundedAndKeepTheNewest) {
    World world = start(kField);
    for (std::int32_t i = 1; i <= 2 * TD_MAX_EVENTS; ++i) {
        world.record({.amount = i});
    }
    EXPECT_LE(std::ssize(world.events), TD_MAX_EVENTS);
    EXPECT_EQ(world.events.back().amount, 2 * TD_MAX_EVENTS);
}

}  // namespace
}  // namespace quatd::td::test
