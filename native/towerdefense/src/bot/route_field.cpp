#include "route_field.hpp"

#include <numeric>
#include <utility>

namespace quatd::td {

Disc::Disc(std::int32_t radius) {
    for (Cell edge{radius / kCellLength, 0}; edge.y <= radius / kCellLength; ++edge.y) {
        while (!within(centre({}), centre(edge), radius)) {
            --edge.x;
        }
        half_widths_.push_back(edge.x);
    }
}

RouteField::RouteField(std::vector<std::int64_t> values) : sums_(std::move(values)) {
    std::partial_sum(sums_.begin(), sums_.end(), sums_.begin());
}

std::int64_t RouteField::sum(const Map& map, Cell middle, const Disc& disc) const {
    const auto before = [&](std::size_t index) { return index == 0 ? 0 : sums_[index - 1]; };
    std::int64_t total = 0;
    disc.for_each_row(map, middle, [&](std::int32_t y, std::int32_t first_x, std::int32_t end_x) {
        total += before(map.index({end_x, y})) - before(map.index({first_x, y}));
    });
    return total;
}

std::vector<Cell> cells_passed(const Map& map, const Maze& maze, bool flyers) {
    std::vector<Cell> cells;
    for (std::size_t spawn = 0; spawn < map.spawns.size(); ++spawn) {
        if (!flyers) {
            maze.walk(map.spawns[spawn], [&](Cell cell) { cells.push_back(cell); });
            continue;
        }
        const Point start = centre(map.spawns[spawn]);
        const Point span = centre(map.air_exits[spawn]) - start;
        const std::int32_t steps = distance({}, span) / kCellLength;
        for (std::int32_t i = 0; i <= steps; ++i) {
            const Point point = start + Point{span.x / steps * i, span.y / steps * i};
            cells.push_back({point.x / kCellLength, point.y / kCellLength});
        }
    }
    return cells;
}

}  // namespace quatd::td
