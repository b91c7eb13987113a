#include "combat.hpp"

#include <algorithm>
#include <utility>

#include "movement.hpp"

namespace quatd::td {
namespace {

// The lowest rank is shot first.
std::int64_t rank(const World& world, const Tower& tower, const Creep& creep) {
    switch (tower.targeting) {
        case Targeting::first:
            return route_left(world, creep);
        case Targeting::last:
            return -route_left(world, creep);
        case Targeting::strongest:
            return -creep.health;
        case Targeting::nearest:
            break;
    }
    return squared_distance(centre(tower.cell), creep.position);
}

bool can_be_hit(const Creep& creep) {
    return creep.health > 0 && !creep.turned_back;
}

const Creep* choose_target(const World& world, const Tower& tower) {
    const Creep* best = nullptr;
    std::pair<std::int64_t, std::int32_t> best_rank;
    const auto consider = [&](std::uint32_t index) {
        const Creep& creep = world.state.creeps[index];
        const std::pair creep_rank{rank(world, tower, creep), creep.id};
        if (can_be_hit(creep) && (!best || creep_rank < best_rank)) {
            best = &creep;
            best_rank = creep_rank;
        }
    };
    const TowerLevel& level = level_of(tower);
    if (level.hits_ground()) {
        world.creep_grid.for_each_within(centre(tower.cell), tower.range, false, consider);
    }
    if (level.hits_air()) {
        world.creep_grid.for_each_within(centre(tower.cell), tower.range, true, consider);
    }
    return best;
}

void fire(World& world, Tower& tower, const Creep& target) {
    const Point muzzle = centre(tower.cell);
    const std::int32_t stride =
        spec_of(tower.kind).shot_cells_per_second * kCellLength / TD_TICKS_PER_SECOND;
    const std::int32_t flight_ticks = distance(muzzle, target.position) / stride + 1;
    world.state.projectiles.push_back({.kind = tower.kind,
                                       .level = tower.level,
                                       .branch = tower.branch,
                                       .boost_percent = tower.boost_percent,
                                       .source = tower.cell,
                                       .target = target.id,
                                       .airborne = flies(target.kind),
                                       .position = muzzle,
                                       .destination = target.position,
                                       .ticks_left = flight_ticks,
                                       .flight_ticks = flight_ticks,
                                       .previous = muzzle});
    tower.reload_ticks = level_of(tower).reload_ticks;
    world.record({TD_EVENT_SHOT, muzzle, tower.level, tower.kind, tower.branch, target.kind});
}

void operate(World& world, Tower& tower) {
    tower.reload_ticks = std::max(tower.reload_ticks - 1, 0);
    const Creep* target = nullptr;
    if (tower.reload_ticks == 0) {
        target = world.state.creeps.empty() ? nullptr : choose_target(world, tower);
        if (target && std::ssize(world.state.projectiles) < kMaxProjectiles) {
            fire(world, tower, *target);
        }
    } else if (tower.target != 0) {
        // Searching is the slow part, so a reloading tower only follows its last target.
        target = world.living_creep(tower.target);
    }
    tower.target = 0;
    if (target && within(centre(tower.cell), target->position, tower.range)) {
        tower.target = target->id;
        tower.aim = target->position;
    }
}

// Effects of one sort do not add up, and a weak one must not prolong a strong one.
void afflict(std::int32_t& percent, std::int32_t& ticks, std::int32_t new_percent) {
    if (new_percent > 0 && new_percent >= percent) {
        percent = new_percent;
        ticks = kSlowTicks;
    }
}

std::int32_t damage_to(const Creep& creep, const Projectile& shot) {
    const TowerLevel& level = level_of(shot);
    // Rounded to the nearest, or a small boost would add nothing to a weak shot.
    const std::int32_t boosted = (level.damage * (100 + shot.boost_percent) + 50) / 100;
    const std::int32_t damage = percent_of(boosted, 100 + creep.brittle_percent);
    const std::int32_t armour =
        level.extras.ignores_armour ? 0 : spec_of(creep.kind).armour_percent;
    return damage - percent_of(damage, armour);
}

// The tower that fired may have been sold or built over since.
void credit(World& world, const Projectile& shot, std::int32_t damage, bool kill) {
    Tower* tower = world.tower_at(shot.source);
    if (!tower || tower->kind != shot.kind) {
        return;
    }
    add_capped(tower->kills, kill ? 1 : 0);
    add_capped(tower->damage_dealt, damage);
    if (Tower* booster = tower->boost_percent > 0 ? world.tower_at(tower->booster) : nullptr) {
        const std::int64_t whole = 100 + shot.boost_percent;
        add_capped(booster->damage_dealt,
                   (std::int64_t{damage} * shot.boost_percent + whole / 2) / whole);
    }
}

void hurt(World& world, Creep& creep, const Projectile& shot) {
    if (!can_be_hit(creep)) {
        return;
    }
    const std::int32_t damage = std::min(damage_to(creep, shot), creep.health);
    creep.health -= damage;
    creep.killed = creep.health == 0;
    credit(world, shot, damage, creep.killed);

    const TowerExtras& extras = level_of(shot).extras;
    const std::int32_t felt_percent = 100 - spec_of(creep.kind).extras.slow_resistance_percent;
    afflict(creep.slow_percent, creep.slow_ticks, percent_of(extras.slow_percent, felt_percent));
    afflict(creep.brittle_percent, creep.brittle_ticks, extras.brittle_percent);
    if (creep.killed) {
        world.earn(creep.bounty);
        add_capped(world.state.kills, 1);
        world.record(
            {TD_EVENT_KILL, creep.position, creep.bounty, shot.kind, shot.branch, creep.kind});
    }
}

// A shot homes on its target and always arrives. If the target dies, a blast still goes off.
void fly(World& world, Projectile& shot) {
    Creep* target = world.living_creep(shot.target);
    if (target) {
        shot.destination = target->position;
    }
    const Point left = shot.destination - shot.position;
    shot.previous = shot.position;
    shot.position = shot.position + Point{left.x / shot.ticks_left, left.y / shot.ticks_left};
    if (--shot.ticks_left > 0) {
        return;
    }
    world.record({TD_EVENT_HIT, shot.position, shot.level, shot.kind, shot.branch});
    if (const std::int32_t splash = level_of(shot).splash_tenths; splash > 0) {
        world.creep_grid.for_each_within(
            shot.position, from_tenths(splash), shot.airborne,
            [&](std::uint32_t index) { hurt(world, world.state.creeps[index], shot); });
    } else if (target) {
        hurt(world, *target, shot);
    }
}

}  // namespace

void fight(World& world) {
    State& state = world.state;
    for (Projectile& shot : state.projectiles) {
        fly(world, shot);
    }
    std::erase_if(state.projectiles, [](const Projectile& shot) { return shot.ticks_left == 0; });
    for (Tower& tower : state.towers) {
        if (!tower.is_being_sold() && level_of(tower).shoots()) {
            operate(world, tower);
        }
    }
}

}  // namespace quatd::td
