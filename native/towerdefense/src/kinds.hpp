#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "towerdefense.h"

namespace quatd::td {

// Each is in the order of its constants in towerdefense.h.
enum class Terrain : td_terrain { ground, rock, road, spawn, exit };
enum class Difficulty : td_difficulty { easy, normal, hard, expert };
enum class Outcome : td_outcome { playing, won, lost };
enum class TowerKind : td_tower_kind { gun, cannon, frost, sniper, flak, beacon };
enum class Branch : td_branch { none, a, b };
enum class CreepKind : td_creep_kind {
    normal,
    fast,
    armoured,
    swarm,
    flying,
    boss,
    splitter,
    healer
};
enum class Targeting : td_targeting { first, last, strongest, nearest };

// Saves hold these names, so none may ever change. Those of towers and creeps are in balance.hpp.
inline std::span<const std::string_view> names_of(Difficulty /*type*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"easy", "normal", "hard", "expert"});
    return names;
}

inline std::span<const std::string_view> names_of(Outcome /*type*/) {
    static constexpr auto names = std::to_array<std::string_view>({"playing", "won", "lost"});
    return names;
}

inline std::span<const std::string_view> names_of(Branch /*type*/) {
    static constexpr auto names = std::to_array<std::string_view>({"none", "a", "b"});
    return names;
}

inline std::span<const std::string_view> names_of(Targeting /*type*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"first", "last", "strongest", "nearest"});
    return names;
}

template <typename Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

template <typename Enum>
std::string_view name_of(Enum value) {
    return names_of(value)[index_of(value)];
}

template <typename Enum>
std::optional<Enum> from_name(std::string_view name) {
    const auto names = names_of(Enum{});
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return std::nullopt;
    }
    return static_cast<Enum>(found - names.begin());
}

}  // namespace quatd::td
