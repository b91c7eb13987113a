quatd_require_xsimd()

# The baseline comes first: of two copies of an inline function, a linker keeps the first that it sees.
add_library(pixels STATIC
  src/kernels.cpp
  src/painter.cpp
  src/sprite.cpp
  src/stretching.cpp
  src/turning.cpp)
quatd_target_options(pixels)
target_include_directories(pixels PUBLIC include src)
target_link_libraries(pixels PRIVATE quatd::xsimd)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # A short loop that happens to straddle two cache lines can run at half the speed.
  target_compile_options(pixels PRIVATE -falign-loops=64)
endif()

# Asks the compiler, because CMAKE_SYSTEM_PROCESSOR is the building machine's under Visual Studio.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #if !defined(__x86_64__) && !defined(__i386__) && !defined(_M_X64) && !defined(_M_IX86)
  #error
  #endif
  int main() {}]] QUATD_TARGET_IS_X86)
if(QUATD_TARGET_IS_X86)
  target_sources(pixels PRIVATE src/kernels_avx2.cpp)
  target_compile_definitions(pixels PRIVATE PIXELS_WITH_AVX2)
  if(MSVC)
    set(avx2 /arch:AVX2)
  elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # On Windows GCC does not align its stack for these registers.
    set(avx2 -mavx2 -Wa,-muse-unaligned-vector-move)
  else()
    set(avx2 -mavx2)
  endif()
  set_source_files_properties(src/kernels_avx2.cpp PROPERTIES COMPILE_OPTIONS "${avx2}")
endif()

# The package ships one DLL for each architecture, so these exports are gameloop.dll's.
if(TARGET gameloop)
  target_sources(gameloop PRIVATE src/exports.cpp)
  target_link_libraries(gameloop PRIVATE pixels)
endif()
