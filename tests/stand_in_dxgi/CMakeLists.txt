# A dxgi.dll whose monitor refreshes on a known grid. It has a folder of its own, so that only a
# program that asks for it gets it.
add_library(stand_in_dxgi SHARED blanks.cpp dxgi.cpp exports.def)
quatd_target_options(stand_in_dxgi)
target_include_directories(stand_in_dxgi PUBLIC .)
set_target_properties(stand_in_dxgi PROPERTIES
  RUNTIME_OUTPUT_NAME dxgi
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin/stand-in>")
if(MINGW)
  # On x86 the compiler decorates the name that exports.def gives plainly.
  target_link_options(stand_in_dxgi PRIVATE -Wl,--enable-stdcall-fixup)
endif()

# What a test links: the header, and the DLL built first. The test loads it by its path.
add_library(stand_in_dxgi_header INTERFACE)
target_include_directories(stand_in_dxgi_header INTERFACE .)
add_dependencies(stand_in_dxgi_header stand_in_dxgi)
