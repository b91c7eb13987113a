# Each dependency comes from the machine when it is installed, else from a pinned release.
include(FetchContent)

set(QUATD_DEPENDENCY_HOST "https://github.com" CACHE STRING
  "Where releases are fetched from; a mirror holds OWNER/NAME/archive/refs/tags/TAG.tar.gz")

# Fetches into the build tree without adding the dependency's targets to `all` or to `install`.
function(quatd_fetch name repository tag)
  FetchContent_Declare(${name}
    URL "${QUATD_DEPENDENCY_HOST}/${repository}/archive/refs/tags/${tag}.tar.gz" TLS_VERIFY ON
    SOURCE_SUBDIR not-a-cmake-project)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
  set(${name}_BINARY_DIR "${${name}_BINARY_DIR}" PARENT_SCOPE)
endfunction()

# Defines quatd::<name> for a library that is only headers.
function(quatd_require_headers name header repository tag)
  if(TARGET quatd::${name})
    return()
  endif()
  add_library(quatd::${name} INTERFACE IMPORTED GLOBAL)
  # Headers serve any target platform, so a cross build may take the building machine's.
  find_path(QUATD_${name}_INCLUDE_DIR ${header} PATHS /usr/include CMAKE_FIND_ROOT_PATH_BOTH)
  set(folder "${QUATD_${name}_INCLUDE_DIR}")
  if(NOT folder)
    quatd_fetch(${name} ${repository} ${tag})
    set(folder "${${name}_SOURCE_DIR}/include")
  endif()
  if(MINGW AND folder STREQUAL "/usr/include")
    # Linux's C headers live there too, and must not hide MinGW's.
    target_compile_options(quatd::${name} INTERFACE "SHELL:-idirafter ${folder}")
  else()
    target_include_directories(quatd::${name} INTERFACE "${folder}")
  endif()
endfunction()

function(quatd_require_gsl)
  quatd_require_headers(gsl gsl/gsl microsoft/GSL v4.0.0)
endfunction()

function(quatd_require_json)
  quatd_require_headers(json nlohmann/json.hpp nlohmann/json v3.11.2)
endfunction()

# The kernels also build with Debian's xsimd 8.1, which does not know MSVC for Arm.
function(quatd_require_xsimd)
  quatd_require_headers(xsimd xsimd/xsimd.hpp xtensor-stack/xsimd 14.2.0)
endfunction()

# Defines GTest::gtest_main and GTest::gmock. Built from source, so that it shares our compiler,
# runtime and sanitizers.
function(quatd_require_googletest)
  find_path(QUATD_googletest_SOURCE_DIR googlemock/CMakeLists.txt PATHS /usr/src/googletest
    NO_CMAKE_FIND_ROOT_PATH)
  set(folder "${QUATD_googletest_SOURCE_DIR}")
  if(NOT folder)
    quatd_fetch(googletest google/googletest release-1.12.1)
    set(folder "${googletest_SOURCE_DIR}")
  endif()
  set(INSTALL_GTEST OFF CACHE BOOL "")
  add_subdirectory("${folder}" "${PROJECT_BINARY_DIR}/googletest" EXCLUDE_FROM_ALL SYSTEM)
  foreach(target gtest gtest_main gmock gmock_main)
    if(NOT MSVC)
      # Every preset compiles it, which takes twice as long with optimisation.
      target_compile_options(${target} PRIVATE -O0)
    endif()
    # It makes MSVC's warnings errors, and each new MSVC has new ones.
    get_target_property(flags ${target} COMPILE_FLAGS)
    string(REPLACE " -WX" "" flags "${flags}")
    set_target_properties(${target} PROPERTIES COMPILE_FLAGS "${flags}")
  endforeach()
endfunction()
