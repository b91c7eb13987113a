#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <xsimd/xsimd.hpp>

#include "kernels.hpp"

namespace pixels::simd {

// Arithmetic on a register of pixels. Blue and red are worked on together as 16-bit numbers, and so
// are green and alpha, which reads the same on every processor. An instance
// keeps the constants in registers; GCC would build them anew for each row.
template <typename Arch>
class Lanes {
public:
    using Pixels = xsimd::batch<std::uint32_t, Arch>;
    using Words = xsimd::batch<std::uint16_t, Arch>;
    using Ints = xsimd::batch<std::int32_t, Arch>;
    using Floats = xsimd::batch<float, Arch>;

    static constexpr int count = static_cast<int>(Pixels::size);
    static_assert(count <= most_lanes);

    struct Neighbours {
        Pixels left;
        Pixels right;
    };

    // xsimd's own cast is spelled differently from one release to the next.
    template <typename To, typename From>
    static To as(const From& from) {
        return To(std::bit_cast<typename To::register_type>(from.data));
    }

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

    // 0, 1, 2 and so on.
    static Floats lane_numbers() {
        return make<Floats>([](std::ptrdiff_t lane) { return static_cast<float>(lane); });
    }

    // All ones in the first few lanes.
    static Pixels first_lanes(int few) { return load(lane_masks.data() + most_lanes - few); }

    static Pixels choose(const Pixels& mask, const Pixels& chosen, const Pixels& rest) {
        return rest ^ ((rest ^ chosen) & mask);
    }

    // A number for each pixel, as a factor for all of its channels.
    static Words spread(const Pixels& numbers) { return as<Words>(numbers | (numbers << 16)); }

    // Each pixel with the one after it, in one read.
    Neighbours gather_neighbours(const Pixel* from, const std::int32_t* at) const {
        const auto pairs = [from](const std::int32_t* every_other) {
            return make<Pairs>([from, every_other](std::ptrdiff_t lane) {
                std::uint64_t pair = 0;
                std::memcpy(&pair, from + every_other[2 * lane], sizeof pair);
                return pair;
            });
        };
        const Pairs even = pairs(at);
        const Pairs odd = pairs(at + 1);
        const Pairs low = as<Pairs>(ones_) >> 32;
        return {as<Pixels>((even & low) | (odd << 32)), as<Pixels>((even >> 32) | (odd & ~low))};
    }

    // Factors are in 256ths.
    Pixels scale(const Pixels& pixels, const Words& blue_red, const Words& green_alpha) const {
        return join(times(even(pixels), blue_red), times(odd(pixels), green_alpha));
    }

    // Multiplies each colour by its alpha in 255ths, rounded.
    Pixels premultiplied(const Pixels& pixels) const {
        const Words alpha = alphas(pixels);
        const auto product = [&](const Words& channels) {
            const Words rounded = times(channels, alpha) + (whole_ >> 1);
            return rounded + (rounded >> 8);
        };
        return join(product(even(pixels)), product(odd(pixels | Pixels(0xFF000000))));
    }

    // Premultiplied source over target. It is exact where the source is empty or opaque.
    Pixels over(const Pixels& top, const Pixels& bottom) const {
        using Bytes = xsimd::batch<std::uint8_t, Arch>;
        const Words rest = whole_ - alphas(top);
        return as<Pixels>(xsimd::sadd(as<Bytes>(top), as<Bytes>(scale(bottom, rest, rest))));
    }

    // From a to b by a weight in 256ths, rounded.
    Pixels mix(const Pixels& a, const Pixels& b, const Words& weight) const {
        const Words rest = whole_ - weight;
        const Words half = whole_ >> 1;
        return join(times(even(a), rest) + times(even(b), weight) + half,
                    times(odd(a), rest) + times(odd(b), weight) + half);
    }

private:
    using Pairs = xsimd::batch<std::uint64_t, Arch>;

    template <typename Batch, typename Lane>
    static Batch make(const Lane& lane) {
        return make<Batch>(lane, std::make_index_sequence<Batch::size>());
    }

    template <typename Batch, typename Lane, std::size_t... Index>
    static Batch make(const Lane& lane, std::index_sequence<Index...> /*lanes*/) {
        return Batch{lane(static_cast<std::ptrdiff_t>(Index))...};
    }

    static Words times(const Words& a, const Words& b) {
#if XSIMD_VERSION_MAJOR < 9 && XSIMD_WITH_SSE2
        // Debian's xsimd would multiply these one by one.
        if constexpr (std::is_same_v<Arch, xsimd::sse2>) {
            return _mm_mullo_epi16(a, b);
        }
#endif
        return a * b;
    }

    static Words alphas(const Pixels& pixels) {
#if XSIMD_WITH_AVX2
        // One shuffle in place of three steps, in the innermost loop. Debian's xsimd has none for
        // bytes.
        if constexpr (std::is_same_v<Arch, xsimd::avx2>) {
            static constexpr std::array<Pixel, 8> order{0x80038003, 0x80078007, 0x800B800B,
                                                        0x800F800F, 0x80038003, 0x80078007,
                                                        0x800B800B, 0x800F800F};
            return _mm256_shuffle_epi8(pixels, load(order.data()));
        }
#endif
        return spread(pixels >> 24);
    }

    Words even(const Pixels& pixels) const { return as<Words>(pixels) & low_bytes_; }
    static Words odd(const Pixels& pixels) { return as<Words>(pixels) >> 8; }

    // Puts the high bytes of both back together.
    Pixels join(const Words& blue_red, const Words& green_alpha) const {
        return as<Pixels>((blue_red >> 8) | (green_alpha & high_bytes_));
    }

    Words ones_ = as<Words>(first_lanes(count));
    Words low_bytes_ = ones_ >> 8;
    Words high_bytes_ = ones_ << 8;
    Words whole_ = low_bytes_ - ones_;  // 256
};

}  // namespace pixels::simd
