#pragma once

#include <optional>
#include <vector>

#include "buyers.hpp"
#include "wall_planner.hpp"

namespace quatd::td {

enum class Layout {
    planned,   // adds whichever wall lengthens the route most for its price
    none,      // never makes a route longer
    zigzag,    // a fixed maze, and a fixed order of building
    one_wall,  // one straight wall with two gates, one shut, and a fixed order of building
    juggling   // the same, swapping the gates to turn the creeps back
};

// Ways of playing that show what the rules reward. The default is the adaptive player.
struct BotStyle {
    Layout layout = Layout::planned;
    bool rushes = false;   // calls each wave as soon as it can
    bool endless = false;  // plays on after a win
    // It builds no other kinds; empty for all.
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out under GCC
    std::vector<TowerKind> only{};
};

// Plays a game with a player's commands. It keeps nothing but plans drawn from the bare map, so it
// can take over any game, and a loaded game goes on as the original would.
class Bot {
public:
    Bot(World& world, BotStyle style);

    bool has_finished() const;
    void play(std::int32_t ticks);

private:
    void take_turn();
    bool extend_maze();
    bool build_all(std::span<const Cell> wall);
    bool wants_wall() const;
    bool may_use(Cell cell);
    BuyingRules buying_rules();

    World& world_;
    BotStyle style_;
    TowerKind wall_kind_;
    std::vector<Cell> zigzag_;
    std::optional<GatedWall> gated_wall_;
    std::vector<Cell> refused_;  // in this turn; finding out may take a search of the whole map
};

inline void autoplay(World& world, const BotStyle& style, std::int32_t ticks) {
    Bot(world, style).play(ticks);
}

}  // namespace quatd::td
