#include "kernels.hpp"

#include "simd/loops.hpp"

namespace pixels {
namespace {

#ifdef PIXELS_WITH_AVX2
constexpr Kernels baseline = simd::Loops<xsimd::sse2>::kernels("SSE2");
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
constexpr Kernels baseline = simd::Loops<xsimd::neon64>::kernels("NEON");
constexpr std::array all{&baseline};

std::size_t count_supported() noexcept {
    return 1;
}
#endif

// Not a local static, whose guard would leak when a MinGW DLL is unloaded.
const std::size_t supported = count_supported();

}  // namespace

std::span<const Kernels* const> supported_kernels() {
    return {all.data(), supported};
}

}  // namespace pixels
