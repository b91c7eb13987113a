#include "scenes.hpp"

#include <algorithm>
#include <random>

#include "game.hpp"

namespace {

constexpr uint64_t kSeed = 31'415;

void build_maze(const Game& game, int side) {
    std::minstd_rand random(kSeed);
    const auto below = [&](unsigned limit) { return static_cast<int32_t>(random() % limit); };
    for (int y = 3; y < side - 1; y += 4) {
        const int first = y % 8 == 3 ? 0 : 3;
        for (int x = first; x < first + side - 3; ++x) {
            const bool plain = below(4) > 0;
            game.must(td_game_build, x, y, plain ? TD_TOWER_GUN : below(TD_TOWER_KIND_COUNT));
            game.must(td_game_set_targeting, x, y, below(4));
            for (int upgrades = plain ? 0 : 2 + below(2); upgrades > 0; --upgrades) {
                game.must(td_game_upgrade, x, y, TD_BRANCH_A + below(2));
            }
        }
    }
}

}  // namespace

std::string open_map(MazeSize size) {
    std::string grid;
    for (int y = 0; y < size.side; ++y) {
        grid.append(static_cast<std::size_t>(size.side), '.').push_back('\n');
    }
    std::fill_n(grid.begin(), size.spawns, 'S');
    grid[grid.size() - 2] = 'E';
    return "gold: 1000000\nlives: 10000\n" + grid;
}

std::string builtin_map(int32_t index) {
    const char* text = nullptr;
    int32_t size = 0;
    check(td_builtin_map(index, &text, &size));
    return {text, static_cast<std::size_t>(size)};
}

std::string battle_scene(MazeSize maze, int32_t creeps) {
    const Game game(open_map(maze), kSeed);
    build_maze(game, maze.side);
    for (td_creep_kind kind = 0; kind < TD_CREEP_KIND_COUNT; ++kind) {
        check(td_game_add_practice_creeps(game.handle(), kind,
                                          (creeps + kind) / TD_CREEP_KIND_COUNT, 1'000'000'000));
    }
    check(td_game_step(game.handle(), 10));
    return game.save();
}

std::string one_kind_scene(MazeSize maze, td_creep_kind kind, int32_t creeps, int32_t health) {
    const Game game(open_map(maze), kSeed);
    build_maze(game, maze.side);
    check(td_game_add_practice_creeps(game.handle(), kind, creeps, health));
    return game.save();
}

std::string endless_scene(MazeSize maze, int32_t wave) {
    const Game game(open_map(maze), kSeed);
    build_maze(game, maze.side);
    for (td_summary now = game.summary(); now.wave < wave; now = game.summary()) {
        if (now.outcome != TD_OUTCOME_PLAYING) {
            game.must(td_game_continue_endless);
        } else if (now.call_refusal == TD_REFUSAL_NONE) {
            game.must(td_game_call_wave);
        }
        check(td_game_step(game.handle(), 5 * TD_TICKS_PER_SECOND));
    }
    return game.save();
}

std::string bot_scene(const std::string& map, int32_t wave) {
    const Game game(map, kSeed);
    while (game.summary().wave < wave && game.summary().outcome == TD_OUTCOME_PLAYING) {
        check(td_game_autoplay(game.handle(), 1));
    }
    return game.save();
}
