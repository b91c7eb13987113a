#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "map.hpp"
#include "random.hpp"

namespace quatd::td {

// Counters stop here, so that sums of two cannot overflow.
inline constexpr std::int32_t kMaxAmount = 1'000'000'000;
// Totals stop at the last whole number that every JSON tool keeps exactly.
inline constexpr std::int64_t kMaxTotal = std::int64_t{1} << 53;
inline constexpr std::int32_t kMaxHealthPercent = 10'000;
// Waves may add to a field that practice creeps have filled. At these limits the next creep or
// shot waits, so that a save can always hold the game.
inline constexpr std::int32_t kMaxCreepsOnField = 2 * TD_MAX_CREEPS;
inline constexpr std::int32_t kMaxProjectiles = 65536;
// How far a creep may stray from the middle of its route, so that a crowd is not a single file.
inline constexpr std::int32_t kMaxOffset = from_tenths(2);

inline void add_capped(std::int32_t& counter, std::int64_t amount) {
    counter = static_cast<std::int32_t>(std::min<std::int64_t>(counter + amount, kMaxAmount));
}

inline void add_capped(std::int64_t& total, std::int64_t amount) {
    total = std::min(total + amount, kMaxTotal);
}

struct Creep {
    std::int32_t id = 0;
    CreepKind kind = CreepKind::normal;
    std::int32_t health = 0;  // 0 from its death or leak until the end of that tick
    std::int32_t max_health = 0;
    std::int32_t bounty = 0;
    std::int32_t lives = 0;
    // Its present leg: one step for a walker, the whole flight for a flyer.
    Cell from;
    Cell to;
    std::int32_t progress = 0;
    Point offset;
    std::int32_t slow_percent = 0;
    std::int32_t slow_ticks = 0;
    std::int32_t brittle_percent = 0;
    std::int32_t brittle_ticks = 0;
    std::int32_t sales_before = 0;  // State::wave_sales when it entered
    // What decides whether it is turned back.
    std::int32_t spawn = 0;
    std::int32_t walked = 0;         // while it could be shot
    std::int32_t longest_route = 0;  // from its spawn, since it entered

    // Worked out from the above, and not saved.
    std::int32_t leg_length = 0;
    Point heading;  // of length kHeadingScale
    Point position;
    Point previous;
    bool turned_back = false;  // as its latest move found it
    // These matter only within a tick, and are not saved either.
    bool healed = false;
    bool killed = false;
};

struct Tower {
    Cell cell;
    TowerKind kind = TowerKind::gun;
    std::int32_t level = 1;
    Branch branch = Branch::none;  // until the top level
    Targeting targeting = Targeting::first;
    std::int32_t invested = 0;
    std::int32_t reload_ticks = 0;
    std::int32_t target = 0;
    Point aim;
    std::int32_t sale_ticks_left = 0;
    std::int32_t sale_ticks = 0;
    std::int32_t kills = 0;
    std::int64_t damage_dealt = 0;  // for a support tower, what its boost added

    // Worked out from the support towers near it, and not saved.
    std::int32_t range = 0;
    std::int32_t boost_percent = 0;
    Cell booster;

    bool is_being_sold() const { return sale_ticks_left > 0; }
};

struct Projectile {
    TowerKind kind = TowerKind::gun;
    std::int32_t level = 1;
    Branch branch = Branch::none;
    std::int32_t boost_percent = 0;
    Cell source;
    std::int32_t target = 0;
    bool airborne = false;  // a blast hits flyers or walkers, never both
    Point position;
    Point destination;
    std::int32_t ticks_left = 0;
    std::int32_t flight_ticks = 0;

    Point previous;  // not saved
};

// Creeps that have yet to enter.
struct Group {
    CreepKind kind = CreepKind::normal;
    std::int32_t count = 0;
    std::int32_t health = 0;
    std::int32_t bounty = 0;
};

// Everything that decides what happens next, which is what a save holds.
struct State {
    Map map;
    Difficulty difficulty = Difficulty::normal;
    std::int32_t health_percent = 100;
    std::int32_t growth_percent = 0;
    std::uint64_t seed = 0;  // decides the waves
    Random random;
    std::int64_t tick = 0;
    Outcome outcome = Outcome::playing;
    bool endless = false;
    std::int32_t stars = 0;  // from the win on
    std::int32_t gold = 0;
    std::int32_t lives = 0;
    std::int64_t score = 0;
    std::int32_t score_scale = TD_SCORE_SCALE;
    std::int32_t kills = 0;
    std::int32_t leaks = 0;
    std::int32_t wave = 0;
    std::int32_t next_wave_ticks = 0;
    std::int32_t next_creep_ticks = 0;
    std::int32_t next_heal_ticks = 0;
    std::int32_t last_creep_id = 0;
    std::int32_t wave_sales = 0;  // sales ever begun during a wave
    std::vector<Group> entering;
    std::vector<Creep> creeps;  // by rising id
    std::vector<Tower> towers;
    std::vector<Projectile> projectiles;
};

inline std::int32_t stars_for_a_win(const State& state) {
    if (state.lives == state.map.lives) {
        return TD_MAX_STARS;
    }
    return state.lives >= (state.map.lives + 1) / 2 ? 2 : 1;
}

}  // namespace quatd::td
