// Times the rules through their C interface: towerdefense_benchmarks FOLDER
// It leaves its scenes in the folder, for RulesBench to time the same work from C#.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>

#include "game.hpp"
#include "peak_memory.hpp"
#include "scenes.hpp"

namespace {

constexpr int kRuns = 15;
constexpr std::size_t kCommandsPerRun = 10;

// What a feature does before the clock starts, and the work that it leaves to be timed.
struct Trial {
    std::function<void()> work;
    std::size_t repeats = 1;  // how many times the work does the thing
};
using Feature = Trial (*)(const Game& game, const std::string& save);

struct Buffers {
    std::vector<td_creep> creeps = std::vector<td_creep>(TD_MAX_CREEPS);
    std::vector<td_tower> towers = std::vector<td_tower>(5000);
    std::vector<td_projectile> projectiles = std::vector<td_projectile>(5000);
    std::vector<td_event> events = std::vector<td_event>(TD_MAX_EVENTS);
    std::vector<td_cell> cells = std::vector<td_cell>(100'000);
} buffers;

void read_into(const Game& game, auto reader, auto& items) {
    int32_t count = 0;
    check(reader(game.handle(), items.data(), size_of(items), &count));
    if (count > size_of(items)) {
        throw std::runtime_error("a buffer is too small");
    }
}

td_refusal preview(const Game& game, td_cell cell) {
    td_build_preview answer{};
    td_routes routes{};
    check(td_game_preview_build(game.handle(), cell.x, cell.y, TD_TOWER_BEACON, &answer, &routes,
                                buffers.cells.data(), size_of(buffers.cells)));
    return answer.refusal;
}

std::vector<td_cell> towers_at_level(const Game& game, int32_t level) {
    std::vector<td_cell> cells;
    for (const td_tower& tower : game.read<std::vector<td_tower>>(td_game_read_towers)) {
        if (tower.level == level && cells.size() < kCommandsPerRun) {
            cells.push_back(tower.cell);
        }
    }
    return cells;
}

// Cells in the middle of a lane that no creep is on.
std::vector<td_cell> free_cells(const Game& game) {
    std::vector<td_cell> cells;
    for (int i = 0; i < 5 * TD_MAX_MAP_SIDE_CELLS / 4 && cells.size() < kCommandsPerRun; ++i) {
        const td_cell cell{4 + 3 * (i % 5), 1 + 4 * (i / 5)};
        if (preview(game, cell) == TD_REFUSAL_NONE) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Trial for_each_cell(const std::vector<td_cell>& cells, const std::function<void(td_cell)>& act) {
    return {[=] { std::ranges::for_each(cells, act); }, cells.size()};
}

Trial build_beacons(const Game& game, const std::vector<td_cell>& cells) {
    return for_each_cell(
        cells, [&](td_cell cell) { game.must(td_game_build, cell.x, cell.y, TD_TOWER_BEACON); });
}

Trial play_a_second(const Game& game, const std::string& /*save*/) {
    return {[&] {
        for (int tick = 0; tick < TD_TICKS_PER_SECOND; ++tick) {
            check(td_game_step(game.handle(), 1));
            read_into(game, td_game_take_events, buffers.events);
        }
    }};
}

Trial read_a_frame(const Game& game, const std::string& /*save*/) {
    return {[&] {
        game.summary();
        read_into(game, td_game_read_creeps, buffers.creeps);
        read_into(game, td_game_read_towers, buffers.towers);
        read_into(game, td_game_read_projectiles, buffers.projectiles);
    }};
}

Trial start_with_a_seed(const Game& game, const std::string& /*save*/) {
    return {[map = game.read<std::string>(td_game_read_map)] { const Game started(map, 99); }};
}

Trial read_waves(const Game& game, const std::string& /*save*/) {
    return {[&, first = game.summary().wave] {
                for (int32_t wave = first; wave < first + 10; ++wave) {
                    std::array<td_wave_group, 8> groups{};
                    int32_t count = 0;
                    check(td_game_read_wave(game.handle(), wave, groups.data(), 8, &count));
                }
            },
            10};
}

Trial preview_builds(const Game& game, const std::string& /*save*/) {
    return for_each_cell(free_cells(game), [&](td_cell cell) { preview(game, cell); });
}

Trial build_on_ground(const Game& game, const std::string& /*save*/) {
    return build_beacons(game, free_cells(game));
}

Trial build_over(const Game& game, const std::string& /*save*/) {
    return build_beacons(game, towers_at_level(game, 1));
}

Trial upgrade_finally(const Game& game, const std::string& /*save*/) {
    return for_each_cell(towers_at_level(game, 3), [&](td_cell cell) {
        game.must(td_game_upgrade, cell.x, cell.y, TD_BRANCH_B);
    });
}

Trial undo_builds(const Game& game, const std::string& /*save*/) {
    const std::vector<td_cell> cells = free_cells(game);
    build_beacons(game, cells).work();
    return for_each_cell(cells, [&](td_cell /*cell*/) { game.must(td_game_undo); });
}

Trial save_game(const Game& game, const std::string& /*save*/) {
    return {[&] { game.save(); }};
}

Trial load_game(const Game& /*game*/, const std::string& save) {
    return {[&] { const Game loaded(save); }};
}

Trial load_edited_game(const Game& /*game*/, const std::string& save) {
    return {[edited = "{ " + save.substr(1)] { const Game loaded(edited); }};
}

Trial refuse_junk(const Game& /*game*/, const std::string& save) {
    std::string junk = save.substr(0, save.find('[') + 1);
    while (junk.size() < 4 * save.size()) {
        junk += "{},";
    }
    return {[junk = junk + "{}]}}"] {
        td_game loaded = 0;
        if (td_game_load(junk.data(), size_of(junk), &loaded) != TD_ERROR_SAVE) {
            throw std::runtime_error("the junk was not refused");
        }
    }};
}

Trial let_the_bot_play(const Game& game, const std::string& /*save*/) {
    return {[&] { check(td_game_autoplay(game.handle(), 4 * TD_TICKS_PER_SECOND)); }};
}

// Every run has a newly loaded game, so that all of them do the same work.
double median_milliseconds(Feature feature, const std::string& save) {
    std::array<double, kRuns> times{};
    for (double& time : times) {
        const Game game(save);
        const Trial trial = feature(game, save);
        const auto start = std::chrono::steady_clock::now();
        trial.work();
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        time = taken.count() / static_cast<double>(trial.repeats);
    }
    std::ranges::sort(times);
    return times[kRuns / 2];
}

void run(const std::filesystem::path& folder) {
    constexpr MazeSize small_maze{24, 1};
    constexpr MazeSize middle_maze{48, 4};
    constexpr MazeSize large_maze{128, TD_MAX_SPAWNS};
    const std::map<std::string, std::array<std::string, 2>> scenes{
        {"battle", {battle_scene(small_maze, 100), battle_scene(large_maze, 10'000)}},
        {"splitters",
         {one_kind_scene(small_maze, TD_CREEP_SPLITTER, 100, 200),
          one_kind_scene(large_maze, TD_CREEP_SPLITTER, 10'000, 200)}},
        {"healers",
         {one_kind_scene(small_maze, TD_CREEP_HEALER, 100, 1'000'000'000),
          one_kind_scene(small_maze, TD_CREEP_HEALER, 10'000, 1'000'000'000)}},
        {"endless", {endless_scene(small_maze, 35), endless_scene(middle_maze, 150)}},
        {"bot", {bot_scene(builtin_map(3), 20), bot_scene(open_map({128, 4}), 3)}}};

    std::filesystem::create_directories(folder);
    std::puts("| Scene | Size | Towers | Creeps | Save, KB |\n|---|---|--:|--:|--:|");
    for (const auto& [name, saves] : scenes) {
        for (std::size_t i = 0; const char* size : {"small", "large"}) {
            const std::string& save = saves.at(i++);
            std::ofstream file(folder / (name + "-" + size + ".json"), std::ios::binary);
            file.exceptions(std::ios::failbit | std::ios::badbit);
            file << save << std::flush;
            const Game game(save);
            std::printf("| %s | %s | %d | %d | %d |\n", name.c_str(), size,
                        size_of(game.read<std::vector<td_tower>>(td_game_read_towers)),
                        game.summary().creep_count, size_of(save) / 1024);
        }
    }

    std::puts("\n| From C, ms | Small | Large |\n|---|--:|--:|");
    const auto row = [&](const char* title, const char* scene, Feature feature) {
        const auto& saves = scenes.at(scene);
        const double on_small = median_milliseconds(feature, saves[0]);
        std::printf("| %s | %.4f | %.4f |\n", title, on_small,
                    median_milliseconds(feature, saves[1]));
        std::fflush(stdout);
    };
    row("A second of battle", "battle", play_a_second);
    row("A second of Splitters dying", "splitters", play_a_second);
    row("A second of Healers", "healers", play_a_second);
    row("A second of endless play", "endless", play_a_second);
    row("Reading a wave from the seed", "endless", read_waves);
    row("Starting a game", "battle", start_with_a_seed);
    row("Reading the state for a frame", "battle", read_a_frame);
    row("Previewing a build", "battle", preview_builds);
    row("Building a Beacon", "battle", build_on_ground);
    row("Building over a tower", "battle", build_over);
    row("A final upgrade", "battle", upgrade_finally);
    row("Undoing a build", "battle", undo_builds);
    row("Saving", "battle", save_game);
    row("Loading", "battle", load_game);
    row("Loading an edited save", "battle", load_edited_game);
    row("Refusing junk", "battle", refuse_junk);
    row("Four seconds of the bot", "bot", let_the_bot_play);
    std::printf("\nPeak memory of the process: %.0f MB\n\n", peak_memory_megabytes());
}

}  // namespace

int main(int count, char** words) {
    try {
        if (count != 2) {
            throw std::runtime_error("Usage: towerdefense_benchmarks FOLDER");
        }
        run(words[1]);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
