#pragma once

#include <array>
#include <cstring>

#include "kernels.hpp"
#include "simd/lanes.hpp"

// A kernel is fast only as one function, with everything in registers. With a sanitizer's checks
// that function would take many minutes to compile.
#if defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define PIXELS_KERNEL [[gnu::flatten, gnu::noinline]]
#else
#define PIXELS_KERNEL
#endif

namespace pixels::simd {

// Asks for memory that will soon be needed.
inline void prefetch([[maybe_unused]] const Pixel* pixel) {
#ifdef __GNUC__
    __builtin_prefetch(pixel, 1);
#elif XSIMD_WITH_SSE2
    _mm_prefetch(reinterpret_cast<const char*>(pixel), _MM_HINT_T0);
#endif
}

// What every kernel shares: the walk along a row of the target, and how pixels are put on it.
template <typename Arch>
struct Rows {
    using L = Lanes<Arch>;
    using Pixels = typename L::Pixels;
    using Words = typename L::Words;

    // Whether a last register that begins within these columns always ends within the row.
    static bool is_roomy(const Surface& target, Range columns) {
        return columns.last + L::count <= target.width;
    }

    // Sets some columns of a row to shade(x, the pixels that are there), a register at a time.
    template <bool Roomy, typename Shade>
    static void run(Pixel* row, int width, Range columns, const Shade& shade) {
        std::ptrdiff_t x = columns.first;
        // Long rows, which are seldom roomy, go quicker in longer steps.
        for (; !Roomy && x + 2 * L::count <= columns.last; x += 2 * L::count) {
            const Pixels first = shade(x, L::load(row + x));
            const Pixels second = shade(x + L::count, L::load(row + x + L::count));
            first.store_unaligned(row + x);
            second.store_unaligned(row + x + L::count);
        }
        for (; x + L::count <= columns.last; x += L::count) {
            shade(x, L::load(row + x)).store_unaligned(row + x);
        }
        const auto rest = static_cast<int>(columns.last - x);
        if (rest <= 0) {
            return;
        }
        if (Roomy || x + L::count <= width) [[likely]] {
            const Pixels under = L::load(row + x);
            L::choose(L::first_lanes(rest), shade(x, under), under).store_unaligned(row + x);
        } else {
            std::array<Pixel, Pixels::size> last{};
            shade(x, L::load_before(row + width, row + x)).store_unaligned(last.data());
            std::memcpy(row + x, last.data(), static_cast<std::size_t>(rest) * sizeof(Pixel));
        }
    }

    // The rows of something small lie far apart, so the processor does not foresee that they are
    // next.
    static void prefetch_area(const Surface& target, const Area& area) {
        constexpr int cache_line = 16;
        constexpr int most_pixels = 96;
        if (area.columns.last - area.columns.first > most_pixels) {
            return;
        }
        const int last = std::min(area.rows.last, area.rows.first + most_pixels);
        for (int y = area.rows.first; y < last; ++y) {
            const Pixel* const row = row_of(target, y);
            for (int x = area.columns.first; x < area.columns.last - 1; x += cache_line) {
                prefetch(row + x);
            }
            prefetch(row + area.columns.last - 1);
        }
    }

    // The ways to combine a source with the target. A kernel is compiled for each, so no loop
    // chooses.
    struct Replace {
        explicit Replace(Pixel /*tint*/) {}

        Pixels operator()(const L& /*lanes*/, const Pixels& top, const Pixels& /*under*/) const {
            return top;
        }
    };

    struct Over {
        explicit Over(Pixel /*tint*/) {}

        Pixels operator()(const L& lanes, const Pixels& top, const Pixels& under) const {
            return lanes.over(top, under);
        }
    };

    struct TintedOver {
        explicit TintedOver(Pixel tint)
            : blue_red(factors(tint)), green_alpha(factors(tint >> 8U)) {}

        Pixels operator()(const L& lanes, const Pixels& top, const Pixels& under) const {
            return lanes.over(lanes.scale(top, blue_red, green_alpha), under);
        }

        static Words factors(Pixel two_channels) {
            return L::template as<Words>(Pixels((two_channels & 0xFF00FF) + 0x10001));
        }

        Words blue_red;
        Words green_alpha;
    };

    template <typename Draw>
    static void with_paint(Paint paint, const Draw& draw) {
        if (paint.replace) {
            draw(std::type_identity<Replace>());
        } else if (paint.tint == white) {
            draw(std::type_identity<Over>());
        } else {
            draw(std::type_identity<TintedOver>());
        }
    }
};

}  // namespace pixels::simd
