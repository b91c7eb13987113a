// Every tower and every final upgrade has a place where it does the most for its price. The places
// are played out by the rules themselves, so the bot's opinions have no part in this.

#include <map>

#include "scenes.hpp"

namespace quatd::td::test {
namespace {

struct Buy {
    TowerKind kind;
    std::int32_t level;
    Branch branch;

    std::string name() const {
        return (branch == Branch::none ? spec_of(kind).label : final_of(kind, branch).label).name;
    }
};

// What stands beside the site already.
enum class Company { none, gatlings, gatlings_and_blizzard };

struct Place {
    std::vector<CreepKind> creeps;
    std::int32_t health;
    std::int32_t rows_from_road;
    Company company;
};

World field_for(const Place& place, Cell site) {
    const std::string ground = std::string(21, '.') + "\n";
    World world = start("gold: 100000\nlives: 10000\n" + ground + "S" + std::string(19, '=') +
                        "E\n" + ground + ground + ground + ground + ground);
    if (place.company != Company::none) {
        for (const Cell step : {Cell{-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            must_raise(world, site + step, TowerKind::gun, TD_TOWER_LEVELS, Branch::a);
        }
    }
    if (place.company == Company::gatlings_and_blizzard) {
        must_raise(world, {site.x, 0}, TowerKind::frost, TD_TOWER_LEVELS, Branch::a);
    }
    world.state.wave = kWaveCount;
    for (const CreepKind kind : place.creeps) {
        const std::int32_t count = std::max(1200 / spec_of(kind).weight_percent, 1);
        world.state.entering.push_back({kind, count, place.health, 0});
    }
    return world;
}

std::int64_t damage_in_all(World world) {
    step_until(world, [&] { return world.is_over(); });
    std::int64_t damage = 0;
    for (const Tower& tower : world.state.towers) {
        damage += level_of(tower).shoots() ? tower.damage_dealt : 0;
    }
    return damage;
}

// The name of the rival that adds the most damage for each gold piece.
std::string best_buy(const Place& place, const std::vector<Buy>& rivals) {
    const Cell site{10, 1 + place.rows_from_road};
    const World field = field_for(place, site);
    const std::int64_t without = damage_in_all(field);
    std::pair<std::int64_t, std::string> best;
    for (const Buy& buy : rivals) {
        World world = field;
        must_raise(world, site, buy.kind, buy.level, buy.branch);
        const std::int64_t gain = damage_in_all(world) - without;
        best = std::max(best, {gain * 1000 / world.tower_at(site)->invested, buy.name()});
    }
    return best.first > 0 ? best.second : "nothing";
}

std::vector<Buy> all_at(std::int32_t level) {
    std::vector<Buy> buys;
    for (const TowerSpec& tower : kTowers) {
        for (const Branch branch : {Branch::none, Branch::a, Branch::b}) {
            if ((branch != Branch::none) == (level == TD_TOWER_LEVELS)) {
                buys.push_back({tower.kind, level, branch});
            }
        }
    }
    return buys;
}

void expect_each_to_win(std::int32_t level, const std::map<std::string, Place>& places) {
    const std::vector<Buy> rivals = all_at(level);
    for (const Buy& buy : rivals) {
        const auto place = places.find(buy.name());
        ASSERT_NE(place, places.end()) << "show where " << buy.name() << " is the best buy";
        EXPECT_EQ(best_buy(place->second, rivals), buy.name());
    }
}

using enum CreepKind;

TEST(BestBuy, EachTowerIsSomewhere) {
    expect_each_to_win(1, {{"Gun", {{normal}, 100, 1, Company::none}},
                           {"Cannon", {{swarm}, 100, 1, Company::none}},
                           {"Frost", {{boss}, 50'000, 1, Company::gatlings}},
                           {"Sniper", {{armoured}, 50'000, 1, Company::none}},
                           {"Flak", {{flying}, 100, 1, Company::none}},
                           {"Beacon", {{normal}, 50'000, 1, Company::gatlings}}});
}

TEST(BestBuy, EachFinalUpgradeIsSomewhere) {
    expect_each_to_win(TD_TOWER_LEVELS,
                       {{"Gatling", {{fast}, 400, 1, Company::none}},
                        {"Piercer", {{armoured}, 400, 1, Company::none}},
                        {"Mortar", {{swarm}, 2000, 4, Company::none}},
                        {"Siege", {{swarm}, 50'000, 1, Company::none}},
                        {"Blizzard", {{swarm}, 400, 1, Company::none}},
                        {"Shatter", {{normal}, 50'000, 1, Company::gatlings}},
                        {"Railgun", {{boss}, 50'000, 1, Company::gatlings_and_blizzard}},
                        {"Hawkeye", {{armoured, flying}, 400, 4, Company::none}},
                        {"Barrage", {{flying}, 2000, 3, Company::none}},
                        {"Autocannon", {{normal, flying}, 400, 4, Company::none}},
                        {"Amplifier", {{fast}, 50'000, 1, Company::gatlings}},
                        {"Radar", {{normal}, 2000, 3, Company::gatlings}}});
}

}  // namespace
}  // namespace quatd::td::test
