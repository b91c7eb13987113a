#include <set>

#include "bot/bot.hpp"
#include "builtin_maps.hpp"
#include "consistency.hpp"
#include "hash.hpp"
#include "random_player.hpp"
#include "save.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

constexpr std::string_view kCramped =
    "gold: 1500\nlives: 10000\n"
    "S.....#.....\n"
    "..#.......=E\n"
    "......#.....\n"
    "...==.....#.\n"
    "S.....#.....\n";

// A lane can be shut at both ends with creeps inside.
constexpr std::string_view kTwoLanes =
    "gold: 1500\nlives: 10000\n"
    "S=............=E\n"
    "#=############=#\n"
    "#=............=#\n";

World random_game(std::uint64_t seed) {
    World world = start(kCramped, Difficulty::hard, seed);
    Random random{seed};
    for (int turn = 0; turn < 1500; ++turn) {
        play_at_random(world, random);
    }
    return world;
}

// These two hashes must be the same from every compiler and platform. A change to the rules, the
// balance or the bot changes them; then pin the new ones.
TEST(Determinism, RandomCommandsGiveThePinnedHash) {
    EXPECT_EQ(to_hex(state_hash(random_game(2).state)), "0eca7c7b4fa1bf99");
}

TEST(Determinism, TheBotGivesThePinnedHash) {
    World world = start(builtin_maps()[1].text);
    autoplay(world, {}, 30'000);
    EXPECT_EQ(to_hex(state_hash(world.state)), "b9c50ca386673e1e");
}

TEST(Determinism, TheSizeOfAStepAndPreviewsMakeNoDifference) {
    World at_once = random_game(3);
    World by_ticks = at_once;
    step(at_once, 900);
    for (std::int32_t tick = 0; tick < 900; ++tick) {
        check_build(by_ticks, {tick % 12, tick % 5}, TowerKind::gun);
        step(by_ticks, 1);
    }
    EXPECT_EQ(write_save(by_ticks.state), write_save(at_once.state));
}

TEST(Determinism, AGameLoadedAgainAndAgainGoesOnAsTheOriginalDoes) {
    World original = start(kCramped);
    World reloaded = original;
    Random first{5};
    Random second = first;
    for (int turn = 0; turn < 3000; ++turn) {
        if (turn % 15 == 0) {
            ASSERT_EQ(state_hash(reloaded.state), state_hash(original.state)) << turn;
            reloaded = read_save(write_save(reloaded.state));
            original.undo_steps.clear();
        }
        ASSERT_EQ(play_at_random(reloaded, second), play_at_random(original, first)) << turn;
    }
    EXPECT_GT(original.state.wave, 20);
}

TEST(Invariants, HoldUnderRandomCommands) {
    std::set<td_refusal> answers;
    std::uint64_t seed = 0;
    const auto play = [&](std::string_view map, int games, int turns) {
        for (int game = 0; game < games; ++game, ++seed) {
            World world = start(map, static_cast<Difficulty>(game % 4), seed);
            add_practice_creeps(world, CreepKind::armoured, 3, kTough);
            Random random{seed};
            for (int turn = 0; turn < turns; ++turn) {
                answers.insert(play_at_random(world, random));
                ASSERT_NO_THROW(check_consistency(world)) << "seed " << seed << ", turn " << turn;
            }
        }
    };
    play(kCramped, 3, 3000);
    for (const BuiltinMap& map : builtin_maps()) {
        play(map.text, 3, 3000);
    }
    // Many openings, since a creep can be walled in only before a lane fills with towers.
    play(kTwoLanes, 200, 30);
    for (td_refusal refusal = 0; refusal < TD_REFUSAL_COUNT; ++refusal) {
        EXPECT_TRUE(answers.contains(refusal)) << "the play never met refusal " << refusal;
    }
}

}  // namespace
}  // namespace quatd::td::test
