#include "consistency.hpp"

#include <cstdlib>
#include <string>

#include "last_error.hpp"

namespace quatd::td {
namespace {

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw StatusError(TD_ERROR_SAVE, std::string("the save is inconsistent: ") + otherwise);
    }
}

void check_leg(const World& world, const Creep& creep) {
    require(creep.progress < creep.leg_length, "a creep is past the end of its step");
    if (flies(creep.kind)) {
        require(world.state.map.at(creep.to) == Terrain::exit, "a flyer is not bound for an exit");
        return;
    }
    require(std::abs(creep.to.x - creep.from.x) <= 1 && std::abs(creep.to.y - creep.from.y) <= 1,
            "a creep steps further than one cell");
    require(world.maze.is_open(creep.from) && world.maze.can_step(creep.from, creep.to),
            "a creep is inside a tower or a rock");
    require(world.maze.has_route(creep.to), "a creep has no route");
}

void check_creeps(const World& world) {
    const State& state = world.state;
    std::int32_t last_id = 0;
    for (const Creep& creep : state.creeps) {
        require(creep.id > last_id && creep.id <= state.last_creep_id, "a creep has a wrong id");
        last_id = creep.id;
        require(creep.health > 0 && creep.health <= creep.max_health,
                "a creep's health is impossible");
        require((creep.slow_ticks == 0) == (creep.slow_percent == 0), "a slow has no duration");
        require((creep.brittle_ticks == 0) == (creep.brittle_percent == 0),
                "a creep is brittle for no time");
        require(creep.spawn < std::ssize(state.map.spawns), "a creep is from no spawn");
        require(creep.sales_before <= state.wave_sales, "a creep has seen sales that never were");
        check_leg(world, creep);
    }
}

void check_progress(const World& world) {
    const State& state = world.state;
    require(state.gold >= 0, "gold is negative");
    require(state.lives >= 0 && state.lives <= state.map.lives, "there are more lives than given");
    require((state.lives == 0) == (state.outcome == Outcome::lost),
            "the lives do not match the outcome");
    require(state.outcome != Outcome::won || (state.wave > 0 && !world.is_wave_on()),
            "the game is won with creeps to come");
    require(state.wave > 0 || (state.entering.empty() && state.next_wave_ticks == 0),
            "a wave is under way before the first");
    require(state.entering.empty() || state.next_wave_ticks == 0,
            "the countdown runs while a wave enters");
    require((state.stars > 0) == (state.outcome == Outcome::won || state.endless),
            "the stars do not match the outcome");
}

}  // namespace

void check_layout(const State& state) {
    const Map& map = state.map;
    std::vector<bool> built_on(map.terrain.size());
    for (const Tower& tower : state.towers) {
        require(map.contains(tower.cell) && map.at(tower.cell) == Terrain::ground,
                "a tower is not on open ground");
        require(!built_on[map.index(tower.cell)], "two towers share a cell");
        built_on[map.index(tower.cell)] = true;
        require((tower.level == TD_TOWER_LEVELS) == (tower.branch != Branch::none),
                "a tower's branch does not match its level");
        require(tower.sale_ticks_left <= tower.sale_ticks &&
                    tower.is_being_sold() == (tower.sale_ticks > 0),
                "a sale's time is impossible");
    }
    for (const Creep& creep : state.creeps) {
        require(map.contains(creep.from) && map.contains(creep.to), "a creep is off the map");
        require(creep.from != creep.to, "a creep is going nowhere");
    }
}

void check_consistency(const World& world) {
    check_layout(world.state);
    check_progress(world);
    for (const Cell spawn : world.state.map.spawns) {
        require(world.maze.has_route(spawn), "a spawn is sealed");
    }
    check_creeps(world);
    for (const Projectile& shot : world.state.projectiles) {
        require(shot.ticks_left <= shot.flight_ticks, "a shot's time is impossible");
    }
}

}  // namespace quatd::td
