#include <set>

#include "scenes.hpp"

namespace quatd::td::test {
namespace {

constexpr std::uint64_t kSeedCount = 200;

State state_with(std::uint64_t seed, Difficulty difficulty = Difficulty::normal) {
    return initial_state(read_map("SE"), difficulty, seed);
}

TEST(WavePlan, EachSeedHasItsOwnWavesAtEveryDifficulty) {
    const auto story = [](const State& state) {
        std::string text;
        for (std::int32_t wave = 1; wave <= kWaveCount; ++wave) {
            for (const Group& group : groups_of(state, wave)) {
                text.append(name_of(group.kind)).append(std::to_string(group.count));
            }
        }
        return text;
    };
    std::set<std::string> stories;
    for (std::uint64_t seed = 0; seed < kSeedCount; ++seed) {
        stories.insert(story(state_with(seed)));
    }
    EXPECT_EQ(stories.size(), kSeedCount);
    EXPECT_EQ(story(state_with(UINT64_MAX)), story(state_with(UINT64_MAX, Difficulty::expert)));
}

TEST(WavePlan, EverySeedOffersTheSameGoldAndNearlyTheSameWeightInEachWave) {
    for (std::int32_t wave = 1; wave <= 45; ++wave) {
        std::set<std::int32_t> golds;
        std::set<std::int32_t> weights;
        for (std::uint64_t seed = 0; seed < kSeedCount; ++seed) {
            const State state = state_with(seed);
            std::int32_t gold = starting_pay(state, wave);
            std::int32_t weight = 0;
            for (const Group& group : groups_of(state, wave)) {
                gold += group.count * group.bounty;
                weight += group.count * spec_of(group.kind).weight_percent;
                ASSERT_GE(wave, spec_of(group.kind).first_wave);
            }
            golds.insert(gold);
            weights.insert(weight);
            ASSERT_EQ(groups_of(state, wave)[0].kind == CreepKind::boss, wave % 10 == 0);
        }
        EXPECT_EQ(golds.size(), 1U) << "wave " << wave;
        EXPECT_LT(*weights.rbegin() - *weights.begin(), spec_of(CreepKind::splitter).weight_percent)
            << "wave " << wave;
    }
}

TEST(WavePlan, NoSeedSparesOrSwampsThePlayerWithOneKind) {
    for (std::uint64_t seed = 0; seed < kSeedCount; ++seed) {
        std::array<std::int32_t, kCreeps.size()> weights{};
        std::int32_t total = 0;
        for (std::int32_t wave = 1; wave <= kWaveCount; ++wave) {
            for (const Group& group : groups_of(state_with(seed), wave)) {
                weights[index_of(group.kind)] += group.count * spec_of(group.kind).weight_percent;
                total += group.count * spec_of(group.kind).weight_percent;
            }
        }
        for (const std::int32_t weight : weights) {
            EXPECT_GE(100 * weight / total, 5) << "seed " << seed;
            EXPECT_LE(100 * weight / total, 20) << "seed " << seed;
        }
    }
}

TEST(WavePlan, EndlessWavesGrowAndStayWithinWhatASaveHolds) {
    State state = state_with(7, Difficulty::expert);
    const auto boss_health = [&](std::int32_t wave) { return groups_of(state, wave)[0].health; };
    EXPECT_GT(boss_health(40), 2 * boss_health(30));
    EXPECT_GT(boss_health(90), 2 * boss_health(80));
    state.health_percent = kMaxHealthPercent;
    for (const std::int32_t wave : {31, 199, 5000, TD_MAX_WAVE - 1, TD_MAX_WAVE + 0}) {
        for (const Group& group : groups_of(state, wave)) {
            EXPECT_TRUE(group.health > 0 && group.health <= kMaxAmount) << wave;
            EXPECT_TRUE(group.count > 0 && group.count <= 1000) << wave;
        }
    }
}

}  // namespace
}  // namespace quatd::td::test
