#include "wall_planner.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <span>

namespace quatd::td {
namespace {

constexpr std::int64_t kLeastGainPerTower = from_tenths(3);
// A tight maze leads past each tower more often, and leaves room for more walls.
constexpr std::int64_t kSnugBonusPercent = 30;
// A wall this far from the focus counts half.
constexpr std::int64_t kHalfWorthCells = 25;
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

    // How many cells of a wall have another wall just one lane away.
    std::int64_t count_snug(std::span<const Cell> wall) const {
        const Cell across = wall.front().x == wall.back().x ? Cell{2, 0} : Cell{0, 2};
        const auto is_wall = [&](Cell cell) { return map_.contains(cell) && !maze_.is_open(cell); };
        return std::ranges::count_if(wall, [&](Cell cell) {
            return is_wall(cell + across) || is_wall(cell + Cell{-across.x, -across.y});
        });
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

// How far the routes keep from the middle of the wall with one of its gates shut.
std::int64_t miss_of(Survey& survey, const Map& map, const GatedWall& wall, std::size_t shut) {
    const Maze& maze = survey.maze_with(wall.cells, wall.gates[shut]);
    const Point middle = centre(wall.cells[wall.cells.size() / 2]);
    std::int64_t total = 0;
    for (const Cell spawn : map.spawns) {
        std::int32_t nearest = distance(centre(spawn), middle);
        maze.walk(spawn,
                  [&](Cell cell) { nearest = std::min(nearest, distance(centre(cell), middle)); });
        total += nearest;
    }
    return total;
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

std::vector<Cell> plan_wall(const Map& map, const Maze& maze, std::int32_t most_towers,
                            Point focus) {
    Survey survey(map, maze);
    const std::int64_t present = total_route(map, maze).value_or(0);
    std::int64_t best_worth = 0;
    std::vector<Cell> best;
    const auto try_wall = [&](std::span<const Cell> wall) {
        if (std::ssize(wall) > most_towers || !survey.is_new(wall)) {
            return;
        }
        const std::int64_t gain =
            (total_route(map, survey.maze_with(wall)).value_or(0) - present) / std::ssize(wall);
        const std::int64_t snug = kSnugBonusPercent * survey.count_snug(wall) / std::ssize(wall);
        const std::int64_t away = distance(focus, centre(wall[wall.size() / 2])) / kCellLength;
        const std::int64_t worth = gain * (100 + snug) / (kHalfWorthCells + away);
        if (gain > kLeastGainPerTower && worth > best_worth) {
            best_worth = worth;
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
    const std::int32_t onwards = map.spawns.front().x <= map.exits.front().x ? 1 : -1;
    const Cell spawn =
        std::ranges::max(map.spawns, {}, [&](Cell cell) { return cell.x * onwards; });
    bool downwards = spawn.y < map.height / 2;
    for (std::int32_t x = spawn.x + 3 * onwards; map.contains({x, 0}); x += 2 * onwards) {
        for (std::int32_t row = 0; row < map.height && cells.size() < most_towers; ++row) {
            const Cell cell{x, downwards ? row : map.height - 1 - row};
            if (map.at(cell) == Terrain::ground) {
                maze.set_open(cell, false);
                maze.measure();
                if (total_route(map, maze)) {
                    cells.push_back(cell);
                } else {
                    maze.set_open(cell, true);
                }
            }
        }
        downwards = !downwards;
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
    if (best && miss_of(survey, map, *best, 1) < miss_of(survey, map, *best, 0)) {
        std::swap(best->gates[0], best->gates[1]);
    }
    return best;
}

}  // namespace quatd::td
