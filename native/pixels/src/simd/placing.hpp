#pragma once

#include <algorithm>
#include <type_traits>

#include "simd/rows.hpp"

namespace pixels::simd {

// The kernels that do not scale. Each takes copies of its job, which no store of pixels can change.
template <typename Arch>
class Placing {
public:
    static void fill(const Surface& target, const Area& area, Pixel color) {
        R::prefetch_area(target, area);
        const auto draw = [&]<typename Put>(std::type_identity<Put> /*put*/) {
            (R::is_roomy(target, area.columns) ? &fill_rows<Put, true>
                                               : &fill_rows<Put, false>)(target, area, color);
        };
        if (color >= 0xFF000000) {
            draw(std::type_identity<typename R::Replace>());
        } else {
            draw(std::type_identity<typename R::Over>());
        }
    }

    static void blit(const Surface& target, const Blit& job) {
        R::prefetch_area(target, job.area);
        const bool is_small = job.shapes != nullptr && R::is_roomy(target, job.area.columns) &&
                              job.area.columns.last - job.area.columns.first <= widest_small;
        R::with_paint(job.paint, [&]<typename Put>(std::type_identity<Put> /*put*/) {
            if (is_small) {
                (job.flip_x ? &blit_small<Put, true> : &blit_small<Put, false>)(target, job);
            } else {
                (job.flip_x ? &blit_any<Put, true> : &blit_any<Put, false>)(target, job);
            }
        });
    }

private:
    using L = Lanes<Arch>;
    using R = Rows<Arch>;
    using Pixels = typename L::Pixels;

    // Up to this width, rows that are all alike are quicker than skipping a few pixels of each.
    static constexpr int widest_small = 8 * L::count;
    // Copying a shorter run of opaque pixels saves less than it costs to begin one.
    static constexpr int shortest_copy = 3 * L::count;

    template <typename Put, bool Roomy>
    PIXELS_KERNEL static void fill_rows(const Surface& surface, const Area& where, Pixel color) {
        const Surface target = surface;
        const Area area = where;
        const L lanes;
        const Put put(white);
        const Pixels top(color);
        for (int y = area.rows.first; y < area.rows.last; ++y) {
            R::template run<Roomy>(
                row_of(target, y), target.width, area.columns,
                [&](std::ptrdiff_t /*x*/, const Pixels& under) { return put(lanes, top, under); });
        }
    }

    static int source_row(const Blit& job, int y) {
        return job.flip_y ? job.source.height - 1 - (y - job.y) : y - job.y;
    }

    template <typename Put, bool Mirrored>
    PIXELS_KERNEL static void blit_small(const Surface& target, const Blit& job) {
        const L lanes;
        const Put put(job.paint.tint);
        const auto [left, right] = job.area.columns;
        const std::ptrdiff_t target_step = target.width;
        const std::ptrdiff_t source_step = job.flip_y ? -job.source.width : job.source.width;
        const std::ptrdiff_t rows = job.area.rows.last - job.area.rows.first;
        Pixel* const to = row_of(target, job.area.rows.first) + left;
        const Pixel* const from = row_of(job.source, source_row(job, job.area.rows.first)) +
                                  (Mirrored ? job.source.width - 1 - (left - job.x) : left - job.x);
        for (std::ptrdiff_t y = 0; y < rows; ++y) {
            const Pixel* const row = from + y * source_step;
            R::template run<true>(
                to + y * target_step, 0, {0, right - left},
                [&](std::ptrdiff_t x, const Pixels& under) {
                    return put(lanes, Mirrored ? L::load_backwards(row - x) : L::load(row + x),
                               under);
                });
        }
    }

    // Skips each row's empty ends, and copies its opaque middle, where the source knows them.
    template <typename Put, bool Mirrored>
    PIXELS_KERNEL static void blit_any(const Surface& surface, const Blit& what) {
        const Surface target = surface;
        const Blit job = what;
        const L lanes;
        const Put put(job.paint.tint);
        const Pixel* const end = row_of(job.source, job.source.height);
        const int right = job.x + job.source.width;
        const auto on_target = [&](Range range) {
            return overlap(job.area.columns, placed(range, job.x, job.source.width, Mirrored));
        };
        const bool may_copy = std::is_same_v<Put, typename R::Over> && job.shapes != nullptr;

        for (int y = job.area.rows.first; y < job.area.rows.last; ++y) {
            const int source_y = source_row(job, y);
            const Pixel* const from = row_of(job.source, source_y);
            Pixel* const row = row_of(target, y);
            const auto read = [&](std::ptrdiff_t x) {
                return Mirrored ? L::load_backwards(from + (right - 1 - x))
                                : L::load_before(end, from + (x - job.x));
            };
            const auto blend = [&](std::ptrdiff_t x, const Pixels& under) {
                return put(lanes, read(x), under);
            };

            Range columns =
                job.shapes != nullptr ? on_target(job.shapes[source_y].visible) : job.area.columns;
            if (const Range solid = may_copy ? on_target(job.shapes[source_y].solid) : Range{};
                solid.last - solid.first >= shortest_copy) {
                int& x = columns.first;
                for (; x < solid.first; x += L::count) {
                    blend(x, L::load(row + x)).store_unaligned(row + x);
                }
                for (; x + L::count <= solid.last; x += L::count) {
                    read(x).store_unaligned(row + x);
                }
            }
            R::template run<false>(row, target.width, columns, blend);
        }
    }
};

}  // namespace pixels::simd
