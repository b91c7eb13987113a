add_library(gameloop_simulation STATIC EXCLUDE_FROM_ALL simulation/ui_thread.cpp)
quatd_target_options(gameloop_simulation)
target_include_directories(gameloop_simulation PUBLIC .)
target_link_libraries(gameloop_simulation PUBLIC gameloop_core)

# On its own, so that ThreadSanitizer's build needs nothing else.
find_package(Threads REQUIRED)
quatd_add_test(gameloop_thread_tests LIBRARIES gameloop_core Threads::Threads SOURCES
  core/blank_watch_test.cpp core/watchdog_test.cpp)
target_include_directories(gameloop_thread_tests PRIVATE .)

# The core is the same on every platform, and a cross build would only run it more slowly.
if(NOT MINGW)
  quatd_add_test(gameloop_core_tests LIBRARIES gameloop_simulation SOURCES
    core/advance_test.cpp
    core/dispatcher_test.cpp
    core/display_changes_test.cpp
    core/display_test.cpp
    core/on_demand_test.cpp
    core/pacing_test.cpp
    core/random_calls_test.cpp
    core/random_pump_test.cpp
    core/schedule_test.cpp
    core/signal_pacing_test.cpp
    core/surroundings_test.cpp
    core/time_test.cpp
    core/updates_test.cpp
    core/waiter_test.cpp)
  # It replaces operator new, which would blind AddressSanitizer in the other tests.
  quatd_add_test(gameloop_allocation_tests LIBRARIES gameloop_simulation SOURCES
    core/allocation_test.cpp core/counting_new.cpp)
endif()

if(WIN32)
  quatd_add_test(gameloop_dll_tests LIBRARIES QuaTD::gameloop SOURCES
    dll/abi_test.cpp
    dll/arguments_test.cpp
    dll/header_is_c.c
    dll/pacing_handle_test.cpp
    dll/pump_test.cpp
    dll/random_exports_test.cpp
    dll/release_0_1_0/program.c
    dll/sent_bursts_test.cpp
    dll/struct_sizes_test.cpp
    dll/timer_test.cpp)
  # The stand-in must be the first dxgi.dll that its process loads.
  quatd_add_test(gameloop_display_tests LIBRARIES QuaTD::gameloop stand_in_dxgi_header SOURCES
    dll/display_test.cpp)
  # Not linked with the DLL, which could then never be unloaded.
  quatd_add_test(gameloop_unload_tests SOURCES dll/unload_test.cpp)
  add_dependencies(gameloop_unload_tests gameloop)
  foreach(name dll display unload)
    target_include_directories(gameloop_${name}_tests PRIVATE . "${PROJECT_SOURCE_DIR}/native/gameloop/include")
  endforeach()
endif()
