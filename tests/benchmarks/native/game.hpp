#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "towerdefense.h"

inline void check(td_status status) {
    if (status != TD_OK) {
        throw std::runtime_error(td_last_error());
    }
}

int32_t size_of(const auto& container) {
    return static_cast<int32_t>(container.size());
}

// Owns a game of the C interface.
class Game {
public:
    Game(const std::string& map, uint64_t seed) {
        check(td_game_create(map.data(), size_of(map), TD_DIFFICULTY_NORMAL, seed, &handle_));
    }
    explicit Game(const std::string& save) {
        check(td_game_load(save.data(), size_of(save), &handle_));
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

    // A refused command does next to no work, so it must never be timed.
    void must(auto command, auto... arguments) const {
        td_refusal refusal = TD_REFUSAL_NONE;
        check(command(handle_, arguments..., &refusal));
        if (refusal != TD_REFUSAL_NONE) {
            throw std::runtime_error("a command got refusal " + std::to_string(refusal));
        }
    }

    template <typename Array>
    Array read(auto reader) const {
        int32_t count = 0;
        check(reader(handle_, nullptr, 0, &count));
        Array items;
        items.resize(static_cast<std::size_t>(count));
        check(reader(handle_, items.data(), count, &count));
        return items;
    }

    std::string save() const { return read<std::string>(td_game_save); }

private:
    td_game handle_ = 0;
};
