#pragma once

// Reads the manual, so that tests run its examples as they are printed.

#include <string>
#include <vector>

#include "scenes.hpp"

namespace quatd::td::test {

inline std::string read_page(std::string_view name) {
    return read_file(std::filesystem::path("../../../docs") / name);
}

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

// What stands between each pair of fences.
inline std::vector<std::string> code_blocks(const std::string& page) {
    std::vector<std::string> blocks;
    bool inside = false;
    for (const std::string& line : split(page, '\n')) {
        if (line.starts_with("```")) {
            inside = !inside;
            blocks.resize(blocks.size() + (inside ? 1 : 0));
        } else if (inside) {
            blocks.back() += line + "\n";
        }
    }
    return blocks;
}

// What stands between each pair of backticks.
inline std::vector<std::string> code_spans(const std::string& text) {
    const std::vector<std::string> parts = split(text, '`');
    std::vector<std::string> spans;
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        spans.push_back(parts[i]);
    }
    return spans;
}

using Row = std::vector<std::string>;

// The body of the table whose first heading is given. Cells keep the space on each side.
inline std::vector<Row> table_rows(const std::string& page, const std::string& heading) {
    const std::size_t start = page.find("\n| " + heading + " |") + 1;
    const auto lines = split(page.substr(start, page.find("\n\n", start) - start), '\n');
    std::vector<Row> rows;
    for (std::size_t i = 2; i < lines.size(); ++i) {
        rows.push_back(split(lines[i].substr(1), '|'));
    }
    EXPECT_FALSE(rows.empty()) << "no table begins with " << heading;
    return rows;
}

}  // namespace quatd::td::test
