#pragma once

#include <array>
#include <type_traits>

#include "simd/rows.hpp"

namespace pixels::simd {

// Works in three short loops over many rows: find the places in the source, read them, and blend.
// In one long loop the processor would wait for each step before it could begin the next.
template <typename Arch>
class Turning {
public:
    static void turn(const Surface& target, const Turn& job) {
        Samples samples;  // written before they are read
        if (job.smooth) {
            read_smoothly(job, locate<true>(target, job, samples), samples);
        } else {
            read_nearest(job, locate<false>(target, job, samples), samples);
        }
        (job.tint == white ? &blend<typename R::Over> : &blend<typename R::TintedOver>)(target, job,
                                                                                        samples);
    }

private:
    using L = Lanes<Arch>;
    using R = Rows<Arch>;
    using Pixels = typename L::Pixels;
    using Words = typename L::Words;
    using Ints = typename L::Ints;
    using Floats = typename L::Floats;

    // The runs' pixels one after another. Each run begins a new register.
    struct Samples {
        std::array<std::int32_t, Turn::most_pixels> at;
        std::array<std::int32_t, Turn::most_pixels> weights;  // coverage << 16 | down << 8 | across
        std::array<Pixel, Turn::most_pixels> pixels;
    };

    static Floats limit(const Floats& numbers, const Floats& most) {
        return xsimd::min(xsimd::max(numbers, Floats(0.0F)), most);
    }

    // Returns how many samples there are.
    template <bool Smooth>
    PIXELS_KERNEL static int locate(const Surface& target, const Turn& job, Samples& samples) {
        // A smooth place is in 256ths of a pixel from the first pixel's centre, rounded.
        constexpr int fraction_bits = Smooth ? 8 : 0;
        constexpr auto unit = static_cast<float>(1 << fraction_bits);
        constexpr float shift = Smooth ? -127.5F : 0;
        const Floats last_u(static_cast<float>(job.source.width - 1) * unit);
        const Floats last_v(static_cast<float>(job.source.height - 1) * unit);
        const Floats u_step(job.across.sample_step * unit);
        const Floats v_step(job.down.sample_step * unit);
        const Ints width(job.source.width);
        const auto cover = [](const Turn::Side& side, const Turn::Start& start,
                              const Floats& along) {
            const Floats moved = along * Floats(side.edge_step);
            return limit(
                xsimd::min(Floats(start.near_edge) + moved, Floats(start.far_edge) - moved),
                Floats(side.most_coverage));
        };

        int next = 0;
        for (int i = 0; i < job.run_count; ++i) {
            const Turn::Run& run = job.runs[i];
            prefetch(row_of(target, run.y) + run.columns.first);
            prefetch(row_of(target, run.y) + run.columns.last - 1);
            const Floats first_u(run.across.sample * unit + shift);
            const Floats first_v(run.down.sample * unit + shift);
            Floats along = L::lane_numbers();
            for (int x = run.columns.first; x < run.columns.last; x += L::count) {
                const Ints u = xsimd::to_int(limit(first_u + along * u_step, last_u));
                const Ints v = xsimd::to_int(limit(first_v + along * v_step, last_v));
                if constexpr (Smooth) {
                    const Floats share =
                        cover(job.across, run.across, along) * cover(job.down, run.down, along);
                    const Ints coverage = xsimd::to_int(share * Floats(256.0F) + Floats(0.5F));
                    ((coverage << 16) | ((v & Ints(255)) << 8) | (u & Ints(255)))
                        .store_unaligned(samples.weights.data() + next);
                }
                ((v >> fraction_bits) * width + (u >> fraction_bits))
                    .store_unaligned(samples.at.data() + next);
                along += Floats(static_cast<float>(L::count));
                next += L::count;
            }
        }
        return next;
    }

    PIXELS_KERNEL static void read_nearest(const Turn& job, int count, Samples& samples) {
        const Pixel* const source = job.source.pixels;
        for (int i = 0; i < count; i += L::count) {
            L::gather(source, samples.at.data() + i).store_unaligned(samples.pixels.data() + i);
        }
    }

    PIXELS_KERNEL static void read_smoothly(const Turn& job, int count, Samples& samples) {
        const L lanes;
        const Image source = job.source;
        for (int i = 0; i < count; i += L::count) {
            const std::int32_t* const at = samples.at.data() + i;
            const auto weights =
                L::template as<Pixels>(Ints::load_unaligned(samples.weights.data() + i));
            const Words across = L::spread((weights << 24) >> 24);
            const Words down = L::spread((weights << 16) >> 24);
            const Words coverage = L::spread(weights >> 16);
            const auto upper = lanes.gather_neighbours(source.pixels, at);
            const auto lower = lanes.gather_neighbours(source.pixels + source.width, at);
            const Pixels mixed = lanes.mix(lanes.mix(upper.left, upper.right, across),
                                           lanes.mix(lower.left, lower.right, across), down);
            lanes.scale(mixed, coverage, coverage).store_unaligned(samples.pixels.data() + i);
        }
    }

    template <typename Put>
    PIXELS_KERNEL static void blend(const Surface& surface, const Turn& job,
                                    const Samples& samples) {
        const Surface target = surface;
        const L lanes;
        const Put put(job.tint);
        const Pixel* next = samples.pixels.data();
        for (int i = 0; i < job.run_count; ++i) {
            const Turn::Run& run = job.runs[i];
            R::template run<false>(row_of(target, run.y), target.width, run.columns,
                                   [&](std::ptrdiff_t /*x*/, const Pixels& under) {
                                       const Pixels top = L::load(next);
                                       next += L::count;
                                       return put(lanes, top, under);
                                   });
        }
    }
};

}  // namespace pixels::simd
