add_executable(c_interface_benchmark main.cpp)
quatd_target_options(c_interface_benchmark)
target_link_libraries(c_interface_benchmark PRIVATE QuaTD::gameloop)

add_subdirectory(../../stand_in_dxgi "${PROJECT_BINARY_DIR}/tests/stand_in_dxgi")
