// Times the shared library through its C interface, as a host would use it.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "peak_memory.hpp"
#include "towerdefense.h"

namespace {

enum class Layout { open, rubble, serpentine, snake };

void check(td_status status) {
    if (status != TD_OK) {
        throw std::runtime_error(td_last_error());
    }
}

template <typename Container>
int32_t size_of(const Container& container) {
    return static_cast<int32_t>(container.size());
}

// A square with the spawn and the exit in opposite corners. The snake has 16 spawns on one route.
std::string map_text(int side, Layout layout) {
    std::minstd_rand random(1);
    std::string grid;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool in_gap = y % 8 == 3 ? x >= side - 3 : x < 3;
            const bool winds = layout == Layout::serpentine || layout == Layout::snake;
            const bool wall = winds && y % 4 == 3 && !in_gap;
            const bool stone =
                layout == Layout::rubble && x > 1 && y < side - 2 && random() % 5 == 0;
            grid += wall || stone ? '#' : '.';
        }
        grid += '\n';
    }
    std::fill_n(grid.begin(), layout == Layout::snake ? TD_MAX_SPAWNS : 1, 'S');
    grid[grid.size() - 2] = 'E';
    return "gold: 1000000\n" + grid;
}

class Game {
public:
    explicit Game(const std::string& map) {
        check(td_game_create(map.data(), size_of(map), TD_DIFFICULTY_NORMAL, 1, &handle_));
    }
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() { td_game_destroy(handle_); }

    td_game handle() const { return handle_; }

    td_summary summary() const {
        td_summary summary{};
        check(td_game_read_summary(handle_, &summary));
        return summary;
    }

