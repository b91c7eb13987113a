#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "arguments.hpp"
#include "bot/bot.hpp"
#include "building.hpp"
#include "builtin_maps.hpp"
#include "handle_table.hpp"
#include "last_error.hpp"
#include "map_text.hpp"
#include "route_view.hpp"
#include "save.hpp"
#include "spawning.hpp"
#include "step.hpp"
#include "towerdefense.h"
#include "views.hpp"
#include "wave_plan.hpp"
#include "waves.hpp"

using namespace quatd::td;

namespace {

struct Game {
    explicit Game(World initial) : world(std::move(initial)) {}

    std::mutex mutex;
    World world;
    RouteView routes;
    std::uint64_t calls = 0;
    // A caller that asks for a save's size wants the save next, and writing is slow.
    std::string unsent_save;
    std::uint64_t unsent_save_is_for_call = 0;
};

quatd::HandleTable<Game>& games() {
    // Never destroyed, since a host's finalizer thread may still call while the process exits.
    static auto* const table = new quatd::HandleTable<Game>();
    return *table;
}

template <typename Body>
td_status guarded(Body body) {
    return quatd::guard(TD_ERROR_UNEXPECTED, body);
}

std::shared_ptr<Game> existing(std::shared_ptr<Game> game, td_game handle) {
    if (!game) {
        throw quatd::StatusError(TD_ERROR_HANDLE,
                                 handle == 0 ? "game is null" : "game is destroyed or not a game");
    }
    return game;
}

template <typename Body>
td_status with_game(td_game handle, Body body) {
    return guarded([&] {
        const auto game = existing(games().find(handle), handle);
        const std::scoped_lock lock(game->mutex);
        ++game->calls;
        body(*game);
    });
}

template <typename Body>
td_status with_world(td_game handle, Body body) {
    return with_game(handle, [&](Game& game) { body(game.world); });
}

template <typename Command>
td_status command(td_game game, td_refusal* refusal, Command act) {
    return with_world(game, [&](World& world) {
        td_refusal& answer = required(refusal, "refusal");
        answer = act(world);
    });
}

template <typename T, typename Records>
bool fill_views(const OutputArray<T>& output, const World& world, const Records& records) {
    return output.fill(records, [&](const auto& record) { return view(world, record); });
}

template <typename T, typename Records>
td_status read_records(td_game game, Records State::* records, T* items, const char* name,
                       // NOLINTNEXTLINE(readability-non-const-parameter): OutputArray writes it
                       std::int32_t capacity, std::int32_t* count) {
    return with_world(game, [&](const World& world) {
        fill_views(OutputArray(items, name, capacity, count), world, world.state.*records);
    });
}

}  // namespace

int32_t TD_CALL td_abi_version() {
    return TD_ABI_VERSION;
}

const char* TD_CALL td_last_error() {
    return quatd::last_error();
}

td_status TD_CALL td_refusal_text(td_refusal refusal, const char** text) {
    return guarded([&] {
        required(text, "text") =
            refusal_text(in_range(refusal, TD_REFUSAL_NONE, TD_REFUSAL_COUNT - 1, "refusal"));
    });
}

td_status TD_CALL td_get_tower_stats(td_tower_kind kind, int32_t level, td_branch branch,
                                     td_tower_stats* stats) {
    return guarded([&] {
        in_range(level, 1, TD_TOWER_LEVELS, "level");
        required(stats, "stats") =
            view_stats(one_of<TowerKind>(kind, "kind"), level, one_of<Branch>(branch, "branch"));
    });
}

td_status TD_CALL td_get_creep_stats(td_creep_kind kind, td_creep_stats* stats) {
    return guarded([&] { required(stats, "stats") = view_stats(one_of<CreepKind>(kind, "kind")); });
}

td_status TD_CALL td_get_tower_label(td_tower_kind kind, td_branch branch, td_label* label) {
    return guarded([&] {
        const auto tower = one_of<TowerKind>(kind, "kind");
        const auto chosen = one_of<Branch>(branch, "branch");
        required(label, "label") = view_label(
            chosen == Branch::none ? spec_of(tower).label : final_of(tower, chosen).label);
    });
}

td_status TD_CALL td_get_creep_label(td_creep_kind kind, td_label* label) {
    return guarded([&] {
        required(label, "label") = view_label(spec_of(one_of<CreepKind>(kind, "kind")).label);
    });
}

