#include "world.hpp"

#include <algorithm>
#include <utility>

#include "leg.hpp"

namespace quatd::td {

World::World(State initial)
    : state(std::move(initial)),
      maze(state.map),
      creep_grid(state.map),
      tower_indices_(state.map.terrain.size(), kNoTower),
      trial_maze_(maze) {
    update_maze();
    for (Creep& creep : state.creeps) {
        place_on_leg(creep);
    }
    for (Projectile& projectile : state.projectiles) {
        projectile.previous = projectile.position;
    }
}

const Tower* World::tower_at(Cell cell) const {
    const std::int32_t index =
        state.map.contains(cell) ? tower_indices_[state.map.index(cell)] : kNoTower;
    return index == kNoTower ? nullptr : &state.towers[index_of(index)];
}

Tower* World::tower_at(Cell cell) {
    return const_cast<Tower*>(std::as_const(*this).tower_at(cell));
}

Creep* World::living_creep(std::int32_t id) {
    const auto found = std::ranges::lower_bound(state.creeps, id, {}, &Creep::id);
    return found != state.creeps.end() && found->id == id && found->health > 0 ? &*found : nullptr;
}

const Maze& World::maze_with(Cell closed) {
    if (trial_cell_ != closed) {
        trial_maze_.copy_walls(maze);
        trial_maze_.set_open(closed, false);
        trial_maze_.measure();
        trial_cell_ = closed;
    }
    return trial_maze_;
}

void World::add_tower(const Tower& tower) {
    maze_with(tower.cell);
    std::swap(maze, trial_maze_);
    tower_indices_[state.map.index(tower.cell)] = static_cast<std::int32_t>(state.towers.size());
    state.towers.push_back(tower);
    note_new_maze();
}

void World::update_maze() {
    const Map& map = state.map;
    std::ranges::fill(tower_indices_, kNoTower);
    for (std::int32_t index = 0; const Tower& tower : state.towers) {
        tower_indices_[map.index(tower.cell)] = index++;
    }
    for (Cell cell; cell.y < map.height; ++cell.y) {
        for (cell.x = 0; cell.x < map.width; ++cell.x) {
            maze.set_open(cell, map.at(cell) != Terrain::rock && tower_at(cell) == nullptr);
        }
    }
    maze.measure();
    note_new_maze();
}

void World::note_new_maze() {
    trial_cell_.reset();
    maze_revision = (maze_revision + 1) % kMaxAmount;
    update_boosts();
}

// Boosts do not add up: a tower takes the best damage and the best range on offer.
void World::update_boosts() {
    for (Tower& tower : state.towers) {
        tower.boost_percent = 0;
        tower.range = from_tenths(level_of(tower).range_tenths);
    }
    for (const Tower& source : state.towers) {
        const TowerExtras& gift = level_of(source).extras;
        if (gift.boost_percent == 0 || source.is_being_sold()) {
            continue;
        }
        for_each_tower_within(source.cell, source.range, [&](Tower& tower) {
            const TowerLevel& own = level_of(tower);
            if (!own.shoots()) {
                return;
            }
            tower.range =
                std::max(tower.range, from_tenths(own.range_tenths + gift.range_boost_tenths));
            if (gift.boost_percent > tower.boost_percent) {
                tower.boost_percent = gift.boost_percent;
                tower.booster = source.cell;
            }
        });
    }
}

void World::record(const Event& event) {
    // Memory stays bounded for a caller that never takes events.
    if (events.size() == TD_MAX_EVENTS) {
        events.erase(events.begin(), events.begin() + TD_MAX_EVENTS / 2);
    }
    events.push_back(event);
}

void World::earn(std::int32_t gold) {
    add_capped(state.gold, gold);
    add_score(std::int64_t{gold} * kScorePerGold);
}

void World::add_score(std::int64_t points) {
    // Release 0.1.0 scored the same at every difficulty.
    const std::int32_t percent =
        state.score_scale == 1 ? 100 : kDifficulties[index_of(state.difficulty)].score_percent;
    add_capped(state.score, points * percent / 100);
}

State initial_state(Map map, Difficulty difficulty, std::uint64_t seed) {
    State state;
    state.difficulty = difficulty;
    state.health_percent = kDifficulties[index_of(difficulty)].health_percent;
    state.growth_percent = kDifficulties[index_of(difficulty)].growth_percent;
    state.seed = seed;
    state.random = {seed};
    state.gold = map.gold;
    state.lives = map.lives;
    state.map = std::move(map);
    return state;
}

}  // namespace quatd::td
