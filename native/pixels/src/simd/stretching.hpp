#pragma once

#include <array>
#include <type_traits>

#include "simd/rows.hpp"

namespace pixels::simd {

// Scales each source row across only once, however many target rows it is mixed into.
template <typename Arch>
class Stretching {
public:
    static void stretch(const Surface& target, const Stretch& job) {
        R::prefetch_area(target, job.area);
        R::with_paint(job.paint, [&]<typename Put>(std::type_identity<Put> /*put*/) {
            (R::is_roomy(target, job.area.columns) ? &stretch_rows<Put, true>
                                                   : &stretch_rows<Put, false>)(target, job);
        });
    }

private:
    using L = Lanes<Arch>;
    using R = Rows<Arch>;
    using Pixels = typename L::Pixels;
    using Words = typename L::Words;

    template <typename Put, bool Roomy>
    PIXELS_KERNEL static void stretch_rows(const Surface& surface, const Stretch& what) {
        const Surface target = surface;
        const Stretch job = what;
        const L lanes;
        const Put put(job.paint.tint);
        const std::ptrdiff_t left = job.area.columns.first;
        std::array<std::array<Pixel, Taps::capacity>, 2> lines;  // written before they are read
        std::array<int, 2> held{-1, -1};
        const auto line = [&](int source_y) {
            const auto slot = static_cast<std::size_t>(source_y) % 2;
            if (held[slot] != source_y) {
                held[slot] = source_y;
                scale_across(lanes, job, row_of(job.source, source_y), lines[slot].data());
            }
            return lines[slot].data();
        };

        for (int y = job.area.rows.first; y < job.area.rows.last; ++y) {
            const auto tap = static_cast<std::size_t>(y - job.area.rows.first);
            const auto draw = [&](const auto& sample) {
                R::template run<Roomy>(row_of(target, y), target.width, job.area.columns,
                                       [&](std::ptrdiff_t x, const Pixels& under) {
                                           return put(lanes, sample(x - left), under);
                                       });
            };
            const Pixel* const upper = line(job.rows->first[tap]);
            if (job.rows->weight[tap] == 0) {
                draw([&](std::ptrdiff_t x) { return L::load(upper + x); });
                continue;
            }
            const Pixel* const lower = line(job.rows->first[tap] + 1);
            const Words down = L::spread(Pixels(job.rows->weight[tap]));
            draw([&](std::ptrdiff_t x) {
                return lanes.mix(L::load(upper + x), L::load(lower + x), down);
            });
        }
    }

    static void scale_across(const L& lanes, const Stretch& job, const Pixel* from, Pixel* line) {
        const int width = job.area.columns.last - job.area.columns.first;
        const std::int32_t* const first = job.columns->first.data();
        const std::uint32_t* const weight = job.columns->weight.data();
        if (job.smooth_columns) {
            for (int x = 0; x < width; x += L::count) {
                const auto pair = lanes.gather_neighbours(from, first + x);
                lanes.mix(pair.left, pair.right, L::spread(L::load(weight + x)))
                    .store_unaligned(line + x);
            }
        } else {
            for (int x = 0; x < width; x += L::count) {
                L::gather(from, first + x).store_unaligned(line + x);
            }
        }
    }
};

}  // namespace pixels::simd
