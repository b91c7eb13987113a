#include "juggler.hpp"

#include <algorithm>

#include "building.hpp"
#include "movement.hpp"

namespace quatd::td {
namespace {

constexpr std::int32_t kLastMoment = 3 * kCellLength;

// Whether a walker will be about to reach the gate within so many ticks.
bool is_approached(const World& world, Cell gate, std::int32_t ticks) {
    const Maze& maze = world.maze;
    return maze.has_route(gate) && std::ranges::any_of(world.state.creeps, [&](const Creep& creep) {
               const std::int64_t speed =
                   from_tenths(is_turned_back(world, creep) ? kTurnedBackSpeedTenths
                                                            : spec_of(creep.kind).speed_tenths);
               const std::int64_t reach = kLastMoment + speed * ticks / TD_TICKS_PER_SECOND;
               const std::int32_t to_go = route_left(world, creep) - maze.route_left(gate);
               return !flies(creep.kind) && to_go > 0 && to_go <= reach &&
                      squared_distance(creep.position, centre(gate)) / reach <= reach;
           });
}

}  // namespace

void juggle(World& world, const GatedWall& wall, TowerKind kind) {
    for (std::size_t i = 0; i < wall.gates.size(); ++i) {
        const Cell gate = wall.gates[i];
        const Cell other = wall.gates[1 - i];
        if (world.tower_at(gate)) {
            continue;
        }
        if (!world.tower_at(other)) {
            if (is_approached(world, gate, 0)) {
                build(world, gate, kind);
            }
        } else if (is_approached(world, gate, sale_ticks(world))) {
            sell(world, other);
        }
    }
}

}  // namespace quatd::td
