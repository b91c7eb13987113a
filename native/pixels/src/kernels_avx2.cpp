// The only file that is compiled for AVX2. Nothing in it may run before the processor was asked.
#include "kernels.hpp"
#include "simd/loops.hpp"

namespace pixels {

constinit const Kernels avx2_kernels = simd::Loops<xsimd::avx2>::kernels("AVX2");

}  // namespace pixels
