#pragma once

#include <iosfwd>
#include <span>
#include <string>

namespace quatd::td::cli {

// Takes the UTF-8 arguments after the program's name. Returns 0, or 1 for a file or an output that
// cannot be used, or 2 for a wrong command line.
int run(std::span<const std::string> arguments, std::ostream& out, std::ostream& errors);

}  // namespace quatd::td::cli
