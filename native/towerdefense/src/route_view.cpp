#include "route_view.hpp"

#include <algorithm>

namespace quatd::td {

td_routes RouteView::read(const Map& map, const Maze& maze, std::span<td_cell> room) {
    cells_.clear();
    tails_.assign(map.terrain.size(), {});
    td_routes result{};
    for (std::size_t i = 0; i < map.spawns.size(); ++i) {
        result.routes[i] = add_route(map, maze, map.spawns[i]);
        result.routes[i].air_exit = {map.air_exits[i].x, map.air_exits[i].y};
    }
    result.route_count = static_cast<std::int32_t>(map.spawns.size());
    result.cell_count = static_cast<std::int32_t>(cells_.size());
    std::copy_n(cells_.begin(), std::min(cells_.size(), room.size()), room.begin());
    return result;
}

td_route RouteView::add_route(const Map& map, const Maze& maze, Cell spawn) {
    const auto first = static_cast<std::uint32_t>(cells_.size());
    Cell cell = spawn;
    for (; tails_[map.index(cell)].end == 0 && maze.route_left(cell) > 0; cell = maze.next(cell)) {
        cells_.push_back({cell.x, cell.y});
    }
    cells_.push_back({cell.x, cell.y});
    const auto own_end = static_cast<std::uint32_t>(cells_.size());
    if (const Tail shared = tails_[map.index(cell)]; shared.end > 0) {
        cells_.resize(own_end + shared.end - shared.begin - 1);
        std::copy(cells_.data() + shared.begin + 1, cells_.data() + shared.end,
                  cells_.data() + own_end);
    }
    const auto end = static_cast<std::uint32_t>(cells_.size());
    for (std::uint32_t i = first; i < own_end; ++i) {
        tails_[map.index({cells_[i].x, cells_[i].y})] = {i, end};
    }
    td_route route{};
    route.length_cells = in_cells(maze.route_left(spawn));
    route.spawn = {spawn.x, spawn.y};
    route.first_cell = static_cast<std::int32_t>(first);
    route.cell_count = static_cast<std::int32_t>(end - first);
    route.own_cell_count = static_cast<std::int32_t>(own_end - first);
    return route;
}

}  // namespace quatd::td
