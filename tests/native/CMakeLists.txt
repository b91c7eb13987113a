quatd_require_googletest()

# For `build.sh test SUITE`.
set(suite_list "${PROJECT_BINARY_DIR}/suites.txt")
file(WRITE "${suite_list}" "")

# A GoogleTest program, run as one CTest test because each start under Wine costs a second.
function(quatd_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  quatd_target_options(${name})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  quatd_compile_as_one_file(${name})
  # The other files are apart for a reason: to show that a header stands alone, or to replace operator new.
  list(FILTER arg_SOURCES EXCLUDE REGEX "_test\\.cpp$")
  set_source_files_properties(${arg_SOURCES} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
  file(APPEND "${suite_list}" "${name}\n")
endfunction()

add_subdirectory(gameloop)
add_subdirectory(pixels)
if(QUATD_BUILD_GAME)
  add_subdirectory(towerdefense)
endif()
