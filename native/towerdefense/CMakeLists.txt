quatd_require_gsl()
quatd_require_json()

# The built-in maps, in the order that the game offers them.
set(embedded_maps "")
foreach(map meadow crossroads canyon citadel)
  file(READ maps/${map}.txt text)
  string(APPEND embedded_maps "        {\"${map}\", R\"map(${text})map\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS maps/${map}.txt)
endforeach()
configure_file(src/builtin_maps.cpp.in builtin_maps.cpp @ONLY)

add_library(towerdefense_rules STATIC
  src/balance.cpp
  src/bot/adaptive_buyer.cpp
  src/bot/appraisal.cpp
  src/bot/bot.cpp
  src/bot/fixed_buyer.cpp
  src/bot/juggler.cpp
  src/bot/route_field.cpp
  src/bot/wall_planner.cpp
  src/building.cpp
  src/combat.cpp
  src/consistency.cpp
  src/creep_grid.cpp
  src/healing.cpp
  src/json_text.cpp
  src/map_text.cpp
  src/maze.cpp
  src/movement.cpp
  src/route_view.cpp
  src/save.cpp
  src/save_json_reader.cpp
  src/save_outline.cpp
  src/save_unedited_reader.cpp
  src/save_writer.cpp
  src/spawning.cpp
  src/step.cpp
  src/views.cpp
  src/wave_plan.cpp
  src/waves.cpp
  src/world.cpp
  "${CMAKE_CURRENT_BINARY_DIR}/builtin_maps.cpp")
quatd_target_options(towerdefense_rules)
quatd_compile_as_one_file(towerdefense_rules)
target_include_directories(towerdefense_rules PUBLIC include src ../common)
target_link_libraries(towerdefense_rules PRIVATE quatd::gsl quatd::json)

add_library(towerdefense SHARED src/exports.cpp)
quatd_target_options(towerdefense)
target_compile_definitions(towerdefense PRIVATE TOWERDEFENSE_BUILDING)
set_target_properties(towerdefense PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_include_directories(towerdefense PUBLIC include)
target_link_libraries(towerdefense PRIVATE towerdefense_rules)

add_library(tdsim_commands STATIC cli/options.cpp cli/tdsim.cpp)
quatd_target_options(tdsim_commands)
quatd_compile_as_one_file(tdsim_commands)
target_include_directories(tdsim_commands PUBLIC cli)
target_link_libraries(tdsim_commands PUBLIC towerdefense_rules)

add_executable(tdsim cli/main.cpp)
quatd_target_options(tdsim)
target_link_libraries(tdsim PRIVATE tdsim_commands)
if(MINGW)
  target_link_options(tdsim PRIVATE -municode)
endif()
