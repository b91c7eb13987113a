#include "tdsim.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <ostream>

#include "builtin_maps.hpp"
#include "hash.hpp"
#include "last_error.hpp"
#include "map_text.hpp"
#include "options.hpp"
#include "save.hpp"

namespace quatd::td::cli {
namespace {

constexpr std::string_view kUsage = R"(Usage: tdsim check MAP
       tdsim bot MAP [OPTION...]

MAP is a file, or a built-in map: meadow, crossroads, canyon or citadel.

check  prints each spawn's route in cells, or what is wrong with the map.
bot    plays a whole game and prints a line for each wave.
  --difficulty NAME   easy, normal (default), hard or expert
  --health PERCENT    creep health in wave 1, in place of the difficulty's
  --no-maze           never make a route longer
  --zigzag            build a fixed zigzag, and towers in a fixed order
  --one-wall          build one straight wall with two gaps, and keep one shut
  --juggle            build that wall, and swap the open gap to turn creeps back
  --rush              call each wave as soon as possible
  --only TOWERS       build only these, such as gun or gun,cannon,flak
  --endless           play on after a win
  --seed NUMBER       decides the waves; default 1
  --until-wave WAVE   stop when all of that wave has entered
  --save FILE         save the game where it stops, to a new file
)";

std::filesystem::path path_of(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string read_map_text(const std::string& name) {
    std::error_code ignored;
    const auto status = std::filesystem::status(path_of(name), ignored);
    if (!exists(status) || is_directory(status)) {
        const std::string wanted = in_lower_case(name);
        for (const BuiltinMap& map : builtin_maps()) {
            if (wanted == map.file_stem || wanted == std::string(map.file_stem) + ".txt") {
                return std::string(map.text);
            }
        }
        throw std::runtime_error(name + (exists(status) ? ": is a folder" : ": no such file"));
    }
    // One byte past the limit is enough to refuse a file of any size.
    std::string text(TD_MAX_MAP_BYTES + 1, '\0');
    std::ifstream file(path_of(name), std::ios::binary);
    file.read(text.data(), TD_MAX_MAP_BYTES + 1);
    if (!file.is_open() || file.bad()) {
        throw std::runtime_error(name + ": cannot be read");
    }
    text.resize(index_of(file.gcount()));
    return text;
}

Map open_map(const std::string& name) {
    try {
        return read_map(read_map_text(name));
    } catch (const StatusError& error) {
        throw std::runtime_error(name + ": " + error.what());
    }
}

void require_unused(const std::string& name) {
    std::error_code ignored;
    if (exists(std::filesystem::symlink_status(path_of(name), ignored))) {
        throw std::runtime_error(name + ": already exists, and was left as it is");
    }
}

// Streams keep no cause of their own, so this relies on errno having been cleared beforehand.
std::runtime_error write_failure(const std::string& name) {
    const std::string cause = errno == 0 ? "" : ": " + std::generic_category().message(errno);
    return std::runtime_error(name + ": cannot be written" + cause);
}

void write_new_file(const std::string& name, const std::string& bytes) {
    require_unused(name);
    errno = 0;
    std::ofstream file(path_of(name), std::ios::binary);
    if (!file) {
        throw write_failure(name);
    }
    file << bytes;
    file.close();
    if (!file) {
        // Part of a save is of no use, and would be in the way of the next try.
        const int cause = errno;
        std::error_code ignored;
        std::filesystem::remove(path_of(name), ignored);
        errno = cause;
        throw write_failure(name);
    }
}

void flush(std::ostream& out) {
    errno = 0;
    if (!out.flush()) {
        throw write_failure("standard output");
    }
}

void check(const Map& map, std::ostream& out) {
    const Maze maze(map);
    for (const Cell spawn : map.spawns) {
        out << "route: " << std::fixed << std::setprecision(3) << in_cells(maze.route_left(spawn))
            << '\n';
    }
}

void print_wave(const World& world, std::int32_t wave, std::ostream& out) {
    const State& state = world.state;
    const std::int64_t route = total_route(state.map, world.maze).value_or(0);
    out << std::setw(4) << wave << std::setw(7) << state.lives << std::setw(9) << state.gold
        << std::setw(8) << state.towers.size() << std::setw(8) << std::fixed << std::setprecision(1)
        << in_cells(route / std::ssize(state.map.spawns)) << '\n';
    flush(out);
}

void play(Map map, const BotOptions& options, std::ostream& out) {
    if (options.save_path) {
        require_unused(*options.save_path);
    }
    World world(initial_state(std::move(map), options.difficulty, options.seed));
    State& state = world.state;
    state.health_percent = options.health_percent.value_or(state.health_percent);
    Bot bot(world, options.style);
    const auto finished = [&] {
        return bot.has_finished() || (state.wave == options.last_wave && state.entering.empty());
    };

    out << "wave  lives     gold  towers   route\n";
    while (!finished()) {
        const std::int32_t wave = state.wave;
        bot.play(1);
        if (wave > 0 && state.wave != wave) {
            print_wave(world, wave, out);
        }
    }
    print_wave(world, state.wave, out);
    out << "result: " << (world.is_over() ? name_of(state.outcome) : "stopped") << " at wave "
        << state.wave << " with " << state.lives << " lives, score " << state.score << '\n'
        << "hash: " << to_hex(state_hash(state)) << '\n';
    flush(out);
    if (options.save_path) {
        write_new_file(*options.save_path, write_save(state));
    }
}

void dispatch(std::span<const std::string> arguments, std::ostream& out) {
    if (arguments.empty()) {
        throw UsageError("no command");
    }
    const std::string& command = arguments[0];
    if (command == "--help" || command == "-h" || command == "help") {
        out << kUsage;
    } else if (command != "check" && command != "bot") {
        throw UsageError("unknown command '" + command + "'");
    } else if (arguments.size() < 2 || arguments[1].starts_with("--")) {
        throw UsageError(command + " needs a map first");
    } else if (command == "bot") {
        const BotOptions options = read_bot_options(arguments.subspan(2));
        play(open_map(arguments[1]), options, out);
    } else if (arguments.size() > 2) {
        throw UsageError("check takes one map; put a path with spaces in quotes");
    } else {
        check(open_map(arguments[1]), out);
    }
}

}  // namespace

int run(std::span<const std::string> arguments, std::ostream& out, std::ostream& errors) {
    try {
        dispatch(arguments, out);
        flush(out);
        return 0;
    } catch (const UsageError& error) {
        errors << "tdsim: " << error.what() << "\n\n" << kUsage;
        return 2;
    } catch (const std::exception& error) {
        errors << error.what() << '\n';
        return 1;
    }
}

}  // namespace quatd::td::cli
