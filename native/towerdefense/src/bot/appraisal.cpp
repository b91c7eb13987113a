#include "appraisal.hpp"

#include <algorithm>

#include "wave_plan.hpp"

namespace quatd::td {
namespace {

// How much each wave counts, from the one on the field onwards.
constexpr auto kAttention = std::to_array<std::int64_t>({2, 6, 5, 4, 3, 2});
// A tower fires for as long as a wave takes to file past, however little route it covers.
constexpr std::int64_t kWaveLengthCells = 10;
// Flyers cross a tower's range only once, and a boss has no file behind it to keep the tower busy.
constexpr std::int64_t kFlyerDangerPercent = 115;
constexpr std::int64_t kBossDangerPercent = 400;
constexpr std::int32_t kSiteReachTenths = 32;
constexpr std::int64_t kScale = 1024;

std::size_t layer_of(const CreepSpec& creep) {
    return creep.extras.flies ? 1 : 0;
}

bool hits(const TowerLevel& level, std::size_t layer) {
    return layer == 0 ? level.hits_ground() : level.hits_air();
}

// An effect reaches only the creeps in the blast.
std::int32_t felt(const TowerLevel& level, std::int32_t percent) {
    return percent_of(percent, std::min(35 + 3 * level.splash_tenths, 100));
}

std::int64_t exposure_of(std::int32_t slow_percent, std::int32_t brittle_percent) {
    return (100 + brittle_percent) * 100 / (100 - slow_percent);
}

// The damage done to a file of such creeps, for each cell that they travel.
std::int64_t damage_rate(const TowerLevel& level, const CreepSpec& creep, std::int64_t health) {
    if (!hits(level, layer_of(creep)) || health == 0) {
        return 0;
    }
    const std::int64_t damage = std::int64_t{level.damage} *
                                (level.extras.ignores_armour ? 100 : 100 - creep.armour_percent);
    // On average, half of the last shot is wasted.
    const std::int64_t useful = damage * health / (health + damage / 200);
    const std::int32_t spacing = creep.speed_tenths * creep.gap_ticks / TD_TICKS_PER_SECOND;
    const std::int32_t struck_percent =
        100 + (creep.extras.is_boss ? 0 : level.splash_tenths * 100 / std::max(spacing, 1));
    return useful * struck_percent / (std::int64_t{level.reload_ticks} * creep.speed_tenths);
}

// The damage that it takes to be rid of a whole wave like this group.
std::int64_t toughness(const Group& group, std::int32_t wave) {
    const CreepSpec& creep = spec_of(group.kind);
    const CreepExtras& extras = creep.extras;
    const std::int64_t health_percent = 100 + 3 * extras.heal_percent +
                                        extras.split_count *
                                            spec_of(extras.splits_into).health_percent * 100 /
                                            creep.health_percent;
    const std::int64_t danger_percent =
        extras.is_boss ? group.count * kBossDangerPercent
                       : wave_budget(wave) * (extras.flies ? kFlyerDangerPercent : 100) * 100 /
                             creep.weight_percent;
    return group.health * danger_percent / 100 * health_percent / 100;
}

// Scales numbers so that the largest is kScale.
void normalise(std::span<std::int64_t> numbers) {
    const std::int64_t unit = std::ranges::max(numbers) / kScale + 1;
    for (std::int64_t& number : numbers) {
        number /= unit;
    }
}

}  // namespace

Appraisal::Appraisal(const World& world) : world_(world), map_(world.state.map) {
    map_layers();
    weigh_creeps();
    map_firepower();
}

void Appraisal::map_layers() {
    for (std::size_t index = 0; Layer & layer : layers_) {
        layer.passed = cells_passed(map_, world_.maze, index == 1);
        layer.slow_percent.resize(map_.terrain.size());
        layer.brittle_percent.resize(map_.terrain.size());
        for (const Tower& tower : world_.state.towers) {
            const TowerLevel& level = level_of(tower);
            const std::int32_t slow = felt(level, level.extras.slow_percent);
            const std::int32_t brittle = felt(level, level.extras.brittle_percent);
            if (slow + brittle > 0 && hits(level, index)) {
                disc_of(tower.range).for_each_cell(map_, tower.cell, [&](std::size_t cell) {
                    layer.slow_percent[cell] = std::max(layer.slow_percent[cell], slow);
                    layer.brittle_percent[cell] = std::max(layer.brittle_percent[cell], brittle);
                });
            }
        }
        std::vector<std::int64_t> exposure(map_.terrain.size());
        for (const Cell passed : layer.passed) {
            const std::size_t cell = map_.index(passed);
            exposure[cell] += exposure_of(layer.slow_percent[cell], layer.brittle_percent[cell]);
        }
        layer.exposure = RouteField(std::move(exposure));
        ++index;
    }
}

void Appraisal::weigh_creeps() {
    const State& state = world_.state;
    std::array<std::int64_t, kCreeps.size()> attention{};
    std::array<std::int64_t, kCreeps.size()> danger{};
    for (std::int32_t wave = state.wave; const std::int64_t share : kAttention) {
        for (const Group& group : wave > 0 ? groups_of(state, wave) : std::vector<Group>()) {
            const std::size_t kind = index_of(group.kind);
            attention[kind] += share;
            if (wave > state.wave && healths_[kind] == 0) {
                healths_[kind] = group.health;
                danger[kind] = toughness(group, wave);
            }
        }
        ++wave;
    }

    std::array<std::int64_t, kCreeps.size()> defence{};
    for (const Tower& tower : state.towers) {
        const Profile& profile = profile_of(level_of(tower));
        const std::array times{time_firing(0, tower.cell, tower.range),
                               time_firing(1, tower.cell, tower.range)};
        for (const CreepSpec& creep : kCreeps) {
            defence[index_of(creep.kind)] += profile.damage_rates[index_of(creep.kind)] *
                                             times[layer_of(creep)] * (100 + tower.boost_percent) /
                                             10'000;
        }
    }

    // The weights are the slope of the sum of the dangers' cubes.
    const std::int64_t least_defence = std::ranges::max(defence) / 50 + 1;
    for (std::size_t kind = 0; kind < kCreeps.size(); ++kind) {
        defence[kind] += least_defence;
        danger[kind] = danger[kind] * kScale * kScale / defence[kind];
    }
    normalise(danger);
    for (std::size_t kind = 0; kind < kCreeps.size(); ++kind) {
        weights_[kind] = attention[kind] * squared(danger[kind]) * danger[kind] /
                         (defence[kind] * 16 / least_defence);
    }
    normalise(weights_);
    profiles_.clear();
}

void Appraisal::map_firepower() {
    tower_worths_.resize(map_.terrain.size());
    for (Layer& layer : layers_) {
        layer.firepower.resize(map_.terrain.size());
    }
    for (const Tower& tower : world_.state.towers) {
        tower_worths_[map_.index(tower.cell)] =
            shooting_worth(tower.cell, level_of(tower), tower.range);
        const Profile& profile = profile_of(level_of(tower));
        const std::int64_t on_ground = profile.strengths[0] * (100 + tower.boost_percent) / 100;
        const std::int64_t in_air = profile.strengths[1] * (100 + tower.boost_percent) / 100;
        disc_of(tower.range).for_each_cell(map_, tower.cell, [&](std::size_t cell) {
            layers_[0].firepower[cell] += on_ground;
            layers_[1].firepower[cell] += in_air;
        });
    }
}

Appraisal::Profile& Appraisal::profile_of(const TowerLevel& level) {
    const auto [found, is_new] = profiles_.try_emplace(&level);
    Profile& profile = found->second;
    if (is_new) {
        for (const CreepSpec& creep : kCreeps) {
            const std::size_t kind = index_of(creep.kind);
            profile.damage_rates[kind] = damage_rate(level, creep, healths_[kind]);
            profile.strengths[layer_of(creep)] += profile.damage_rates[kind] * weights_[kind] / 64;
        }
    }
    return profile;
}

const Disc& Appraisal::disc_of(std::int32_t radius) {
    return discs_.try_emplace(radius, radius).first->second;
}

std::int64_t Appraisal::time_firing(std::size_t layer, Cell site, std::int32_t range) {
    const std::int64_t covered =
        layers_[layer].exposure.sum(map_, site, disc_of(range)) / std::ssize(map_.spawns);
    return covered + std::min(3 * covered, kWaveLengthCells * 100);
}

std::int64_t Appraisal::shooting_worth(Cell site, const TowerLevel& level, std::int32_t range) {
    std::int64_t worth = 0;
    for (std::size_t layer = 0; const std::int64_t strength : profile_of(level).strengths) {
        worth += strength > 0 ? strength * time_firing(layer, site, range) : 0;
        ++layer;
    }
    return worth;
}

// For each cell, how much more the other towers would be worth with it in this one's range.
RouteField Appraisal::support_field(const TowerLevel& level) {
    const TowerExtras& extras = level.extras;
    std::vector<std::int64_t> gains(map_.terrain.size());
    for (std::size_t index = 0; const Layer& layer : layers_) {
        if (!hits(level, index++)) {
            continue;
        }
        for (const Cell passed : layer.passed) {
            const std::size_t cell = map_.index(passed);
            const std::int32_t slow = layer.slow_percent[cell];
            const std::int32_t brittle = layer.brittle_percent[cell];
            const std::int64_t more =
                exposure_of(std::max(slow, felt(level, extras.slow_percent)),
                            std::max(brittle, felt(level, extras.brittle_percent))) -
                exposure_of(slow, brittle);
            gains[cell] += layer.firepower[cell] * more / std::ssize(map_.spawns);
        }
    }
    if (extras.boost_percent > 0) {
        for (const Tower& tower : world_.state.towers) {
            const std::size_t cell = map_.index(tower.cell);
            const TowerLevel& own = level_of(tower);
            const std::int32_t range = from_tenths(own.range_tenths + extras.range_boost_tenths);
            const std::int64_t worth =
                range > tower.range ? shooting_worth(tower.cell, own, range) : tower_worths_[cell];
            gains[cell] += (worth * (100 + std::max(tower.boost_percent, extras.boost_percent)) -
                            tower_worths_[cell] * (100 + tower.boost_percent)) /
                           100;
        }
    }
    return RouteField(std::move(gains));
}

std::int64_t Appraisal::gain(Cell site, const TowerLevel& level) {
    const Tower* present = world_.tower_at(site);
    const std::int32_t range_boost =
        present ? present->range - from_tenths(level_of(*present).range_tenths) : 0;
    const std::int32_t range = from_tenths(level.range_tenths) + (level.shoots() ? range_boost : 0);
    std::int64_t total = (shooting_worth(site, level, range) - tower_worths_[map_.index(site)]) *
                         (100 + (present ? present->boost_percent : 0)) / 100;

    const TowerExtras& extras = level.extras;
    if (extras.slow_percent + extras.brittle_percent + extras.boost_percent > 0) {
        Profile& profile = profile_of(level);
        if (!profile.support.is_made()) {
            profile.support = support_field(level);
        }
        total += profile.support.sum(map_, site, disc_of(range));
    }
    return total;
}

std::vector<Cell> Appraisal::sites() {
    std::vector<char> is_near(map_.terrain.size());
    const Disc& reach = disc_of(from_tenths(kSiteReachTenths));
    for (const Layer& layer : layers_) {
        for (const Cell passed : layer.passed) {
            reach.for_each_cell(map_, passed, [&](std::size_t cell) { is_near[cell] = 1; });
        }
    }
    std::vector<Cell> found;
    for (Cell cell; cell.y < map_.height; ++cell.y) {
        for (cell.x = 0; cell.x < map_.width; ++cell.x) {
            if (is_near[map_.index(cell)] != 0 && map_.at(cell) == Terrain::ground) {
                found.push_back(cell);
            }
        }
    }
    return found;
}

}  // namespace quatd::td
