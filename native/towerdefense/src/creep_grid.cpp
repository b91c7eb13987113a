#include "creep_grid.hpp"

#include <numeric>

namespace quatd::td {

CreepGrid::CreepGrid(const Map& map)
    : columns_((map.width + kBucketCells - 1) / kBucketCells),
      rows_((map.height + kBucketCells - 1) / kBucketCells),
      starts_(index_of(2 * rows_ * columns_ + 1)) {}

// A counting sort by bucket.
void CreepGrid::rebuild(std::span<const Creep> creeps) {
    if (creeps.empty() && entries_.empty()) {
        return;
    }
    buckets_.resize(creeps.size());
    entries_.resize(creeps.size());
    std::ranges::fill(starts_, 0U);
    for (std::size_t i = 0; i < creeps.size(); ++i) {
        buckets_[i] = index(bucket_at(creeps[i].position), flies(creeps[i].kind));
        ++starts_[buckets_[i]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (auto i = static_cast<std::uint32_t>(creeps.size()); i-- > 0;) {
        entries_[--starts_[buckets_[i]]] = {creeps[i].position, i};
    }
}

}  // namespace quatd::td
