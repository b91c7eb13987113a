#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quatd::td {

// A save's text cut into pieces that are cheap to parse. As a tree, JSON can take forty times the
// memory of its text, so only one small piece at a time ever becomes a tree.
struct SaveOutline {
    // The document, with each list of records replaced by [n], where n is its place in `lists`.
    std::string frame;
    std::vector<std::vector<std::string_view>> lists;
};

// Nothing if a piece is larger, or the pieces are more, than in any real save. It does not check
// the syntax: that is left to the parser of each piece.
std::optional<SaveOutline> outline_of(std::string_view save);

}  // namespace quatd::td
