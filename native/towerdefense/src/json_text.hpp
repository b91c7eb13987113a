#pragma once

// What the JSON library does for plain text. Its header is slow to compile, so few files have it.

#include <optional>
#include <string>
#include <string_view>

namespace quatd::td {

bool is_utf8(std::string_view text);

// With its quotes and escapes. The text must be UTF-8.
std::string to_json_string(std::string_view text);

// Nothing unless the whole of `quoted` is one JSON string.
std::optional<std::string> from_json_string(std::string_view quoted);

}  // namespace quatd::td
