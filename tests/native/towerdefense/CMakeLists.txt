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
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # The sanitizers are ten times slower, and learn nothing from the same games on further maps.
  set_tests_properties(towerdefense_rules_tests PROPERTIES ENVIRONMENT "GTEST_FILTER=-BuiltInMaps/*/c*")
endif()

find_package(Threads REQUIRED)
quatd_add_test(towerdefense_interface_tests
  SOURCES header_in_c.c interface_test.cpp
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
