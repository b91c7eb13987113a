#pragma once

#include <span>
#include <vector>

#include "maze.hpp"

namespace quatd::td {

// Lays out the routes for the C interface. Routes that meet run on together, so the shared part is
// walked once and copied. It keeps its memory, so that a preview allocates nothing.
class RouteView {
public:
    // Fills as much of `room` as the routes need and it can hold.
    td_routes read(const Map& map, const Maze& maze, std::span<td_cell> room);

private:
    td_route add_route(const Map& map, const Maze& maze, Cell spawn);

    // Where the way on from a cell is in `cells_`. It is empty for a cell on no route so far.
    struct Tail {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    std::vector<td_cell> cells_;
    std::vector<Tail> tails_;  // for each cell of the map
};

}  // namespace quatd::td
