#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "geometry.hpp"
#include "map.hpp"

namespace quatd::td {

// Which cells are open, and how far each is from the nearest exit: the one distance field that all
// walkers share. They move in 8 directions and never cut a corner.
class Maze {
public:
    explicit Maze(const Map& map);

    // Distances are stale until the next measure().
    void set_open(Cell cell, bool open) { open_[index(cell)] = open ? 1 : 0; }
    void measure();

    // These also take the cells just outside the map, which are closed.
    bool is_open(Cell cell) const { return open_[index(cell)] != 0; }
    bool has_route(Cell cell) const { return route_left(cell) != kNoRoute; }
    std::int32_t route_left(Cell cell) const { return distance_[index(cell)]; }

    // For neighbouring cells.
    bool can_step(Cell from, Cell to) const {
        return is_open(to) && is_open({from.x, to.y}) && is_open({to.x, from.y});
    }

    // True if its open neighbours are joined around it, so that closing it cuts nothing off.
    bool can_be_skirted(Cell cell) const;

    // The next cell on the way out, from a cell that has a route and is not an exit.
    Cell next(Cell cell) const;

    // Calls visit(cell) from `start` to its exit, both included.
    template <typename Visit>
    void walk(Cell start, Visit visit) const {
        visit(start);
        for (Cell cell = start; route_left(cell) > 0;) {
            cell = next(cell);
            visit(cell);
        }
    }

    // Takes the other's walls but not its distances. Both must be of one map.
    void copy_walls(const Maze& other) { open_ = other.open_; }

private:
    static constexpr std::int32_t kNoRoute = std::numeric_limits<std::int32_t>::max();

    struct Reached {
        std::int32_t distance;
        std::uint32_t index;
    };

    std::uint32_t index(Cell cell) const {
        return static_cast<std::uint32_t>(cell.y + 1) * stride_ +
               static_cast<std::uint32_t>(cell.x + 1);
    }

    // A closed border around the map saves every bounds check.
    std::uint32_t stride_;
    std::vector<std::uint8_t> open_;
    std::vector<std::int32_t> distance_;
    std::vector<std::uint32_t> exits_;
    // Kept between measurements so that a preview allocates nothing.
    std::vector<Reached> straight_queue_;
    std::vector<Reached> diagonal_queue_;
};

}  // namespace quatd::td
