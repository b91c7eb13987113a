# Only `bench c` builds it.
add_executable(c_interface_benchmark EXCLUDE_FROM_ALL calls.cpp main.cpp pacing.cpp waking.cpp)
quatd_target_options(c_interface_benchmark)
target_link_libraries(c_interface_benchmark PRIVATE QuaTD::gameloop stand_in_dxgi_header)
