#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "state.hpp"

namespace quatd::td {

// Finds the creeps near a point without looking at the rest. Walkers and flyers are filed apart, so
// that anti-air towers do not search through a crowd that they cannot hit.
class CreepGrid {
public:
    explicit CreepGrid(const Map& map);

    void rebuild(std::span<const Creep> creeps);

    // Calls visit(index) for each flyer, or each walker, that was within the radius at the rebuild.
    template <typename Visit>
    void for_each_within(Point point, std::int32_t radius, bool flyers, Visit visit) const {
        if (flyers && starts_[index({}, true)] == entries_.size()) {
            return;
        }
        const Cell low = bucket_at(point - Point{radius, radius});
        const Cell high = bucket_at(point + Point{radius, radius});
        for (std::int32_t y = low.y; y <= high.y; ++y) {
            // The buckets of one row lie side by side.
            const std::uint32_t end = starts_[index({high.x, y}, flyers) + 1];
            for (std::uint32_t i = starts_[index({low.x, y}, flyers)]; i < end; ++i) {
                if (within(entries_[i].position, point, radius)) {
                    visit(entries_[i].creep);
                }
            }
        }
    }

private:
    static constexpr std::int32_t kBucketCells = 2;

    struct Entry {
        Point position;
        std::uint32_t creep = 0;
    };

    Cell bucket_at(Point point) const {
        return {std::clamp(point.x / (kBucketCells * kCellLength), 0, columns_ - 1),
                std::clamp(point.y / (kBucketCells * kCellLength), 0, rows_ - 1)};
    }

    std::uint32_t index(Cell bucket, bool flyers) const {
        return static_cast<std::uint32_t>((bucket.y + (flyers ? rows_ : 0)) * columns_ + bucket.x);
    }

    std::int32_t columns_;
    std::int32_t rows_;
    std::vector<std::uint32_t> starts_;   // each bucket's first entry, then the end
    std::vector<std::uint32_t> buckets_;  // of each creep
    std::vector<Entry> entries_;
};

}  // namespace quatd::td
