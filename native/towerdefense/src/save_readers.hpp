#pragma once

// From a save's text to its fields, each within its range and all matching the checksum.

#include <optional>
#include <string_view>

#include "state.hpp"

namespace quatd::td {

// The fields that its version lacks have their defaults.
struct SavedState {
    std::int32_t version = 0;
    State state;
};

// Takes any layout and order of keys. Throws StatusError with TD_ERROR_SAVE or TD_ERROR_NEWER_SAVE.
SavedState read_json_save(std::string_view bytes);

// Several times quicker, but only for a sound save that is byte for byte as a release wrote it.
// Nothing for any other text, which read_json_save then reads or explains.
std::optional<SavedState> read_unedited_save(std::string_view bytes);

}  // namespace quatd::td