td_status TD_CALL td_get_score_percent(td_difficulty difficulty, int32_t* percent) {
    return guarded([&] {
        const auto level = one_of<Difficulty>(difficulty, "difficulty");
        required(percent, "percent") = kDifficulties[index_of(level)].score_percent;
    });
}

int32_t TD_CALL td_builtin_map_count() {
    return static_cast<int32_t>(builtin_maps().size());
}

td_status TD_CALL td_builtin_map(int32_t index, const char** text, int32_t* text_bytes) {
    return guarded([&] {
        in_range(index, 0, td_builtin_map_count() - 1, "index");
        int32_t& size = required(text_bytes, "text_bytes");
        const BuiltinMap& map = builtin_maps()[index_of(index)];
        required(text, "text") = std::to_address(map.text.begin());
        size = static_cast<int32_t>(map.text.size());
    });
}

td_status TD_CALL td_map_read(const char* text, int32_t text_bytes, td_map_info* info,
                              td_terrain* terrain, int32_t capacity, int32_t* count) {
    return guarded([&] {
        const OutputArray output(terrain, "terrain", capacity, count);
        const Map map = read_map(text_of(text, "text", text_bytes, "text_bytes"));
        required(info, "info") = view_map(map);
        output.fill(map.terrain, [](Terrain cell) { return static_cast<td_terrain>(cell); });
    });
}

td_status TD_CALL td_game_create(const char* map_text, int32_t map_bytes, td_difficulty difficulty,
                                 uint64_t seed, td_game* game) {
    return guarded([&] {
        td_game& handle = required(game, "game");
        const auto level = one_of<Difficulty>(difficulty, "difficulty");
        Map map = read_map(text_of(map_text, "map_text", map_bytes, "map_bytes"));
        World world(initial_state(std::move(map), level, seed));
        handle = games().add(std::make_shared<Game>(std::move(world)));
    });
}

td_status TD_CALL td_game_load(const char* save, int32_t save_bytes, td_game* game) {
    return guarded([&] {
        td_game& handle = required(game, "game");
        World world = read_save(text_of(save, "save", save_bytes, "save_bytes"));
        handle = games().add(std::make_shared<Game>(std::move(world)));
    });
}

td_status TD_CALL td_game_save(td_game game, char* save, int32_t capacity, int32_t* count) {
    return with_game(game, [&](Game& found) {
        const OutputArray output(save, "save", capacity, count);
        std::string text = std::exchange(found.unsent_save, {});
        if (found.unsent_save_is_for_call != found.calls) {
            text = write_save(found.world.state);
        }
        if (!output.fill(text)) {
            found.unsent_save = std::move(text);
            found.unsent_save_is_for_call = found.calls + 1;
        }
    });
}

td_status TD_CALL td_game_destroy(td_game game) {
    return guarded([&] { existing(games().remove(game), game); });
}

td_status TD_CALL td_game_step(td_game game, int32_t ticks) {
    return with_world(game, [&](World& world) { step(world, not_negative(ticks, "ticks")); });
}

td_status TD_CALL td_game_build(td_game game, int32_t x, int32_t y, td_tower_kind kind,
                                td_refusal* refusal) {
    return command(game, refusal, [&](World& world) {
        return build(world, {x, y}, one_of<TowerKind>(kind, "kind"));
    });
}

td_status TD_CALL td_game_upgrade(td_game game, int32_t x, int32_t y, td_branch branch,
                                  td_refusal* refusal) {
    return command(game, refusal, [&](World& world) {
        return upgrade(world, {x, y}, one_of<Branch>(branch, "branch"));
    });
}

td_status TD_CALL td_game_sell(td_game game, int32_t x, int32_t y, td_refusal* refusal) {
    return command(game, refusal, [&](World& world) { return sell(world, {x, y}); });
}

td_status TD_CALL td_game_set_targeting(td_game game, int32_t x, int32_t y, td_targeting targeting,
                                        td_refusal* refusal) {
    return command(game, refusal, [&](World& world) {
        return set_targeting(world, {x, y}, one_of<Targeting>(targeting, "targeting"));
    });
}

td_status TD_CALL td_game_call_wave(td_game game, td_refusal* refusal) {
    return command(game, refusal, call_wave);
}

td_status TD_CALL td_game_undo(td_game game, td_refusal* refusal) {
    return command(game, refusal, undo);
}

