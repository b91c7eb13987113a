#include "save.hpp"

#include "consistency.hpp"
#include "hash.hpp"
#include "movement.hpp"
#include "save_fields.hpp"
#include "save_readers.hpp"
#include "save_writer.hpp"

namespace quatd::td {
namespace {

// Creeps on the field count as having just entered, and towers as having dealt no damage yet.
void migrate_from_version_1(State& state) {
    state.score_scale = 1;
    // That release drew two random numbers for each creep and no others, which gives the seed away.
    state.seed =
        state.random.state - 2 * static_cast<std::uint64_t>(state.last_creep_id) * Random::kStep;
    state.stars = state.outcome == Outcome::won ? stars_for_a_win(state) : 0;
    for (Creep& creep : state.creeps) {
        creep.spawn = (creep.id - 1) % static_cast<std::int32_t>(state.map.spawns.size());
    }
}

}  // namespace

std::string write_save(const State& state) {
    const auto opening = [](std::uint64_t checksum) {
        // The format's name comes first, so that it survives in a file that is cut short.
        return R"({"format":")" + std::string(kSaveFormat) + R"(","version":)" +
               std::to_string(kSaveVersion) + R"(,"checksum":")" + to_hex(checksum) +
               R"(","state":)";
    };
    const std::string blank = opening(0);
    std::string save = write_state(state, kSaveVersion, blank);
    const std::uint64_t checksum = hash_bytes(std::string_view(save).substr(blank.size()));
    save.replace(0, blank.size(), opening(checksum));
    save += "}\n";
    return save;
}

World read_save(std::string_view bytes) {
    std::optional<SavedState> unedited = read_unedited_save(bytes);
    SavedState saved = unedited ? std::move(*unedited) : read_json_save(bytes);
    if (saved.version == 1) {
        migrate_from_version_1(saved.state);
    }
    check_layout(saved.state);
    World world(std::move(saved.state));
    check_consistency(world);
    for (Creep& creep : world.state.creeps) {
        creep.turned_back = is_turned_back(world, creep);
    }
    return world;
}

std::uint64_t state_hash(const State& state) {
    return hash_bytes(write_state(state, kSaveVersion));
}

}  // namespace quatd::td
