#include "map_text.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <set>

#include "hash.hpp"
#include "json_text.hpp"
#include "last_error.hpp"
#include "maze.hpp"

namespace quatd::td {
namespace {

constexpr std::string_view kSymbols = ".#=SE";  // in Terrain's order
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
constexpr std::int32_t kMaxGold = 1'000'000;
constexpr std::int32_t kMaxLives = 10'000;

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_control(char byte) {
    return static_cast<unsigned char>(byte) < 0x20U || byte == '\x7F';
}

std::string_view first_characters(std::string_view text, int count) {
    std::size_t end = 0;
    while (end < text.size() && (continues_character(text[end]) || count-- > 0)) {
        ++end;
    }
    return text.substr(0, end);
}

// Short and printable, whatever the file holds.
std::string quote(std::string_view text) {
    const std::string_view shown = first_characters(text, 20);
    std::string result = "'";
    for (const char byte : shown) {
        if (is_control(byte)) {
            result += "\\x" + to_hex(static_cast<unsigned char>(byte)).substr(14);
        } else {
            result += byte;
        }
    }
    return result + (shown.size() < text.size() ? "...'" : "'");
}

std::string_view trim(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const auto space : {std::string_view(" "), std::string_view("\t"), kNoBreakSpace}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

// Unlike std::toupper, the same in every locale.
char upper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

// For a line that is no row of the grid, by what it seems meant to be.
const char* advice_on(std::string_view line) {
    const bool has_words = std::ranges::count_if(line, [](char byte) {
                               return upper(byte) >= 'A' && upper(byte) <= 'Z' &&
                                      kSymbols.find(upper(byte)) == std::string_view::npos;
                           }) > 1;
    if (has_words && (line.starts_with("# ") || line.starts_with("//"))) {
        return "a map has no comments";
    }
    return has_words && line.find_first_of(".#") == std::string_view::npos
               ? "write a setting as 'name: value', and the grid in . # = S and E"
               : "use . # = S or E";
}

class MapReader {
public:
    Map read(std::string_view text) {
        text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
        while (!text.empty()) {
            ++line_;
            read_line(take_line(text));
        }
        check_grid();
        for (const Cell spawn : map_.spawns) {
            map_.air_exits.push_back(std::ranges::min(map_.exits, {}, [&](Cell exit) {
                return squared_distance(centre(spawn), centre(exit));
            }));
        }
        return std::move(map_);
    }

private:
    struct RowSource {
        int line;
        std::size_t indent;
    };

    [[noreturn]] void fail(const std::string& cause) const {
        throw StatusError(TD_ERROR_MAP, "line " + std::to_string(line_) + ": " + cause);
    }

    void read_line(std::string_view raw) {
        // Zeros mean UTF-16.
        if (!is_utf8(raw) || raw.find('\0') != std::string_view::npos) {
            fail("this is not UTF-8 text; save the file as UTF-8");
        }
        const std::string_view line = trim(raw);
        if (const auto colon = line.find(':'); colon != std::string_view::npos) {
            read_setting(trim(line.substr(0, colon)), trim(line.substr(colon + 1)));
        } else if (!line.empty()) {
            const auto indent = std::ranges::count_if(raw.substr(0, raw.find(line)),
                                                      std::not_fn(continues_character));
            rows_.push_back({line_, index_of(indent)});
            read_row(line);
        }
    }

    void read_setting(std::string_view key, std::string_view value) {
        std::string setting(key);
        std::ranges::transform(setting, setting.begin(), upper);
        if (!settings_.insert(setting).second) {
            fail(quote(key) + " is set twice");
        }
        if (setting == "NAME") {
            read_name(value);
        } else if (setting == "GOLD") {
            map_.gold = read_number("gold", value, 0, kMaxGold);
        } else if (setting == "LIVES") {
            map_.lives = read_number("lives", value, 1, kMaxLives);
        } else {
            fail("unknown setting " + quote(key) + "; use name, gold or lives");
        }
    }

    void read_name(std::string_view name) {
        if (name.size() > TD_MAX_MAP_NAME_BYTES) {
            fail("the name is longer than " + std::to_string(TD_MAX_MAP_NAME_BYTES) + " bytes");
        }
        std::string printable(name);
        std::ranges::replace_if(printable, is_control, ' ');
        if (!trim(printable).empty()) {
            map_.name = trim(printable);
        }
    }

    std::int32_t read_number(const std::string& setting, std::string_view text, std::int32_t low,
                             std::int32_t high) const {
        std::int32_t number = 0;
        const char* const first = std::to_address(text.begin());
        const auto [end, error] = std::from_chars(first, first + text.size(), number);
        if (error != std::errc{} || end != first + text.size() || number < low || number > high) {
            fail(setting + " must be plain digits from " + std::to_string(low) + " to " +
                 std::to_string(high) + ", not " + quote(text));
        }
        return number;
    }

    void read_row(std::string_view row) {
        const std::string limit = std::to_string(TD_MAX_MAP_SIDE_CELLS);
        if (map_.height == TD_MAX_MAP_SIDE_CELLS) {
            fail("the map has more than " + limit + " rows");
        }
        Cell cell{0, map_.height++};
        for (std::string_view rest = row; !rest.empty(); ++cell.x, rest.remove_prefix(1)) {
            const auto symbol = kSymbols.find(upper(rest.front()));
            if (symbol == std::string_view::npos) {
                fail("unknown character " + quote(first_characters(rest, 1)) + " in column " +
                     column_of(cell) + "; " + advice_on(row));
            }
            if (cell.x == TD_MAX_MAP_SIDE_CELLS) {
                fail("the row has more than " + limit + " cells");
            }
            add(cell, static_cast<Terrain>(symbol));
        }
        if (cell.y == 0) {
            map_.width = cell.x;
        } else if (cell.x != map_.width) {
            fail("the row has " + std::to_string(cell.x) + " cells, but the first row (line " +
                 std::to_string(rows_.front().line) + ") has " + std::to_string(map_.width));
        }
    }

    void add(Cell cell, Terrain terrain) {
        map_.terrain.push_back(terrain);
        if (terrain == Terrain::exit) {
            map_.exits.push_back(cell);
        } else if (terrain == Terrain::spawn) {
            map_.spawns.push_back(cell);
            if (map_.spawns.size() > TD_MAX_SPAWNS) {
                fail("the map has more than " + std::to_string(TD_MAX_SPAWNS) + " spawns");
            }
        }
    }

    std::string column_of(Cell cell) const {
        return std::to_string(rows_[index_of(cell.y)].indent + index_of(cell.x) + 1);
    }

    void check_grid() {
        if (rows_.empty()) {
            line_ = std::max(line_, 1);
            fail("the file ends without a grid of . # = S and E");
        }
        line_ = rows_.front().line;
        if (map_.spawns.empty()) {
            fail("the grid has no spawn; mark one with S");
        }
        if (map_.exits.empty()) {
            fail("the grid has no exit; mark one with E");
        }
        const Maze maze(map_);
        for (const Cell spawn : map_.spawns) {
            if (!maze.has_route(spawn)) {
                line_ = rows_[index_of(spawn.y)].line;
                fail("the spawn in column " + column_of(spawn) + " has no route to an exit");
            }
        }
    }

    Map map_;
    int line_ = 0;
    std::vector<RowSource> rows_;
    std::set<std::string> settings_;
};

}  // namespace

Map read_map(std::string_view text) {
    if (text.size() > TD_MAX_MAP_BYTES) {
        throw StatusError(TD_ERROR_MAP, "the file is larger than a map can be (" +
                                            std::to_string(TD_MAX_MAP_BYTES / 1024) + " KB)");
    }
    return MapReader().read(text);
}

std::string write_map(const Map& map) {
    std::string text = "name: " + map.name + "\ngold: " + std::to_string(map.gold) +
                       "\nlives: " + std::to_string(map.lives) + "\n";
    for (Cell cell; cell.y < map.height; ++cell.y) {
        for (cell.x = 0; cell.x < map.width; ++cell.x) {
            text += kSymbols[index_of(map.at(cell))];
        }
        text += '\n';
    }
    return text;
}

}  // namespace quatd::td
