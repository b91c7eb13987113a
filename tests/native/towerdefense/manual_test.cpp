// The tables of docs/rules.md say what the rules do.

#include <iomanip>
#include <utility>

#include "scenes.hpp"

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
    const std::string manual = read_file("../../../docs/rules.md");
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

}  // namespace
}  // namespace quatd::td::test
