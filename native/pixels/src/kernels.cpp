#include "kernels.hpp"

#include "simd/all.hpp"

namespace pixels {
namespace {

#ifdef PIXELS_WITH_AVX2
constexpr Kernels baseline = simd::kernels_for<xsimd::sse2>("SSE2");
constexpr std::array all{&baseline, &avx2_kernels};

std::size_t count_supported() noexcept {
#if defined(__GNUC__) && !defined(__clang__)
    // Debian's xsimd does not ask whether the system has turned the wide registers off.
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") ? 2 : 1;
#else
    return xsimd::available_architectures().avx2 != 0 ? 2 : 1;
#endif
}
#else
constexpr Kernels baseline = simd::kernels_for<xsimd::neon64>("NEON");
constexpr std::array all{&baseline};

std::size_t count_supported() noexcept {
    return 1;
}
#endif

// Not a local static, whose guard would leak when a MinGW DLL is unloaded.
const std::size_t supported = count_supported();

}  // namespace

constinit const std::array<Pixel, std::size_t{2} * most_lanes> lane_masks{
    white, white, white, white, white, white, white, white};

std::span<const Kernels* const> supported_kernels() {
    return {all.data(), supported};
}

}  // namespace pixels