    // 400 top-level towers of every kind and targeting beside the route, and every kind of creep
    // spread along it, too tough to die so that the load stays what it is said to be.
    void stage_battle(int side, int32_t creeps) const {
        constexpr int towers = 400;
        const int rows = side / 4 - 1;
        for (int i = 0; i < towers; ++i) {
            const int x = 4 + (i / rows) * (side - 8) / (towers / rows + 1);
            const int y = 4 * (i % rows) + 2;
            td_refusal refusal = TD_REFUSAL_NONE;
            check(td_game_build(handle_, x, y, i % TD_TOWER_KIND_COUNT, &refusal));
            check(td_game_set_targeting(handle_, x, y, i % 4, &refusal));
            for (int level = 1; level < TD_TOWER_LEVELS; ++level) {
                const td_branch branch =
                    i / TD_TOWER_KIND_COUNT % 2 == 0 ? TD_BRANCH_A : TD_BRANCH_B;
                check(td_game_upgrade(handle_, x, y, branch, &refusal));
            }
            if (refusal != TD_REFUSAL_NONE) {
                throw std::runtime_error("a tower of the scene was refused");
            }
        }
        for (td_creep_kind kind = 0; kind < TD_CREEP_KIND_COUNT; ++kind) {
            check(td_game_add_practice_creeps(handle_, kind, (creeps + kind) / TD_CREEP_KIND_COUNT,
                                              1'000'000'000));
        }
    }

    std::string save() const {
        int32_t size = 0;
        check(td_game_save(handle_, nullptr, 0, &size));
        std::string bytes(static_cast<std::size_t>(size), '\0');
        check(td_game_save(handle_, bytes.data(), size, &size));
        return bytes;
    }

private:
    td_game handle_ = 0;
};

// An iteration is one second of play, with the events taken after every tick. Creeps that leak are
// replaced each second.
void play_one_second(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    const auto creeps = static_cast<int32_t>(state.range(1));
    const Game game(map_text(side, Layout::serpentine));
    game.stage_battle(side, creeps);
    std::vector<td_event> events(TD_MAX_EVENTS);
    double event_count = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int tick = 0; tick < TD_TICKS_PER_SECOND; ++tick) {
            int32_t count = 0;
            check(td_game_step(game.handle(), 1));
            check(td_game_take_events(game.handle(), events.data(), size_of(events), &count));
            event_count += count;
        }
        check(td_game_add_practice_creeps(game.handle(), TD_CREEP_FLYING,
                                          creeps - game.summary().creep_count, 1'000'000'000));
    }
    using benchmark::Counter;
    state.counters["x_real_time"] = Counter(1, Counter::kIsIterationInvariantRate);
    state.counters["events"] = Counter(event_count, Counter::kAvgIterations);
    state.counters["peak_MB"] = peak_memory_megabytes();
}

// A different cell each time, as under a moving mouse.
void preview_build(benchmark::State& state, Layout layout) {
    const auto side = static_cast<int>(state.range(0));
    const Game game(map_text(side, layout));
    check(td_game_add_practice_creeps(game.handle(), TD_CREEP_NORMAL,
                                      static_cast<int32_t>(state.range(1)), 1));
    std::vector<td_cell> cells(std::size_t{TD_MAX_MAP_SIDE_CELLS} * TD_MAX_MAP_SIDE_CELLS *
                               TD_MAX_SPAWNS);
    td_routes routes{};
    const auto preview = [&](td_cell site) {
        td_build_preview answer{};
        check(td_game_preview_build(game.handle(), site.x, site.y, TD_TOWER_GUN, &answer, &routes,
                                    cells.data(), size_of(cells)));
        return answer.refusal;
    };
    // Most refusals come before any search, and would flatter the result.
    std::vector<td_cell> sites;
    for (int i = 0; i < side * side; i += 37) {
        if (preview({i % side, i / side}) == TD_REFUSAL_NONE) {
            sites.push_back({i % side, i / side});
        }
    }
    for (std::size_t next = 0; [[maybe_unused]] const auto iteration : state) {
        preview(sites[next++ % sites.size()]);
    }
}

// Times `work` on a battle in full swing.
template <typename Work>
void in_battle(benchmark::State& state, Work work) {
    const Game game(map_text(64, Layout::serpentine));
    game.stage_battle(64, static_cast<int32_t>(state.range(0)));
    check(td_game_step(game.handle(), 10));
    std::string save = game.save();  // NOLINT(misc-const-correctness): saving overwrites it
    for ([[maybe_unused]] const auto iteration : state) {
        work(game.handle(), save);
    }
}

void read_creeps(benchmark::State& state) {
    std::vector<td_creep> creeps(TD_MAX_CREEPS);
    in_battle(state, [&](td_game game, const std::string& /*save*/) {
        int32_t count = 0;
        check(td_game_read_creeps(game, creeps.data(), size_of(creeps), &count));
    });
}

void save_game(benchmark::State& state) {
    in_battle(state, [](td_game game, std::string& save) {
        int32_t size = 0;
        check(td_game_save(game, save.data(), size_of(save), &size));
    });
}

void load_game(benchmark::State& state) {
    in_battle(state, [](td_game /*game*/, const std::string& save) {
        td_game loaded = 0;
        check(td_game_load(save.data(), size_of(save), &loaded));
        check(td_game_destroy(loaded));
    });
}

// As the game does at the start of each wave.
void save_ordinary_game(benchmark::State& state) {
    const char* map = nullptr;
    int32_t size = 0;
    check(td_builtin_map(0, &map, &size));
    const Game game({map, static_cast<std::size_t>(size)});
    while (game.summary().wave < 30) {
        check(td_game_autoplay(game.handle(), 600));
    }
    std::string save = game.save();
    for ([[maybe_unused]] const auto iteration : state) {
        check(td_game_save(game.handle(), save.data(), size_of(save), &size));
    }
}

// 16 MB of empty objects.
void refuse_junk(benchmark::State& state) {
    std::string junk = R"({"format":"Qua TD save","version":1,"state":{"creeps":[)";
    junk.reserve(16'000'010);
    while (junk.size() < 16'000'000) {
        junk += "{},";
    }
    junk += "{}]}}";
    for ([[maybe_unused]] const auto iteration : state) {
        td_game loaded = 0;
        if (td_game_load(junk.data(), size_of(junk), &loaded) != TD_ERROR_SAVE) {
            throw std::runtime_error("the junk was not refused");
        }
    }
    state.counters["peak_MB"] = peak_memory_megabytes();
}

void open_map(benchmark::State& state) {
    const std::string map = map_text(static_cast<int>(state.range(0)), Layout::rubble);
    for ([[maybe_unused]] const auto iteration : state) {
        const Game game(map);
    }
}

constexpr auto kMilliseconds = benchmark::kMillisecond;

// First, because the peak of memory is the whole process's.
BENCHMARK(play_one_second)
    ->ArgNames({"side", "creeps"})
    ->ArgsProduct({{48, 128}, {1000, 10'000}})
    ->Iterations(60)
    ->Unit(kMilliseconds);

void preview_sizes(benchmark::internal::Benchmark* sizes) {
    sizes->ArgNames({"side", "creeps"})->Unit(kMilliseconds);
    sizes->Args({24, 0})->Args({128, 0})->Args({128, 10'000});
}
BENCHMARK_CAPTURE(preview_build, open, Layout::open)->Apply(preview_sizes);
BENCHMARK_CAPTURE(preview_build, rubble, Layout::rubble)->Apply(preview_sizes);
BENCHMARK_CAPTURE(preview_build, serpentine, Layout::serpentine)->Apply(preview_sizes);
BENCHMARK_CAPTURE(preview_build, snake, Layout::snake)->Apply(preview_sizes);

BENCHMARK(refuse_junk)->Unit(kMilliseconds);
BENCHMARK(save_ordinary_game)->Unit(kMilliseconds);
BENCHMARK(read_creeps)->Arg(100)->Arg(10'000)->Unit(kMilliseconds);
BENCHMARK(save_game)->Arg(100)->Arg(10'000)->Unit(kMilliseconds);
BENCHMARK(load_game)->Arg(100)->Arg(10'000)->Unit(kMilliseconds);
BENCHMARK(open_map)->Arg(24)->Arg(128)->Unit(kMilliseconds);

}  // namespace
