#include "bot/bot.hpp"
#include "builtin_maps.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

class Balance : public testing::TestWithParam<std::size_t> {
protected:
    static Outcome play(Difficulty difficulty, const BotStyle& style) {
        World world = start(builtin_maps()[GetParam()].text, difficulty);
        autoplay(world, style, 60 * 60 * TD_TICKS_PER_SECOND);
        return world.state.outcome;
    }
};

TEST_P(Balance, AMazeOfMixedTowersWinsOnNormal) {
    EXPECT_EQ(play(Difficulty::normal, {}), Outcome::won);
}

TEST_P(Balance, HardCanBeWon) {
    EXPECT_EQ(play(Difficulty::hard, {}), Outcome::won);
}

INSTANTIATE_TEST_SUITE_P(BuiltInMaps, Balance,
                         testing::Range<std::size_t>(0, builtin_maps().size()),
                         [](const auto& map) {
                             return std::string(builtin_maps()[map.param].file_stem);
                         });

}  // namespace
}  // namespace quatd::td::test
