#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "maze.hpp"

namespace quatd::td {

// The cells whose centres are in range of a cell's centre.
class Disc {
public:
    explicit Disc(std::int32_t radius);

    // Calls visit(y, first_x, end_x) for each row of it that is on the map.
    template <typename Visit>
    void for_each_row(const Map& map, Cell middle, Visit visit) const {
        const std::int32_t reach = half_widths_.front();
        const std::int32_t end_y = std::min(middle.y + reach + 1, map.height);
        for (std::int32_t y = std::max(middle.y - reach, 0); y < end_y; ++y) {
            const std::int32_t half = half_widths_[index_of(std::abs(y - middle.y))];
            visit(y, std::max(middle.x - half, 0), std::min(middle.x + half + 1, map.width));
        }
    }

    // Calls visit(index) with the Map::index of each of its cells.
    template <typename Visit>
    void for_each_cell(const Map& map, Cell middle, Visit visit) const {
        for_each_row(map, middle, [&](std::int32_t y, std::int32_t first_x, std::int32_t end_x) {
            for (std::size_t i = map.index({first_x, y}); i < map.index({end_x, y}); ++i) {
                visit(i);
            }
        });
    }

private:
    std::vector<std::int32_t> half_widths_;  // from the middle row outwards
};

// A number for each cell of a map, kept so that the sum over a disc is one subtraction a row.
class RouteField {
public:
    RouteField() = default;
    explicit RouteField(std::vector<std::int64_t> values);

    bool is_made() const { return !sums_.empty(); }
    std::int64_t sum(const Map& map, Cell middle, const Disc& disc) const;

private:
    std::vector<std::int64_t> sums_;  // running, in reading order
};

// The cells that flyers, or walkers, pass over: once for each spawn whose route has them.
std::vector<Cell> cells_passed(const Map& map, const Maze& maze, bool flyers);

}  // namespace quatd::td
