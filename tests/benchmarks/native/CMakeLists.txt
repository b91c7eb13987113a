# Only `bench rules` builds it.
if(QUATD_BUILD_GAME)
  add_executable(towerdefense_benchmarks EXCLUDE_FROM_ALL main.cpp peak_memory.cpp scenes.cpp)
  quatd_target_options(towerdefense_benchmarks)
  target_link_libraries(towerdefense_benchmarks PRIVATE towerdefense)
endif()
