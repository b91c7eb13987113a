// Whole games by the bot on every built-in map. The table in docs/rules.md says which, and how they
// must end.

#include "bot/bot.hpp"
#include "builtin_maps.hpp"
#include "options.hpp"
#include "pages.hpp"

namespace quatd::td::test {
namespace {

constexpr auto kSeeds = std::to_array<std::uint64_t>({1, 2, 20270102});

class Balance : public testing::TestWithParam<std::size_t> {
protected:
    static World play(const cli::BotOptions& options, std::uint64_t seed) {
        World world = start(builtin_maps()[GetParam()].text, options.difficulty, seed);
        autoplay(world, options.style, INT32_MAX);
        return world;
    }

    static void expect_little_gain(const cli::BotOptions& juggling, std::uint64_t seed) {
        cli::BotOptions plain = juggling;
        plain.style.layout = Layout::one_wall;
        const World juggled = play(juggling, seed);
        EXPECT_LE(juggled.state.wave, play(plain, seed).state.wave + 2) << "seed " << seed;
        EXPECT_GT(std::ranges::count(juggled.events, TD_EVENT_TURNED_BACK, &Event::kind), 0)
            << "it never juggled, with seed " << seed;
    }

    static void expect(const std::string& command, std::span<const std::uint64_t> seeds,
                       const std::string& must) {
        SCOPED_TRACE(command + " must" + must);
        const cli::BotOptions options = cli::read_bot_options(split(command, ' '));
        const auto wins = [&](std::uint64_t seed) {
            return play(options, seed).state.outcome == Outcome::won;
        };
        if (must == " win " || must == " lose ") {
            for (const std::uint64_t seed : seeds) {
                EXPECT_EQ(wins(seed), must == " win ") << "seed " << seed;
            }
        } else if (must == " win at least once ") {
            EXPECT_TRUE(std::ranges::any_of(seeds, wins));
        } else if (must == " win at most once ") {
            EXPECT_LE(std::ranges::count_if(seeds, wins), 1);
        } else {
            ASSERT_EQ(must, " last at most two waves longer than with `--one-wall` ");
            for (const std::uint64_t seed : seeds) {
                expect_little_gain(options, seed);
            }
        }
    }
};

TEST_P(Balance, TheBotDoesWhatTheManualSaysItMust) {
    const std::vector<Row> rows = table_rows(read_page("rules.md"), "`tdsim bot MAP` with");
    EXPECT_GE(rows.size(), 13U);
    for (const Row& row : rows) {
        const std::string command = code_spans(row.at(0)).at(0);
        const auto seeds = std::span(kSeeds).first(std::stoul(row.at(1)));
        if (const auto blank = command.find("TOWER"); blank != std::string::npos) {
            for (const TowerSpec& tower : kTowers) {
                expect(command.substr(0, blank).append(tower.key), seeds, row.at(2));
            }
        } else {
            expect(command, seeds, row.at(2));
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
