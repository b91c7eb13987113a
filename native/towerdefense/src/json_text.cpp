#include "json_text.hpp"

#include <nlohmann/json.hpp>

namespace quatd::td {

bool is_utf8(std::string_view text) {
    try {
        // The JSON writer is the one UTF-8 checker among our libraries.
        return !to_json_string(text).empty();
    } catch (const nlohmann::json::type_error&) {
        return false;
    }
}

std::string to_json_string(std::string_view text) {
    return nlohmann::json(text).dump();
}

std::optional<std::string> from_json_string(std::string_view quoted) {
    const auto value = nlohmann::json::parse(quoted, nullptr, false);
    if (!value.is_string()) {
        return std::nullopt;
    }
    return value.get<std::string>();
}

}  // namespace quatd::td
