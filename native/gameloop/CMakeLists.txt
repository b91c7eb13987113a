quatd_require_gsl()

add_library(gameloop_core STATIC
  src/core/blank_grid.cpp
  src/core/blank_watch.cpp
  src/core/dispatcher.cpp
  src/core/display_lock.cpp
  src/core/frame_lead.cpp
  src/core/frame_log.cpp
  src/core/lateness.cpp
  src/core/loop.cpp
  src/core/pacer.cpp
  src/core/schedule.cpp
  src/core/settings.cpp
  src/core/signal_pacing.cpp
  src/core/sized_structs.cpp
  src/core/stepper.cpp
  src/core/waiter.cpp
  src/core/wake_machine.cpp
  src/core/watchdog.cpp)
quatd_target_options(gameloop_core)
quatd_compile_as_one_file(gameloop_core)
target_include_directories(gameloop_core PUBLIC include src ../common)
target_link_libraries(gameloop_core PUBLIC quatd::gsl)

if(NOT WIN32)
  return()
endif()

enable_language(RC)
configure_file(src/win32/version.rc.in version.rc @ONLY)
add_library(gameloop SHARED
  src/win32/clock.cpp
  src/win32/delivery_watch.cpp
  src/win32/desktop.cpp
  src/win32/dxgi_output.cpp
  src/win32/handle_signals.cpp
  src/win32/loop_exports.cpp
  src/win32/message_watch.cpp
  src/win32/monitor_blanks.cpp
  src/win32/pump_exports.cpp
  src/win32/session_watch.cpp
  src/win32/thread.cpp
  src/win32/tick_window.cpp
  src/win32/timer.cpp
  src/win32/timer_exports.cpp
  src/win32/title_bar.cpp
  src/win32/ui_thread.cpp
  src/win32/waits.cpp
  "${CMAKE_CURRENT_BINARY_DIR}/version.rc")
add_library(QuaTD::gameloop ALIAS gameloop)
quatd_target_options(gameloop)
quatd_compile_as_one_file(gameloop)
set_target_properties(gameloop PROPERTIES DEFINE_SYMBOL GAMELOOP_BUILDING)
target_include_directories(gameloop PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(gameloop PRIVATE gameloop_core dwmapi winmm wtsapi32)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_sources(gameloop PRIVATE src/win32/mingw_runtime.cpp)
  # These define what the compiler's own code calls in the other files.
  set_source_files_properties(src/win32/mingw_runtime.cpp src/win32/mingw_unwinder_locks.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    target_sources(gameloop PRIVATE src/win32/mingw_unwinder_locks.cpp)
    foreach(call once mutex_init mutex_lock mutex_unlock mutex_destroy)
      target_link_options(gameloop PRIVATE "LINKER:--wrap=pthread_${call}")
    endforeach()
  endif()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/QuaTD")
install(TARGETS gameloop EXPORT QuaTD INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/gameloop.h TYPE INCLUDE)
install(EXPORT QuaTD NAMESPACE QuaTD:: FILE QuaTDConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(QuaTDConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/QuaTDConfigVersion.cmake" DESTINATION "${package_folder}")
