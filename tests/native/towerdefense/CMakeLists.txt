quatd_add_test(towerdefense_rules_tests
  SOURCES
    abilities_test.cpp
    balance_test.cpp
    best_buy_test.cpp
    building_test.cpp
    combat_test.cpp
    determinism_test.cpp
    juggling_test.cpp
    manual_test.cpp
    map_text_test.cpp
    maze_test.cpp
    save_limits_test.cpp
    save_test.cpp
    tdsim_test.cpp
    wave_plan_test.cpp
    waves_test.cpp
  LIBRARIES tdsim_commands quatd::json)
set_tests_properties(towerdefense_rules_tests PROPERTIES WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
if(NOT MSVC)
  # The time goes in the rules, which stay optimised. Optimising the tests costs more than it saves.
  target_compile_options(towerdefense_rules_tests PRIVATE -O0)
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize" OR CMAKE_SIZEOF_VOID_P EQUAL 4)
  # Every build plays the same games, as the pinned hashes show, so only one plays on every map.
  set_tests_properties(towerdefense_rules_tests PROPERTIES ENVIRONMENT "GTEST_FILTER=-BuiltInMaps/*/c*")
endif()

# The example at the top of the header is its first indented block.
set(header "${PROJECT_SOURCE_DIR}/native/towerdefense/include/towerdefense.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" text)
string(REGEX MATCH "(\n \\*     [^\n]*)+" example "${text}")
string(REPLACE "\n * " "\n" example "${example}")
configure_file(header_example.c.in header_example.c @ONLY)

find_package(Threads REQUIRED)
quatd_add_test(towerdefense_interface_tests
  SOURCES "${CMAKE_CURRENT_BINARY_DIR}/header_example.c" header_in_c.c interface_test.cpp
  LIBRARIES towerdefense Threads::Threads)

# Only the real program shows that an accented path survives the command line.
set(accented_map "${CMAKE_CURRENT_BINARY_DIR}/forêt 地図.txt")
file(WRITE "${accented_map}" "S..\n..E\n")
add_test(NAME tdsim_takes_accented_paths COMMAND tdsim check "${accented_map}")
set_tests_properties(tdsim_takes_accented_paths PROPERTIES PASS_REGULAR_EXPRESSION "route: 2\\.414")

# Needs Clang; docs/rules.md has the commands.
if(NOT WIN32)
  add_executable(towerdefense_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
  quatd_target_options(towerdefense_fuzzer)
  target_link_libraries(towerdefense_fuzzer PRIVATE towerdefense_rules quatd::json)
  target_link_options(towerdefense_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
