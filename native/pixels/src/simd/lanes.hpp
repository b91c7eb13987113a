#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <xsimd/xsimd.hpp>

#include "surface.hpp"

namespace pixels::simd {

// Arithmetic on a register of pixels. Blue and red are worked on together as 16-bit numbers, and so
// are green and alpha, which needs no shuffle and so reads the same on every processor.
template <typename Arch>
struct Lanes {
    using Pixels = xsimd::batch<std::uint32_t, Arch>;
    using Words = xsimd::batch<std::uint16_t, Arch>;
    using Ints = xsimd::batch<std::int32_t, Arch>;
    using Floats = xsimd::batch<float, Arch>;

    static constexpr int count = static_cast<int>(Pixels::size);

    struct Neighbours {
        Pixels left;
        Pixels right;
    };

    static Pixels load(const Pixel* from) { return Pixels::load_unaligned(from); }

    // Reads nothing at or past the end.
    static Pixels load_before(const Pixel* end, const Pixel* from) {
        if (end - from >= count) [[likely]] {
            return load(from);
        }
        std::array<Pixel, Pixels::size> some{};
        std::memcpy(some.data(), from, static_cast<std::size_t>(end - from) * sizeof(Pixel));
        return load(some.data());
    }

    // from[0], from[-1] and so on.
    static Pixels load_backwards(const Pixel* from) {
        return make<Pixels>([from](std::ptrdiff_t lane) { return from[-lane]; });
    }

    static Pixels gather(const Pixel* from, const std::int32_t* at) {
        return make<Pixels>([from, at](std::ptrdiff_t lane) { return from[at[lane]]; });
    }

    // Each pixel with the one after it, in one read.
    static Neighbours gather_neighbours(const Pixel* from, const std::int32_t* at) {
        using Pairs = xsimd::batch<std::uint64_t, Arch>;
        const auto pairs = [from](const std::int32_t* every_other) {
            return make<Pairs>([from, every_other](std::ptrdiff_t lane) {
                std::uint64_t pair = 0;
                std::memcpy(&pair, from + every_other[2 * lane], sizeof pair);
                return pair;
            });
        };
        const Pairs even = pairs(at);
        const Pairs odd = pairs(at + 1);
        const Pairs low(std::uint64_t{0xFFFFFFFF});
        return {as<Pixels>((even & low) | (odd << 32)), as<Pixels>((even >> 32) | (odd & ~low))};
    }

    // 0, 1, 2 and so on.
    static Floats lane_numbers() {
        return make<Floats>([](std::ptrdiff_t lane) { return static_cast<float>(lane); });
    }

    // The first few lanes of one register, and the rest of another.
    static Pixels first_of(int few, const Pixels& chosen, const Pixels& rest) {
        static constexpr std::array<Pixel, 16> masks{white, white, white, white,
                                                     white, white, white, white};
        return rest ^ ((rest ^ chosen) & load(masks.data() + 8 - few));
    }

    // A number for each pixel, as a factor for all of its channels.
    static Words spread(const Pixels& numbers) { return as<Words>(numbers | (numbers << 16)); }

    // Factors are in 256ths.
    static Pixels scale(const Pixels& pixels, const Words& blue_red, const Words& green_alpha) {
        return join(times(even(pixels), blue_red), times(odd(pixels), green_alpha));
    }

    // Premultiplied source over target. It is exact where the source is empty or opaque.
    static Pixels over(const Pixels& top, const Pixels& bottom) {
        using Bytes = xsimd::batch<std::uint8_t, Arch>;
        const Words rest = spread(Pixels(256) - (top >> 24));
        return as<Pixels>(xsimd::sadd(as<Bytes>(top), as<Bytes>(scale(bottom, rest, rest))));
    }

    // From a to b by a weight in 256ths, rounded.
    static Pixels mix(const Pixels& a, const Pixels& b, const Words& weight) {
        const Words rest = Words(256) - weight;
        const Words half(128);
        return join(times(even(a), rest) + times(even(b), weight) + half,
                    times(odd(a), rest) + times(odd(b), weight) + half);
    }

    // xsimd's own cast is spelled differently from one release to the next.
    template <typename To, typename From>
    static To as(const From& from) {
        return To(std::bit_cast<typename To::register_type>(from.data));
    }

private:
    template <typename Batch, typename Lane>
    static Batch make(const Lane& lane) {
        return make<Batch>(lane, std::make_index_sequence<Batch::size>());
    }

    template <typename Batch, typename Lane, std::size_t... Index>
    static Batch make(const Lane& lane, std::index_sequence<Index...> /*lanes*/) {
        return Batch{lane(static_cast<std::ptrdiff_t>(Index))...};
    }

    static Words even(const Pixels& pixels) { return as<Words>(pixels) & Words(0xFF); }
    static Words odd(const Pixels& pixels) { return as<Words>(pixels) >> 8; }

    // Puts the high bytes of both back together.
    static Pixels join(const Words& blue_red, const Words& green_alpha) {
        return as<Pixels>((blue_red >> 8) | (green_alpha & Words(0xFF00)));
    }

    static Words times(const Words& a, const Words& b) {
#if XSIMD_VERSION_MAJOR < 9 && XSIMD_WITH_SSE2
        // Debian's xsimd would multiply these one by one.
        if constexpr (std::is_same_v<Arch, xsimd::sse2>) {
            return _mm_mullo_epi16(a, b);  // NOLINT(portability-simd-intrinsics)
        }
#endif
        return a * b;
    }
};

}  // namespace pixels::simd
