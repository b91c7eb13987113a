#include "options.hpp"

#include <charconv>
#include <locale>
#include <sstream>

namespace quatd::td::cli {
namespace {

template <typename Integer>
Integer number(const std::string& option, const std::string& text, Integer low, Integer high) {
    Integer value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || end != last || value < low || value > high) {
        throw UsageError(option + " takes a number from " + std::to_string(low) + " to " +
                         std::to_string(high) + ", not '" + text + "'");
    }
    return value;
}

template <typename Enum>
Enum choice(const std::string& option, const std::string& text) {
    if (const std::optional<Enum> value = from_name<Enum>(in_lower_case(text))) {
        return *value;
    }
    std::string message = option + " takes ";
    for (const std::string_view name : names_of(Enum{})) {
        message.append(name).append(", ");
    }
    throw UsageError(message + "not '" + text + "'");
}

std::vector<TowerKind> towers(const std::string& option, const std::string& list) {
    std::vector<TowerKind> kinds;
    std::istringstream names(list + ",");
    for (std::string name; std::getline(names, name, ',');) {
        kinds.push_back(choice<TowerKind>(option, name));
    }
    return kinds;
}

std::optional<Layout> layout_named(std::string_view option) {
    for (const auto& [name, layout] : {std::pair{"--no-maze", Layout::none},
                                       {"--zigzag", Layout::zigzag},
                                       {"--one-wall", Layout::one_wall},
                                       {"--juggle", Layout::juggling}}) {
        if (option == name) {
            return layout;
        }
    }
    return std::nullopt;
}

void set_layout(BotStyle& style, Layout layout) {
    if (style.layout != Layout::planned && style.layout != layout) {
        throw UsageError("give only one of --no-maze, --zigzag, --one-wall and --juggle");
    }
    style.layout = layout;
}

}  // namespace

std::string in_lower_case(std::string name) {
    for (char& letter : name) {
        letter = std::tolower(letter, std::locale::classic());
    }
    return name;
}

BotOptions read_bot_options(std::span<const std::string> words) {
    BotOptions options;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string& option = *word;
        const auto value = [&]() -> const std::string& {
            if (++word == words.end()) {
                throw UsageError(option + " needs a value");
            }
            return *word;
        };
        if (const std::optional<Layout> layout = layout_named(option)) {
            set_layout(options.style, *layout);
        } else if (option == "--rush") {
            options.style.rushes = true;
        } else if (option == "--endless") {
            options.style.endless = true;
        } else if (option == "--only") {
            options.style.only = towers(option, value());
        } else if (option == "--difficulty") {
            options.difficulty = choice<Difficulty>(option, value());
        } else if (option == "--health") {
            options.health_percent = number(option, value(), 1, kMaxHealthPercent);
        } else if (option == "--seed") {
            options.seed = number<std::uint64_t>(option, value(), 0, UINT64_MAX);
        } else if (option == "--until-wave") {
            options.last_wave = number<std::int32_t>(option, value(), 1, TD_MAX_WAVE);
        } else if (option == "--save") {
            options.save_path = value();
        } else {
            throw UsageError("unknown option '" + option + "'");
        }
    }
    if (options.last_wave > kWaveCount && !options.style.endless) {
        throw UsageError("a wave after " + std::to_string(kWaveCount) + " needs --endless");
    }
    return options;
}

}  // namespace quatd::td::cli
