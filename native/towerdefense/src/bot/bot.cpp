#include "bot.hpp"

#include <algorithm>

#include "building.hpp"
#include "juggler.hpp"
#include "step.hpp"
#include "waves.hpp"

namespace quatd::td {
namespace {

constexpr std::int32_t kTicksPerTurn = 4 * TD_TICKS_PER_SECOND;
constexpr std::int32_t kTicksPerJuggle = TD_TICKS_PER_SECOND / 10;
constexpr int kMostPurchasesPerTurn = 20;
constexpr std::int32_t kLongestWall = 20;
constexpr std::int32_t kMostWallTowers = 170;
// The opening gold goes on walls, and this share of all that is spent later.
constexpr std::int32_t kWallPercent = 12;
constexpr std::int32_t kZigzagWallPercent = 22;

BotStyle with_kinds_listed(BotStyle style) {
    if (style.only.empty()) {
        for (const TowerSpec& tower : kTowers) {
            style.only.push_back(tower.kind);
        }
    }
    return style;
}

// The towers' mean position, weighted by their cost. At first it is the middle of the flyers' line.
Point centre_of_defence(const State& state) {
    const Cell ends = state.map.spawns.front() + state.map.air_exits.front();
    std::int64_t x = ends.x;
    std::int64_t y = ends.y;
    std::int64_t weight = 2;
    for (const Tower& tower : state.towers) {
        x += std::int64_t{tower.cell.x} * tower.invested;
        y += std::int64_t{tower.cell.y} * tower.invested;
        weight += tower.invested;
    }
    return centre({static_cast<std::int32_t>(x / weight), static_cast<std::int32_t>(y / weight)});
}

}  // namespace

Bot::Bot(World& world, BotStyle style)
    : world_(world),
      style_(with_kinds_listed(std::move(style))),
      wall_kind_(std::ranges::min(style_.only, {},
                                  [](TowerKind kind) { return level_of(kind, 1).cost; })) {
    if (style_.layout == Layout::zigzag) {
        zigzag_ = plan_zigzag(world.state.map, kMostWallTowers);
    } else if (style_.layout == Layout::one_wall || style_.layout == Layout::juggling) {
        gated_wall_ = plan_gated_wall(world.state.map);
    }
}

bool Bot::has_finished() const {
    const State& state = world_.state;
    const bool goes_on = style_.endless && !state.endless && state.outcome == Outcome::won;
    return world_.is_over() && !goes_on;
}

void Bot::play(std::int32_t ticks) {
    const State& state = world_.state;
    for (; ticks > 0 && !has_finished(); --ticks) {
        if (world_.is_over() && continue_endless(world_) != TD_REFUSAL_NONE) {
            return;
        }
        if (state.wave == 0 || state.tick % kTicksPerTurn == 0) {
            take_turn();
        }
        if (style_.layout == Layout::juggling && gated_wall_ && state.tick % kTicksPerJuggle == 0) {
            juggle(world_, *gated_wall_, wall_kind_);
        }
        if (state.wave == 0 || style_.rushes) {
            call_wave(world_);
        }
        step(world_, 1);
    }
}

void Bot::take_turn() {
    refused_.clear();
    const BuyingRules rules = buying_rules();
    const std::int32_t cheapest = level_of(wall_kind_, 1).cost;
    const bool adapts = style_.layout == Layout::planned || style_.layout == Layout::none;
    const auto buy = adapts ? buy_adaptively : buy_in_fixed_order;
    int purchases = 0;
    const auto can_spend = [&] {
        return world_.state.gold >= cheapest && purchases++ < kMostPurchasesPerTurn;
    };
    while (can_spend() && wants_wall() && extend_maze()) {
    }
    while (can_spend() && buy(world_, rules)) {
    }
}

// False when there is nothing more that it can build in this turn.
bool Bot::extend_maze() {
    if (style_.layout == Layout::planned) {
        return build_all(plan_wall(world_.state.map, world_.maze, kLongestWall,
                                   centre_of_defence(world_.state)));
    }
    if (gated_wall_) {
        build_all(gated_wall_->cells);
        if (style_.layout == Layout::one_wall) {
            build(world_, gated_wall_->gates[0], wall_kind_);
        }
    }
    for (const Cell cell : zigzag_) {
        if (!world_.tower_at(cell) && world_.state.gold >= level_of(wall_kind_, 1).cost &&
            wants_wall()) {
            build(world_, cell, wall_kind_);
        }
    }
    return false;
}

// A wall that gold or a creep cuts short is the best one to go on with next turn.
bool Bot::build_all(std::span<const Cell> wall) {
    bool whole = !wall.empty();
    for (const Cell cell : wall) {
        whole = world_.tower_at(cell) == nullptr &&
                build(world_, cell, wall_kind_) == TD_REFUSAL_NONE && whole;
    }
    return whole;
}

bool Bot::wants_wall() const {
    const std::vector<Tower>& towers = world_.state.towers;
    std::int64_t spent = 0;
    for (const Tower& tower : towers) {
        spent += tower.invested;
    }
    const std::int64_t on_walls = std::ssize(towers) * level_of(wall_kind_, 1).cost;
    const std::int32_t share = style_.layout == Layout::zigzag ? kZigzagWallPercent : kWallPercent;
    return gated_wall_ ||
           (std::ssize(towers) < kMostWallTowers && on_walls < kDefaultGold + spent * share / 100);
}

bool Bot::may_use(Cell cell) {
    if (gated_wall_ && std::ranges::count(gated_wall_->gates, cell) > 0) {
        return false;
    }
    if (world_.tower_at(cell)) {
        return true;
    }
    if (std::ranges::count(refused_, cell) > 0) {
        return false;
    }
    const Map& map = world_.state.map;
    const td_refusal refusal = check_build(world_, cell, wall_kind_);
    const bool fits = (refusal == TD_REFUSAL_NONE || refusal == TD_REFUSAL_NOT_ENOUGH_GOLD) &&
                      (style_.layout != Layout::none ||
                       total_route(map, world_.maze_with(cell)) == total_route(map, world_.maze));
    if (!fits) {
        refused_.push_back(cell);
    }
    return fits;
}

BuyingRules Bot::buying_rules() {
    return {.kinds = style_.only,
            .wall_kind = wall_kind_,
            .reserve_gold = gated_wall_ ? 2 * level_of(wall_kind_, 1).cost : 0,
            .may_use = [this](Cell cell) { return may_use(cell); }};
}

}  // namespace quatd::td
