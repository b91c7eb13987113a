// The tables, numbers and examples of docs/rules.md and docs/maps.md say what the rules do.

#include <gmock/gmock.h>

#include <iomanip>
#include <utility>

#include "builtin_maps.hpp"
#include "pages.hpp"
#include "save.hpp"
#include "save_fields.hpp"

namespace quatd::td::test {
namespace {

// One cell: the values with slashes between them, or one if all are equal, or none for zero.
std::string cell(std::vector<std::int32_t> values, double unit = 1) {
    values.erase(std::ranges::unique(values).begin(), values.end());
    std::ostringstream text;
    for (const char* separator = " "; const std::int32_t value : values) {
        if (value != 0) {
            text << std::exchange(separator, " / ") << std::setprecision(unit == 1 ? 9 : 3)
                 << value / unit;
        }
    }
    return text.str() + " |";
}

std::string cells_of(std::span<const TowerLevel> levels) {
    const auto column = [&](std::int32_t TowerLevel::* member, double unit) {
        std::vector<std::int32_t> values;
        std::ranges::transform(levels, std::back_inserter(values), member);
        return cell(values, unit);
    };
    constexpr std::array reaches{" nothing |", " walkers |", " flyers |", " all |"};
    return reaches.at(index_of(levels[0].reach)) + column(&TowerLevel::cost, 1) +
           column(&TowerLevel::damage, 1) + column(&TowerLevel::reload_ticks, TD_TICKS_PER_SECOND) +
           column(&TowerLevel::range_tenths, 10) + column(&TowerLevel::splash_tenths, 10);
}

TEST(Manual, HasATrueRowForEachTowerCreepAndDifficulty) {
    const std::string manual = read_page("rules.md");
    const auto expect_row = [&](const std::string& name, const std::string& cells) {
        EXPECT_NE(manual.find(name + " |" + cells), std::string::npos) << name << " |" << cells;
    };
    for (const TowerSpec& tower : kTowers) {
        expect_row(tower.label.name, cells_of(tower.levels));
        for (const FinalUpgrade& upgrade : tower.finals) {
            expect_row(upgrade.label.name, cells_of({&upgrade.level, 1}));
        }
    }
    for (const CreepSpec& creep : kCreeps) {
        expect_row(creep.label.name,
                   cell({creep.health_percent}) + cell({creep.weight_percent}, 100) +
                       cell({creep.speed_tenths}, 10) + cell({creep.armour_percent}) +
                       cell({creep.lives}) + cell({creep.first_wave}));
    }
    for (std::size_t i = 0; const char* name : {"Easy", "Normal", "Hard", "Expert"}) {
        const auto [health, growth, score] = kDifficulties.at(i++);
        expect_row(name,
                   cell({health}) + cell({health + (kWaveCount - 1) * growth}) + cell({score}));
    }
}

// Expects the page to hold these parts in a row, wherever its lines break.
void expect_text(std::string_view name, const auto&... parts) {
    std::string page = read_page(name);
    std::ranges::replace(page, '\n', ' ');
    std::ostringstream text;
    (text << ... << parts);
    EXPECT_NE(page.find(text.str()), std::string::npos) << name << " lacks: " << text.str();
}

TEST(Manual, GivesTheTrueNumbersInItsSentences) {
    using enum TowerKind;
    const auto says = [](const auto&... parts) { expect_text("rules.md", parts...); };
    const auto seconds = [](std::int32_t ticks) { return ticks / double{TD_TICKS_PER_SECOND}; };
    const auto of = [](TowerKind kind, std::int32_t level, Branch branch = Branch::a) {
        return level_of(kind, level, branch).extras;
    };
    says("Survive ", kWaveCount, " waves");
    says("Slows by ", of(frost, 1).slow_percent, " / ", of(frost, 2).slow_percent, " / ",
         of(frost, 3).slow_percent, "% for ", seconds(kSlowTicks), " s.");
    says("Slows by ", of(frost, 4).slow_percent, "%.");
    says("Slows by ", of(frost, 4, Branch::b).slow_percent, "%, and the creep takes ",
         of(frost, 4, Branch::b).brittle_percent, "% more");
    says("deal ", of(beacon, 1).boost_percent, " / ", of(beacon, 2).boost_percent, " / ",
         of(beacon, 3).boost_percent, "% more.");
    says("deal ", of(beacon, 4).boost_percent, "% more.");
    says("deal ", of(beacon, 4, Branch::b).boost_percent, "% more and reach ",
         of(beacon, 4, Branch::b).range_boost_tenths / 10.0, " further.");
    says("leaves ", spec_of(CreepKind::splitter).extras.split_count, " swarm creeps");
    says("within ", spec_of(CreepKind::healer).extras.heal_range_tenths / 10.0, " cells");
    says(spec_of(CreepKind::healer).extras.heal_percent, "% of its own full health");
    says("and ", kRefundPercent, "% afterwards");
    says("for ", seconds(kSaleTicks), " s, plus ", seconds(kRepeatedSaleTicks), " s for each");
    says("plus ", kFreeDetourTenths / 10.0, " cells");
    says("runs at ", kTurnedBackSpeedTenths / 10.0, " cells a second");
    says("and ", kRunCountedPercent, "% of the distance");
    says("starts ", seconds(kBreakTicks), " s after");
    says("as much as ", wave_budget(0), " + N normal creeps, and at most ", wave_budget(1000));
    says("pays ", wave_pay(0), " + ", wave_pay(3) - wave_pay(2), " × N gold");
    says("bounty is ", wave_bounty(1), " gold in wave 1 and ", wave_bounty(30), " in wave 30");
    says("from ", kWaveHealth.front(), " in wave 1 to ", kWaveHealth.back(), " in wave 30");
    says("scores ", kScorePerGold, ", and a win adds ", kScorePerLife, " for each life");
    says("grows by ", kEndlessGrowthPercent, "% with each wave");
    says("limit of ", TD_MAX_SAVE_BYTES >> 20, " MB");
}

TEST(Manual, GivesTheTrueLimitsOfAMapAndEachBuiltInOne) {
    const auto says = [](const auto&... parts) { expect_text("maps.md", parts...); };
    says("up to ", TD_MAX_MAP_SIDE_CELLS, " × ", TD_MAX_MAP_SIDE_CELLS, " cells, 1 to ",
         TD_MAX_SPAWNS, " spawns");
    says("up to ", TD_MAX_MAP_BYTES / 1024, " KB");
    says("up to ", TD_MAX_MAP_NAME_BYTES, " bytes | ", Map().name, " |");
    for (const auto& [setting, usual] :
         {std::pair{"gold", kDefaultGold}, {"lives", kDefaultLives}}) {
        const std::string text = setting + std::string(": x");
        const std::string error = failure_of(TD_ERROR_MAP, [&] { read_map(text); });
        const std::size_t range = error.find("from ") + 5;
        says("`", setting, "` | ", error.substr(range, error.find(',') - range),
             ", in plain digits | ", usual, " |");
    }
    for (const BuiltinMap& builtin : builtin_maps()) {
        const Map map = read_map(builtin.text);
        says("| ", map.name, " |");
        says("They are ", map.width, " × ", map.height);
    }
}

TEST(Manual, ItsExampleSaveOpensAndPlays) {
    const std::vector<std::string> blocks = code_blocks(read_page("rules.md"));
    ASSERT_EQ(blocks.size(), 3U) << "a new block needs a test";
    EXPECT_THAT(blocks[0], testing::HasSubstr("\"version\": " + std::to_string(kSaveVersion)));
    World world = read_save(blocks[0]);
    EXPECT_NE(world.tower_at({1, 0}), nullptr);
    EXPECT_EQ(call_wave(world), TD_REFUSAL_NONE);
    step_until_event(world, TD_EVENT_KILL);
}

// Running them needs Clang and minutes.
TEST(Manual, ItsFuzzingCommandsNameATargetAndFoldersThatExist) {
    std::istringstream commands(code_blocks(read_page("rules.md")).at(2));
    std::vector<std::string> named;
    for (std::string word; commands >> word;) {
        if (word == "--target" && commands >> word) {
            EXPECT_THAT(read_file("CMakeLists.txt"),
                        testing::HasSubstr("add_executable(" + word + " "));
            named.push_back(word);
        } else if (word.find('/') != std::string::npos && !word.starts_with("artifacts/")) {
            EXPECT_TRUE(std::filesystem::is_directory("../../../" + word)) << word;
            named.push_back(word);
        }
    }
    EXPECT_EQ(named.size(), 3U);
}

}  // namespace
}  // namespace quatd::td::test
