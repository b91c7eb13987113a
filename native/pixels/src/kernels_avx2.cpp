// The only file that is compiled for AVX2. Nothing in it may run before the processor was asked.
#include "kernels.hpp"
#include "simd/all.hpp"

namespace pixels {

constinit const Kernels avx2_kernels = simd::kernels_for<xsimd::avx2>("AVX2");

}  // namespace pixels
