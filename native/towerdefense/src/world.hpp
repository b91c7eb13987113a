#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "creep_grid.hpp"
#include "maze.hpp"
#include "state.hpp"

namespace quatd::td {

struct Event {
    td_event_kind kind = TD_EVENT_SHOT;
    Point position{};
    std::int32_t amount = 0;
    TowerKind tower = TowerKind::gun;
    Branch branch = Branch::none;
    CreepKind creep = CreepKind::normal;
};

// How things stood before a command changed one cell.
struct UndoStep {
    Cell cell;
    std::optional<Tower> tower;
    std::size_t tower_index = 0;
    std::int32_t gold = 0;
    std::int32_t wave_sales = 0;
};

// A game in play: its state, and what is worked out from the state to make the rules fast.
struct World {
    // Towers must stand on the map and creeps' legs must have a length; check_consistency() says
    // whether the rest makes sense.
    explicit World(State initial);

    bool is_over() const { return state.outcome != Outcome::playing; }
    bool is_wave_on() const { return !state.creeps.empty() || !state.entering.empty(); }

    // Null when there is none.
    const Tower* tower_at(Cell cell) const;
    Tower* tower_at(Cell cell);
    Creep* living_creep(std::int32_t id);

    // Calls visit(tower) for each tower within `radius` of a cell, the cell's own included.
    template <typename Visit>
    void for_each_tower_within(Cell middle, std::int32_t radius, Visit visit) {
        const std::int32_t reach = radius / kCellLength;
        for (Cell step{0, -reach}; step.y <= reach; ++step.y) {
            for (step.x = -reach; step.x <= reach; ++step.x) {
                Tower* tower = tower_at(middle + step);
                if (tower && within(centre({}), centre(step), radius)) {
                    visit(*tower);
                }
            }
        }
    }

    // The maze as it would be with one more cell closed. It lasts until the next call, and asking
    // again costs nothing until the maze changes.
    const Maze& maze_with(Cell closed);
    void add_tower(const Tower& tower);
    // To be called after state.towers has gained or lost a tower in any other way.
    void update_maze();
    // To be called after a tower has changed its kind or level, or begun or stopped being sold.
    void update_boosts();

    void record(const Event& event);
    // Gold that also scores.
    void earn(std::int32_t gold);
    // Scaled by the difficulty.
    void add_score(std::int64_t points);

    State state;
    Maze maze;
    CreepGrid creep_grid;
    std::vector<Event> events;
    std::vector<UndoStep> undo_steps;  // since the game last ran
    std::int32_t maze_revision = 0;

private:
    void note_new_maze();

    static constexpr std::int32_t kNoTower = -1;
    std::vector<std::int32_t> tower_indices_;  // for each cell
    Maze trial_maze_;
    std::optional<Cell> trial_cell_;
};

State initial_state(Map map, Difficulty difficulty, std::uint64_t seed);

}  // namespace quatd::td
