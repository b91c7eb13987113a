// Whole games by the bot, on every built-in map and several seeds. docs/rules.md lists the
// promises.

#include "bot/bot.hpp"
#include "builtin_maps.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

using enum TowerKind;

constexpr auto kSeeds = std::to_array<std::uint64_t>({1, 2, 20270102});

class Balance : public testing::TestWithParam<std::size_t> {
protected:
    static World game(Difficulty difficulty, std::uint64_t seed) {
        return start(builtin_maps()[GetParam()].text, difficulty, seed);
    }

    static Outcome outcome(Difficulty difficulty, std::uint64_t seed, const BotStyle& style) {
        World world = game(difficulty, seed);
        autoplay(world, style, INT32_MAX);
        return world.state.outcome;
    }
};

TEST_P(Balance, TheAdaptiveBotWinsHard) {
    for (const std::uint64_t seed : kSeeds) {
        EXPECT_EQ(outcome(Difficulty::hard, seed, {}), Outcome::won) << "seed " << seed;
    }
}

TEST_P(Balance, ExpertCanBeWon) {
    EXPECT_TRUE(std::ranges::any_of(kSeeds, [](std::uint64_t seed) {
        return outcome(Difficulty::expert, seed, {}) == Outcome::won;
    }));
}

TEST_P(Balance, AFixedZigzagThatRushesLosesHardWithAnyMix) {
    for (const auto& mix :
         std::vector<std::vector<TowerKind>>{{},
                                             {gun, cannon, flak},
                                             {cannon, sniper, flak, frost, gun},
                                             {cannon, flak, cannon, frost, sniper, gun},
                                             {sniper, flak, beacon, frost, gun}}) {
        for (const std::uint64_t seed : kSeeds) {
            EXPECT_EQ(outcome(Difficulty::hard, seed,
                              {.layout = Layout::zigzag, .rushes = true, .only = mix}),
                      Outcome::lost)
                << "seed " << seed << ", a mix of " << mix.size();
        }
    }
}

// This also shows that the zigzag loses Hard for no fault of the bot's.
TEST_P(Balance, EasyForgivesARushAndTheLackOfAMaze) {
    EXPECT_EQ(outcome(Difficulty::easy, 1, {.layout = Layout::zigzag, .rushes = true}),
              Outcome::won);
    EXPECT_EQ(outcome(Difficulty::easy, 1, {.layout = Layout::none}), Outcome::won);
}

TEST_P(Balance, TheAdaptiveBotWithoutAMazeMostlyLosesHard) {
    EXPECT_LE(std::ranges::count_if(kSeeds,
                                    [](std::uint64_t seed) {
                                        return outcome(Difficulty::hard, seed,
                                                       {.layout = Layout::none}) == Outcome::won;
                                    }),
              1);
}

TEST_P(Balance, AZigzagOfOneKindOfTowerLosesNormal) {
    for (const TowerSpec& tower : kTowers) {
        EXPECT_EQ(outcome(Difficulty::normal, 1, {.layout = Layout::zigzag, .only = {tower.kind}}),
                  Outcome::lost)
            << tower.key;
    }
}

TEST_P(Balance, JugglingGainsAtMostTwoWaves) {
    for (const Difficulty difficulty : {Difficulty::normal, Difficulty::hard}) {
        for (const std::uint64_t seed : kSeeds) {
            const auto play = [&](Layout layout) {
                World world = game(difficulty, seed);
                autoplay(world, {layout, false, true, {cannon, flak, sniper, frost, gun}},
                         INT32_MAX);
                return world;
            };
            const World juggled = play(Layout::juggling);
            EXPECT_LE(juggled.state.wave, play(Layout::one_wall).state.wave + 2) << "seed " << seed;
            EXPECT_GT(std::ranges::count(juggled.events, TD_EVENT_TURNED_BACK, &Event::kind), 0)
                << "it never juggled, with seed " << seed;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(BuiltInMaps, Balance,
                         testing::Range<std::size_t>(0, builtin_maps().size()),
                         [](const auto& map) {
                             return std::string(builtin_maps()[map.param].file_stem);
                         });

TEST(Bot, EveryStyleCopesWithMapsThatLeaveItNoRoom) {
    for (const std::string_view map :
         {"SE", "S.E", "gold: 0\nS..\n..E", "E.S.S\n.....", "S\n.\nE"}) {
        for (const Layout layout :
             {Layout::planned, Layout::none, Layout::zigzag, Layout::one_wall, Layout::juggling}) {
            World world = start(map, Difficulty::expert);
            autoplay(world, {.layout = layout, .rushes = true, .endless = true}, 200'000);
            EXPECT_EQ(world.state.outcome, Outcome::lost) << map;
        }
    }
}

}  // namespace
}  // namespace quatd::td::test
