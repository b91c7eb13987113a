#pragma once

#include <cstdint>

namespace stand_in {

// Returns false where the wait fails.
bool wait_for_blank();

bool outputs_match_monitors();

// Changes whenever Windows would make a factory not current.
std::int32_t generation();

}  // namespace stand_in
