#include "wall_planner.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <span>

namespace quatd::td {
namespace {

constexpr std::int64_t kLeastGainPerTower = from_tenths(3);
// Each trial measures the whole map, so on a large one only some cells of the route are tried.
constexpr std::size_t kCellsMeasuredPerPlan = 40'000;

// Tries straight walls on a maze.
class Survey {
public:
    Survey(const Map& map, const Maze& maze) : map_(map), maze_(maze), trial_(maze) {}

    bool is_free(Cell cell) const {
        return maze_.is_open(cell) && map_.at(cell) == Terrain::ground;
    }

    // The free cells of the routes, or an even sample of them.
    std::vector<Cell> cells_to_try() const {
        std::vector<Cell> route;
        for (const Cell spawn : map_.spawns) {
            maze_.walk(spawn, [&](Cell cell) {
                if (is_free(cell)) {
                    route.push_back(cell);
                }
            });
        }
        const std::size_t stride = route.size() * map_.terrain.size() / kCellsMeasuredPerPlan + 1;
        std::vector<Cell> sample;
        for (std::size_t i = stride / 2; i < route.size(); i += stride) {
            sample.push_back(route[i]);
        }
        return sample;
    }

    // The unbroken column and row of free cells through `cell`.
    std::array<std::vector<Cell>, 2> lines_through(Cell cell) const {
        return {line_through(cell, {0, 1}), line_through(cell, {1, 0})};
    }

    // False for an empty wall, and for one that it was asked about before.
    bool is_new(std::span<const Cell> wall) {
        return !wall.empty() &&
               tried_.emplace(map_.index(wall.front()), map_.index(wall.back())).second;
    }

    // Lasts until the next call.
    const Maze& maze_with(std::span<const Cell> wall, std::optional<Cell> gate = {}) {
        trial_.copy_walls(maze_);
        for (const Cell cell : wall) {
            trial_.set_open(cell, false);
        }
        if (gate) {
            trial_.set_open(*gate, false);
        }
        trial_.measure();
        return trial_;
    }

private:
    std::vector<Cell> line_through(Cell cell, Cell direction) const {
        const Cell back{-direction.x, -direction.y};
        while (is_free(cell + back)) {
            cell = cell + back;
        }
        std::vector<Cell> line;
        for (; is_free(cell); cell = cell + direction) {
            line.push_back(cell);
        }
        return line;
    }

    const Map& map_;
    const Maze& maze_;
    Maze trial_;
    std::set<std::pair<std::size_t, std::size_t>> tried_;
};

struct Gate {
    Cell cell;
    std::int32_t detour = 0;  // for a creep that is about to enter it
};

// The best cell to shut on the route beside an end of the wall, in exchange for the `shut` one.
Gate find_gate(Survey& survey, const Map& map, std::span<const Cell> wall,
               std::optional<Cell> shut) {
    const Maze before = survey.maze_with(wall, shut);
    Gate best;
    if (!total_route(map, before)) {
        return best;
    }
    Cell previous = map.spawns.front();
    before.walk(previous, [&](Cell cell) {
        const auto touches = [&](Cell end) {
            return std::abs(cell.x - end.x) <= 1 && std::abs(cell.y - end.y) <= 1;
        };
        if (survey.is_free(cell) && (touches(wall.front()) || touches(wall.back()))) {
            const Maze& after = survey.maze_with(wall, cell);
            if (total_route(map, after) && after.has_route(previous) &&
                after.route_left(previous) - before.route_left(previous) > best.detour) {
                best = {cell, after.route_left(previous) - before.route_left(previous)};
            }
        }
        previous = cell;
    });
    return best;
}

}  // namespace

std::optional<std::int64_t> total_route(const Map& map, const Maze& maze) {
    std::int64_t total = 0;
    for (const Cell spawn : map.spawns) {
        if (!maze.has_route(spawn)) {
            return std::nullopt;
        }
        total += maze.route_left(spawn);
    }
    return total;
}

std::vector<Cell> plan_wall(const Map& map, const Maze& maze, std::int32_t most_towers) {
    Survey survey(map, maze);
    const std::int64_t present = total_route(map, maze).value_or(0);
    std::int64_t best_gain = kLeastGainPerTower;
    std::vector<Cell> best;
    const auto try_wall = [&](std::span<const Cell> wall) {
        if (std::ssize(wall) > most_towers || !survey.is_new(wall)) {
            return;
        }
        const std::int64_t gain =
            (total_route(map, survey.maze_with(wall)).value_or(0) - present) / std::ssize(wall);
        if (gain > best_gain) {
            best_gain = gain;
            best.assign(wall.begin(), wall.end());
        }
    };
    for (const Cell cell : survey.cells_to_try()) {
        try_wall(std::span(&cell, 1));
        // The whole line, or as much as may be built of it from either end, leaving a gap.
        for (const std::span<const Cell> line : survey.lines_through(cell)) {
            const std::size_t size = std::min(line.size() - 1, index_of(most_towers));
            try_wall(line);
            try_wall(line.first(size));
            try_wall(line.last(size));
        }
    }
    return best;
}

std::vector<Cell> plan_zigzag(const Map& map, std::size_t most_towers) {
    Maze maze(map);
    std::vector<Cell> cells;
    for (std::int32_t turn = 0; turn <= map.width / 2; ++turn) {
        const std::int32_t rank = (turn + 1) / 2;
        const std::int32_t x = map.width / 2 + (turn % 2 == 0 ? 2 : -2) * rank;
        for (std::int32_t row = 0; row < map.height && cells.size() < most_towers; ++row) {
            const Cell cell{x, rank % 2 == 0 ? row : map.height - 1 - row};
            if (map.contains(cell) && map.at(cell) == Terrain::ground) {
                maze.set_open(cell, false);
                maze.measure();
                if (total_route(map, maze)) {
                    cells.push_back(cell);
                } else {
                    maze.set_open(cell, true);
                }
            }
        }
    }
    return cells;
}

std::optional<GatedWall> plan_gated_wall(const Map& map) {
    const Maze maze(map);
    Survey survey(map, maze);
    std::optional<GatedWall> best;
    std::int32_t best_detour = 0;
    const auto try_wall = [&](std::span<const Cell> wall) {
        const Gate first = survey.is_new(wall) ? find_gate(survey, map, wall, {}) : Gate{};
        if (first.detour > best_detour) {
            const Gate second = find_gate(survey, map, wall, first.cell);
            if (const std::int32_t detour = std::min(first.detour, second.detour);
                detour > best_detour) {
                best_detour = detour;
                best = {{wall.begin(), wall.end()}, {first.cell, second.cell}};
            }
        }
    };
    for (const Cell cell : survey.cells_to_try()) {
        for (const std::span<const Cell> line : survey.lines_through(cell)) {
            try_wall(line);
            if (line.size() > 2) {
                try_wall(line.subspan(1, line.size() - 2));
            }
        }
    }
    return best;
}

}  // namespace quatd::td
