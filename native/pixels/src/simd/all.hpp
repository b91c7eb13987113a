#pragma once

#include "kernels.hpp"
#include "simd/converting.hpp"
#include "simd/placing.hpp"
#include "simd/stretching.hpp"
#include "simd/turning.hpp"

namespace pixels::simd {

// Every kernel is written once, and compiled for each instruction set.
template <typename Arch>
constexpr Kernels kernels_for(const char* name) {
    return {name,
            Placing<Arch>::fill,
            Placing<Arch>::blit,
            Stretching<Arch>::stretch,
            Turning<Arch>::turn,
            Converting<Arch>::premultiply,
            Converting<Arch>::make_opaque};
}

}  // namespace pixels::simd
