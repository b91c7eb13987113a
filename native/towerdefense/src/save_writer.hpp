#pragma once

#include <cstdint>
#include <string>

#include "state.hpp"

namespace quatd::td {

// The JSON of a save's "state" as a given version of the format has it: with sorted keys and
// without spaces, which is the text that the checksum covers. It is added to `before`.
std::string write_state(const State& state, std::int32_t version, std::string before = {});

}  // namespace quatd::td
