#pragma once

#include <array>
#include <optional>
#include <vector>

#include "maze.hpp"

namespace quatd::td {

// The sum of the spawns' routes, or nothing if one is sealed.
std::optional<std::int64_t> total_route(const Map& map, const Maze& maze);

// The straight wall of at most `most_towers` across a route that adds the most walking for each
// tower, with a liking for tight mazes around `focus`. Empty if none adds enough to be worth
// building.
std::vector<Cell> plan_wall(const Map& map, const Maze& maze, std::int32_t most_towers,
                            Point focus);

// Every other column from the spawns onwards, open at the top and the bottom in turn. It leaves
// out the cells that would seal a spawn.
std::vector<Cell> plan_zigzag(const Map& map, std::size_t most_towers);

// A straight wall with a way past it on each side, each of which one tower can shut.
struct GatedWall {
    std::vector<Cell> cells;
    std::array<Cell, 2> gates;  // the first is the better one to keep shut
};

// The one where shutting a gate sends the creeps furthest back.
std::optional<GatedWall> plan_gated_wall(const Map& map);

}  // namespace quatd::td
