#pragma once

// What must hold for any bytes given to a reader. The fuzzers search with these, and the tests
// replay what they found. A broken promise is a std::logic_error or a crash.

#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

#include "../random_player.hpp"
#include "consistency.hpp"
#include "hash.hpp"
#include "last_error.hpp"
#include "map_text.hpp"
#include "save.hpp"
#include "save_readers.hpp"
#include "views.hpp"

namespace quatd::td::test {

inline void insist(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

template <typename Read>
auto read_or_reject(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const StatusError& error) {
        // dump() throws unless the message is UTF-8.
        insist(nlohmann::json(error.what()).dump().size() < 300, "a message is short");
        return std::nullopt;
    }
}

inline void play_a_little(World& world) {
    Random random{1};
    for (int turn = 0; turn < 6; ++turn) {
        play_at_random(world, random);
        check_consistency(world);
        view_summary(world);
    }
}

inline void exercise_map_reader(std::string_view bytes) {
    if (const auto map = read_or_reject([&] { return read_map(bytes); })) {
        insist(write_map(read_map(write_map(*map))) == write_map(*map), "a map survives a save");
        World world(initial_state(*map, Difficulty::normal, 1));
        call_wave(world);
        play_a_little(world);
    }
}

// Gives a changed save the checksum that gets it as far as the checks on its contents.
inline std::string signed_again(nlohmann::json save) {
    save["checksum"] = to_hex(hash_bytes(save["state"].dump()));
    return save.dump();
}

inline void exercise_save_reader(std::string_view bytes) {
    auto world = read_or_reject([&] { return read_save(bytes); });
    if (!world && bytes.size() < 20'000) {
        if (auto save = nlohmann::json::parse(bytes, nullptr, false); save.contains("state")) {
            world = read_or_reject([&] { return read_save(signed_again(std::move(save))); });
        }
    }
    if (world) {
        const std::string saved = write_save(world->state);
        insist(write_save(read_save(saved).state) == saved, "a loaded game saves the same");
        insist(write_save(read_json_save(saved).state) == saved, "both readers agree");
        play_a_little(*world);
        read_save(write_save(world->state));
    }
}

}  // namespace quatd::td::test
