#include <numbers>

#include "route_view.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

using std::numbers::sqrt2;

double route_of(std::string_view text) {
    const Map map = read_map(text);
    return in_cells(Maze(map).route_left(map.spawns.front()));
}

TEST(Maze, ADiagonalCostsRootTwo) {
    EXPECT_NEAR(route_of("S...\n....\n...E"), 1 + 2 * sqrt2, 1e-8);
}

TEST(Maze, NoCornerIsCut) {
    EXPECT_EQ(route_of("S#\n.E"), 2);
}

TEST(Maze, TheNearestExitWins) {
    EXPECT_EQ(route_of("E...S.E"), 2);
}

// Relaxes every step until nothing improves: too slow to use, and too plain to be wrong.
std::vector<double> reference_distances(const Map& map) {
    const auto open = [&](Cell cell) {
        return map.contains(cell) && map.at(cell) != Terrain::rock;
    };
    std::vector<double> best(map.terrain.size(), HUGE_VAL);
    best[map.index(map.exits.front())] = 0;
    for (std::vector<double> before; before != best;) {
        before = best;
        for (std::int32_t i = 0; i < 9 * map.width * map.height; ++i) {
            const Cell from{i / 9 % map.width, i / 9 / map.width};
            const Cell to = from + Cell{i % 3 - 1, i / 3 % 3 - 1};
            if (open(from) && open(to) && open({from.x, to.y}) && open({to.x, from.y})) {
                const double length = std::hypot(to.x - from.x, to.y - from.y);
                best[map.index(from)] =
                    std::min(best[map.index(from)], best[map.index(to)] + length);
            }
        }
    }
    return best;
}

void expect_shortest_walk(const Maze& maze, Cell start, double shortest) {
    ASSERT_EQ(maze.has_route(start), std::isfinite(shortest));
    if (maze.has_route(start)) {
        double walked = 0;
        maze.walk(start, [&, last = start](Cell cell) mutable {
            EXPECT_TRUE(maze.can_step(last, cell));
            walked += std::hypot(cell.x - last.x, cell.y - last.y);
            last = cell;
        });
        EXPECT_NEAR(walked, shortest, 1e-6);
        EXPECT_NEAR(in_cells(maze.route_left(start)), shortest, 1e-6);
    }
}

TEST(Maze, EveryRouteOnRandomMapsIsTheShortest) {
    Random random{7};
    for (std::int32_t rock_percent = 0; rock_percent < 45; ++rock_percent) {
        Map map;
        map.width = random.between(1, 24);
        map.height = random.between(1, 24);
        map.terrain.resize(index_of(map.width * map.height));
        std::ranges::generate(map.terrain, [&] {
            return random.between(0, 99) < rock_percent ? Terrain::rock : Terrain::ground;
        });
        map.exits = {{map.width / 2, map.height / 3}};
        map.terrain[map.index(map.exits.front())] = Terrain::exit;

        const Maze maze(map);
        const std::vector<double> expected = reference_distances(map);
        for (std::int32_t i = 0; i < std::ssize(expected); ++i) {
            expect_shortest_walk(maze, {i % map.width, i / map.width}, expected[index_of(i)]);
        }
    }
}

TEST(Maze, ClosingACellThatCanBeSkirtedCutsNothingOff) {
    int skirted = 0;
    for (unsigned rocks = 0; rocks < 256; ++rocks) {
        // The exit is on each of the eight cells around the middle in turn.
        for (const std::size_t exit : {0U, 1U, 2U, 3U, 5U, 6U, 7U, 8U}) {
            Map map;
            map.width = map.height = 3;
            for (unsigned i = 0; i < 9; ++i) {
                const bool rock = i != 4 && i != exit && ((rocks >> (i < 4 ? i : i - 1)) & 1U) != 0;
                map.terrain.push_back(rock ? Terrain::rock : Terrain::ground);
            }
            map.exits = {
                {static_cast<std::int32_t>(exit % 3), static_cast<std::int32_t>(exit / 3)}};
            const Maze before(map);
            if (before.can_be_skirted({1, 1})) {
                ++skirted;
                Maze after = before;
                after.set_open({1, 1}, false);
                after.measure();
                for (const std::int32_t i : {0, 1, 2, 3, 5, 6, 7, 8}) {
                    ASSERT_EQ(after.has_route({i % 3, i / 3}), before.has_route({i % 3, i / 3}));
                }
            }
        }
    }
    EXPECT_GT(skirted, 500);
}

TEST(RouteView, RoutesThatMeetComeWholeAndOwnOnlyTheirOwnPart) {
    const Map map = read_map("..S.S.S..E\nS.########\n#.......S#");
    const Maze maze(map);
    std::vector<td_cell> cells(100);
    RouteView view;
    view.read(map, maze, {});
    const td_routes routes = view.read(map, maze, cells);
    std::vector<std::int32_t> own;
    for (std::size_t spawn = 0; spawn < map.spawns.size(); ++spawn) {
        const td_route& route = routes.routes[spawn];
        std::int32_t walked = 0;
        maze.walk(map.spawns[spawn], [&](Cell cell) {
            const td_cell seen = cells.at(index_of(route.first_cell + walked++));
            EXPECT_EQ((Cell{seen.x, seen.y}), cell);
        });
        EXPECT_EQ(route.cell_count, walked);
        own.push_back(route.own_cell_count);
    }
    EXPECT_EQ(own, (std::vector{8, 1, 1, 3, 10}));
}

TEST(Maze, TheLongestRouteOnTheLargestMapIsExact) {
    std::string text = "S" + std::string(127, '.') + "\n";
    for (int wall = 0; wall < 63; ++wall) {
        text += wall % 2 == 0 ? std::string(127, '#') + "." : "." + std::string(127, '#');
        text += (wall == 62 ? "\nE" : "\n.") + std::string(127, '.') + "\n";
    }
    EXPECT_EQ(route_of(text), 64 * 127 + 63 * 2);
}

}  // namespace
}  // namespace quatd::td::test
