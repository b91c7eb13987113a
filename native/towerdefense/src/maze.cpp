#include "maze.hpp"

#include <algorithm>
#include <array>
#include <gsl/assert>

namespace quatd::td {

Maze::Maze(const Map& map)
    : stride_(static_cast<std::uint32_t>(map.width + 2)),
      open_(stride_ * index_of(map.height + 2)),
      distance_(open_.size()),
      straight_queue_(open_.size()),
      diagonal_queue_(open_.size()) {
    for (Cell cell; cell.y < map.height; ++cell.y) {
        for (cell.x = 0; cell.x < map.width; ++cell.x) {
            set_open(cell, map.at(cell) != Terrain::rock);
        }
    }
    for (const Cell exit : map.exits) {
        exits_.push_back(index(exit));
    }
    measure();
}

// Dijkstra's search. With only two step lengths, a plain queue for each stays sorted, so no heap is
// needed; and being sorted, neither takes a cell twice.
void Maze::measure() {
    std::ranges::fill(distance_, kNoRoute);
    Reached* straight = straight_queue_.data();
    Reached* straight_end = straight;
    Reached* diagonal = diagonal_queue_.data();
    Reached* diagonal_end = diagonal;

    const auto reach = [this](Reached*& queue_end, std::uint32_t cell, std::int32_t length) {
        if (open_[cell] == 0) {
            return false;
        }
        if (length < distance_[cell]) {
            distance_[cell] = length;
            *queue_end++ = {length, cell};
        }
        return true;
    };

    for (const std::uint32_t exit : exits_) {
        reach(straight_end, exit, 0);
    }
    while (straight != straight_end || diagonal != diagonal_end) {
        const bool straight_is_nearer =
            diagonal == diagonal_end ||
            (straight != straight_end && straight->distance <= diagonal->distance);
        const auto [length, cell] = straight_is_nearer ? *straight++ : *diagonal++;
        if (length != distance_[cell]) {
            continue;
        }
        const bool left = reach(straight_end, cell - 1, length + kCellLength);
        const bool right = reach(straight_end, cell + 1, length + kCellLength);
        for (const std::uint32_t row : {cell - stride_, cell + stride_}) {
            const bool open = reach(straight_end, row, length + kCellLength);
            if (open && left) {
                reach(diagonal_end, row - 1, length + kDiagonalLength);
            }
            if (open && right) {
                reach(diagonal_end, row + 1, length + kDiagonalLength);
            }
        }
    }
}

// Diagonal steps need both cells beside them, so only straight steps decide what is connected.
bool Maze::can_be_skirted(Cell cell) const {
    int open_sides = 0;
    int joined_sides = 0;
    for (const Cell side : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        const Cell turned{-side.y, side.x};
        if (is_open(cell + side)) {
            ++open_sides;
            joined_sides += is_open(cell + side + turned) && is_open(cell + turned) ? 1 : 0;
        }
    }
    return open_sides - joined_sides <= 1;
}

Cell Maze::next(Cell cell) const {
    // Of equally short routes, the one whose step comes first here is taken.
    static constexpr auto steps =
        std::to_array<Cell>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}});
    Cell next = cell;
    for (const Cell step : steps) {
        const std::int32_t length = step.x != 0 && step.y != 0 ? kDiagonalLength : kCellLength;
        if (route_left(cell + step) == route_left(cell) - length && can_step(cell, cell + step)) {
            next = cell + step;
            break;
        }
    }
    Ensures(next != cell);
    return next;
}

}  // namespace quatd::td
