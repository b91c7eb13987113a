#include "wave_plan.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace quatd::td {
namespace {

// Divides evenly between the kinds of one wave.
constexpr std::int32_t kWholeWave = 12;

std::int32_t boss_count(std::int32_t wave) {
    return wave % kWavesPerRound == 0 ? std::min(wave / kWavesPerRound, kMostBosses) : 0;
}

// In hundredths of a normal creep, without the bosses.
std::int32_t budget_of(std::int32_t wave) {
    return wave_budget(wave) * (boss_count(wave) > 0 ? kEscortPercent : 100);
}

std::int32_t health_of(const State& state, std::int32_t wave, const CreepSpec& creep) {
    std::int64_t health = kWaveHealth[index_of(std::min(wave, kWaveCount) - 1)];
    for (std::int32_t past = kWaveCount; past < wave && health < kMaxAmount; ++past) {
        health += health * kEndlessGrowthPercent / 100;
    }
    const std::int32_t percent =
        state.health_percent + state.growth_percent * (std::min(wave, kWaveCount) - 1);
    health = health * percent / 100 * creep.health_percent / 100;
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(health, 1, kMaxAmount));
}

// Each pick falls on one of the kinds that the round has had least of, so seeds differ in order and
// in company, and hardly at all in how much of each kind they send.
std::vector<CreepKind> kinds_of(std::uint64_t seed, std::int32_t wave) {
    const std::int32_t first = wave - (wave - 1) % kWavesPerRound;
    Random random{Random{seed}.next() + static_cast<std::uint64_t>(first)};
    std::array<std::int32_t, kCreeps.size()> sent{};
    std::vector<CreepKind> kinds;
    for (std::int32_t dealt = first; dealt <= wave; ++dealt) {
        std::array<std::uint64_t, kCreeps.size()> lots{};
        kinds.clear();
        for (const CreepSpec& creep : kCreeps) {
            lots[index_of(creep.kind)] = random.next();
            if (creep.first_wave <= dealt && !creep.extras.is_boss) {
                kinds.push_back(creep.kind);
            }
        }
        std::ranges::sort(kinds, {}, [&](CreepKind kind) {
            return std::pair{sent[index_of(kind)], lots[index_of(kind)]};
        });
        kinds.resize(
            std::min(kinds.size(), index_of(random.between(1, most_kinds_in_wave(dealt)))));
        for (const CreepKind kind : kinds) {
            sent[index_of(kind)] += kWholeWave / static_cast<std::int32_t>(kinds.size());
        }
    }
    return kinds;
}

// The kinds of boss whose first wave has come take turns.
const CreepSpec* boss_of(std::int32_t wave) {
    std::vector<const CreepSpec*> bosses;
    for (const CreepSpec& creep : kCreeps) {
        if (creep.extras.is_boss && creep.first_wave <= wave && boss_count(wave) > 0) {
            bosses.push_back(&creep);
        }
    }
    return bosses.empty() ? nullptr : bosses[index_of(wave / kWavesPerRound) % bosses.size()];
}

}  // namespace

std::vector<Group> groups_of(const State& state, std::int32_t wave) {
    std::vector<Group> groups;
    const auto add = [&](const CreepSpec& creep, std::int32_t count) {
        groups.push_back({creep.kind, count, health_of(state, wave, creep),
                          percent_of(wave_bounty(wave), creep.weight_percent)});
    };
    if (const CreepSpec* boss = boss_of(wave)) {
        add(*boss, boss_count(wave));
    }
    const std::vector<CreepKind> kinds = kinds_of(state.seed, wave);
    std::int32_t budget = budget_of(wave);
    for (auto left = static_cast<std::int32_t>(kinds.size()); const CreepKind kind : kinds) {
        const CreepSpec& creep = spec_of(kind);
        const std::int32_t count = std::max(budget / left-- / creep.weight_percent, 1);
        add(creep, count);
        budget -= count * creep.weight_percent;
    }
    return groups;
}

std::int32_t starting_pay(const State& state, std::int32_t wave) {
    std::int32_t unpaid = percent_of(wave_bounty(wave), budget_of(wave));
    for (const Group& group : groups_of(state, wave)) {
        unpaid -= spec_of(group.kind).extras.is_boss ? 0 : group.count * group.bounty;
    }
    return wave_pay(wave) + std::max(unpaid, 0);
}

}  // namespace quatd::td
