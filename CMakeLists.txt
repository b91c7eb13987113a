cmake_minimum_required(VERSION 3.25)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/version.txt" quatd_version)
project(QuaTD VERSION ${quatd_version} LANGUAGES C CXX)

# A project that embeds this one gets gameloop.dll and nothing else.
option(QUATD_BUILD_GAME "Build towerdefense.dll and tdsim" ${PROJECT_IS_TOP_LEVEL})
option(QUATD_BUILD_TESTS "Build the tests, samples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(QUATD_UNITY_BUILD "Compile each library and test program as one file, which is several times quicker" ON)
option(QUATD_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
  # One folder for programs and DLLs, so that each program finds its DLL. The generator expression
  # stops Visual Studio from adding a folder for the configuration.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
endif()
# Users need no redistributable.
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")

include(cmake/TargetOptions.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(native/gameloop)
add_subdirectory(native/pixels)
if(QUATD_BUILD_GAME)
  add_subdirectory(native/towerdefense)
endif()

if(QUATD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests/native)
  add_subdirectory(tests/benchmarks/native)
  add_subdirectory(tests/benchmarks/simulated)
  if(WIN32)
    add_subdirectory(tests/stand_in_dxgi)
    add_subdirectory(tests/benchmarks/c_interface)
    add_subdirectory(interop/samples/dunlop)
  endif()
endif()
