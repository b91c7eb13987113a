#pragma once

#include <array>
#include <map>
#include <vector>

#include "route_field.hpp"
#include "world.hpp"

namespace quatd::td {

// What towers are worth against the coming waves. It estimates how much of each kind of creep the
// present defence can kill, and values damage most against the kinds that come nearest to getting
// through. It knows the columns of the tables but no tower by name, and lasts until the next
// purchase.
class Appraisal {
public:
    explicit Appraisal(const World& world);

    // What putting such a tower on a cell would add, less the worth of any that stands there.
    std::int64_t gain(Cell site, const TowerLevel& level);

    // The cells worth considering, which are those near a route.
    std::vector<Cell> sites();

private:
    // Walkers or flyers.
    struct Layer {
        std::vector<Cell> passed;
        std::vector<std::int32_t> slow_percent;     // for each cell, as creeps feel it on average
        std::vector<std::int32_t> brittle_percent;  // likewise
        RouteField exposure;                        // in hundredths of a cell at full speed
        std::vector<std::int64_t> firepower;        // for each cell, the strength that reaches it
    };

    // What is worked out once for each row of the tower table.
    struct Profile {
        std::array<std::int64_t, kCreeps.size()> damage_rates{};
        std::array<std::int64_t, 2> strengths{};  // the rates, weighted, for each layer
        RouteField support;
    };

    void map_layers();
    void weigh_creeps();
    void map_firepower();

    Profile& profile_of(const TowerLevel& level);
    const Disc& disc_of(std::int32_t radius);
    std::int64_t time_firing(std::size_t layer, Cell site, std::int32_t range);
    std::int64_t shooting_worth(Cell site, const TowerLevel& level, std::int32_t range);
    RouteField support_field(const TowerLevel& level);

    const World& world_;
    const Map& map_;
    std::array<Layer, 2> layers_;
    std::array<std::int64_t, kCreeps.size()> healths_{};
    std::array<std::int64_t, kCreeps.size()> weights_{};
    std::vector<std::int64_t> tower_worths_;  // of the shooting on each cell, before its boost
    std::map<const TowerLevel*, Profile> profiles_;
    std::map<std::int32_t, Disc> discs_;
};

}  // namespace quatd::td
