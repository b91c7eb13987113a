#pragma once

#include "simd/rows.hpp"

namespace pixels::simd {

// The kernels that copy a row of pixels from one format into another.
template <typename Arch>
class Converting {
public:
    PIXELS_KERNEL static void premultiply(Pixel* to, const Pixel* from, int count) {
        const L lanes;
        convert(to, from, count, [&](const Pixels& pixels) { return lanes.premultiplied(pixels); });
    }

    PIXELS_KERNEL static void make_opaque(Pixel* to, const Pixel* from, int count) {
        convert(to, from, count, [](const Pixels& pixels) { return pixels | Pixels(0xFF000000); });
    }

private:
    using L = Lanes<Arch>;
    using Pixels = typename L::Pixels;

    template <typename Change>
    static void convert(Pixel* to, const Pixel* from, int count, const Change& change) {
        Rows<Arch>::template run<false>(to, count, {0, count},
                                        [&](std::ptrdiff_t x, const Pixels& /*under*/) {
                                            return change(L::load_before(from + count, from + x));
                                        });
    }
};

}  // namespace pixels::simd