td_status TD_CALL td_game_continue_endless(td_game game, td_refusal* refusal) {
    return command(game, refusal, continue_endless);
}

td_status TD_CALL td_game_read_summary(td_game game, td_summary* summary) {
    return with_world(
        game, [&](const World& world) { required(summary, "summary") = view_summary(world); });
}

td_status TD_CALL td_game_read_creeps(td_game game, td_creep* creeps, int32_t capacity,
                                      int32_t* count) {
    return read_records(game, &State::creeps, creeps, "creeps", capacity, count);
}

td_status TD_CALL td_game_read_towers(td_game game, td_tower* towers, int32_t capacity,
                                      int32_t* count) {
    return read_records(game, &State::towers, towers, "towers", capacity, count);
}

td_status TD_CALL td_game_read_projectiles(td_game game, td_projectile* projectiles,
                                           int32_t capacity, int32_t* count) {
    return read_records(game, &State::projectiles, projectiles, "projectiles", capacity, count);
}

td_status TD_CALL td_game_take_events(td_game game, td_event* events, int32_t capacity,
                                      int32_t* count) {
    return with_world(game, [&](World& world) {
        if (fill_views(OutputArray(events, "events", capacity, count), world, world.events)) {
            world.events.clear();
        }
    });
}

td_status TD_CALL td_game_read_wave(td_game game, int32_t wave, td_wave_group* groups,
                                    int32_t capacity, int32_t* count) {
    return with_world(game, [&](const World& world) {
        const auto found = groups_of(world.state, in_range(wave, 1, TD_MAX_WAVE, "wave"));
        fill_views(OutputArray(groups, "groups", capacity, count), world, found);
    });
}

td_status TD_CALL td_game_read_map(td_game game, char* text, int32_t capacity, int32_t* count) {
    return with_world(game, [&](const World& world) {
        OutputArray(text, "text", capacity, count).fill(write_map(world.state.map));
    });
}

td_status TD_CALL td_game_read_routes(td_game game, td_routes* routes, td_cell* cells,
                                      int32_t capacity) {
    return with_game(game, [&](Game& found) {
        td_routes& result = required(routes, "routes");
        result = found.routes.read(found.world.state.map, found.world.maze,
                                   array_of(cells, "cells", capacity, "capacity"));
    });
}

td_status TD_CALL td_game_preview_build(td_game game, int32_t x, int32_t y, td_tower_kind kind,
                                        td_build_preview* preview, td_routes* routes,
                                        td_cell* cells, int32_t capacity) {
    return with_game(game, [&](Game& found) {
        td_build_preview& answer = required(preview, "preview");
        td_routes& result = required(routes, "routes");
        const auto room = array_of(cells, "cells", capacity, "capacity");
        const auto tower = one_of<TowerKind>(kind, "kind");
        World& world = found.world;
        const Cell cell{x, y};
        const td_refusal refusal = check_build(world, cell, tower);
        const bool fits = refusal == TD_REFUSAL_NONE || refusal == TD_REFUSAL_NOT_ENOUGH_GOLD;
        answer = {refusal, build_cost(world, cell, tower), fits && world.tower_at(cell) ? 1 : 0};
        result = fits ? found.routes.read(world.state.map, maze_after_build(world, cell), room)
                      : td_routes{};
    });
}

td_status TD_CALL td_game_hash(td_game game, uint64_t* hash) {
    return with_world(
        game, [&](const World& world) { required(hash, "hash") = state_hash(world.state); });
}

td_status TD_CALL td_game_autoplay(td_game game, int32_t ticks) {
    return with_world(game,
                      [&](World& world) { autoplay(world, {}, not_negative(ticks, "ticks")); });
}

td_status TD_CALL td_game_add_practice_creeps(td_game game, td_creep_kind kind, int32_t count,
                                              int32_t health) {
    return with_world(game, [&](World& world) {
        if (world.is_over()) {
            throw quatd::StatusError(TD_ERROR_ARGUMENT, "game is over");
        }
        const int32_t room = TD_MAX_CREEPS - static_cast<int32_t>(world.state.creeps.size());
        in_range(count, 0, std::max(room, 0), "count");
        in_range(health, 1, kMaxAmount, "health");
        add_practice_creeps(world, one_of<CreepKind>(kind, "kind"), count, health);
    });
}
