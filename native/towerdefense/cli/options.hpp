#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "bot/bot.hpp"

namespace quatd::td::cli {

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct BotOptions {
    BotStyle style;
    Difficulty difficulty = Difficulty::normal;
    std::optional<std::int32_t> health_percent;
    std::uint64_t seed = 1;
    std::optional<std::int32_t> last_wave;
    std::optional<std::string> save_path;
};

// The names of maps, towers and difficulties are taken in any letter case.
std::string in_lower_case(std::string name);

// Throws UsageError.
BotOptions read_bot_options(std::span<const std::string> words);

}  // namespace quatd::td::cli
