# Cross-compiles for Windows on Arm, which Debian's MinGW cannot. zig brings Clang and its libraries.
cmake_path(SET tools NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../artifacts/tools")
find_program(QUATD_ZIG zig HINTS "${tools}/zig/bin" REQUIRED)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR ARM64)
set(CMAKE_C_COMPILER "${QUATD_ZIG}" cc -target aarch64-windows-gnu)
set(CMAKE_CXX_COMPILER "${QUATD_ZIG}" c++ -target aarch64-windows-gnu)
set(CMAKE_AR "${QUATD_ZIG}" CACHE FILEPATH "")
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_USER_MAKE_RULES_OVERRIDE "${CMAKE_CURRENT_LIST_DIR}/zig-rules.cmake")
# Each kind of link makes zig build its C++ library anew, so CMake's trials only compile.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_FIND_ROOT_PATH "${tools}/zig")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
