#include <algorithm>
#include <optional>
#include <tuple>

#include "appraisal.hpp"
#include "building.hpp"
#include "buyers.hpp"

namespace quatd::td {
namespace {

constexpr int kMostSitesTried = 24;
// A tower on open ground may stand where a later lane of the maze should go.
constexpr std::int32_t kOpenGroundPercent = 80;
// Sites are ranked for a tower of this level, since a good site soon has one.
constexpr std::int32_t kRankingLevel = 3;

// A tower to be built or upgraded, perhaps over several purchases.
struct Plan {
    Cell cell;
    TowerKind kind = TowerKind::gun;
    Branch branch = Branch::none;
    std::int64_t worth = 0;  // for each gold piece
};

class Planner {
public:
    Planner(World& world, const BuyingRules& rules)
        : world_(world), rules_(rules), appraisal_(world), sites_(appraisal_.sites()) {
        const State& state = world.state;
        const std::int32_t income = wave_budget(state.wave) * wave_bounty(state.wave);
        within_reach_ = state.gold - rules.reserve_gold + (state.wave == 0 ? 0 : income);
    }

    const Plan& best() {
        for (const TowerKind kind : rules_.kinds) {
            if (const std::optional<Cell> site = best_site(kind)) {
                consider(*site, kind);
            }
        }
        for (const Tower& tower : world_.state.towers) {
            if (!rules_.is_wall(tower) && !tower.is_being_sold() &&
                std::ranges::count(rules_.kinds, tower.kind) > 0) {
                consider(tower.cell, tower.kind);
            }
        }
        return best_;
    }

private:
    std::optional<Cell> best_site(TowerKind kind) {
        struct Site {
            std::int64_t gain;
            Cell cell;
        };
        std::vector<Site> options;
        for (const Cell cell : sites_) {
            const Tower* tower = world_.tower_at(cell);
            if (!tower || (rules_.is_wall(*tower) && !tower->is_being_sold())) {
                options.push_back({gain(cell, level_of(kind, kRankingLevel)), cell});
            }
        }
        // A heap, because the first few options nearly always settle it.
        const auto merit = [](const Site& site) {
            return std::tuple{site.gain, -site.cell.y, -site.cell.x};
        };
        std::ranges::make_heap(options, {}, merit);
        for (int tried = 1; !options.empty(); ++tried) {
            std::ranges::pop_heap(options, {}, merit);
            if (const Cell cell = options.back().cell; can_take(cell, kind)) {
                return cell;
            }
            options.pop_back();
            if (tried == kMostSitesTried) {
                std::erase_if(options,
                              [&](const Site& site) { return !world_.tower_at(site.cell); });
                std::ranges::make_heap(options, {}, merit);
            }
        }
        return std::nullopt;
    }

    bool can_take(Cell cell, TowerKind kind) const {
        const Tower* tower = world_.tower_at(cell);
        return rules_.may_use(cell) &&
               (tower == nullptr || tower->kind == kind || can_replace(*tower, kind));
    }

    std::int64_t gain(Cell cell, const TowerLevel& level) {
        return appraisal_.gain(cell, level) * (world_.tower_at(cell) ? 100 : kOpenGroundPercent);
    }

    // Every level that the gold of one more wave could take it to.
    void consider(Cell cell, TowerKind kind) {
        const Tower* tower = world_.tower_at(cell);
        std::int32_t cost = 0;
        for (std::int32_t level = tower != nullptr && tower->kind == kind ? tower->level + 1 : 1;
             level <= TD_TOWER_LEVELS; ++level) {
            cost += level == 1 ? build_cost(world_, cell, kind) : level_of(kind, level).cost;
            if (cost > within_reach_) {
                return;
            }
            for (const Branch branch : {Branch::a, Branch::b}) {
                const std::int64_t worth = gain(cell, level_of(kind, level, branch)) / cost;
                if (worth > best_.worth) {
                    best_ = {cell, kind, branch, worth};
                }
                if (level < TD_TOWER_LEVELS) {
                    break;
                }
            }
        }
    }

    World& world_;
    const BuyingRules& rules_;
    Appraisal appraisal_;
    std::vector<Cell> sites_;
    std::int32_t within_reach_ = 0;
    Plan best_;
};

}  // namespace

bool buy_adaptively(World& world, const BuyingRules& rules) {
    const Plan plan = Planner(world, rules).best();
    return plan.worth > 0 && purchase(world, rules, plan.cell, plan.kind, plan.branch);
}

}  // namespace quatd::td
