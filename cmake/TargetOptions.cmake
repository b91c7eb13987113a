# The language level, warnings and linking that every target of ours shares.
function(quatd_target_options target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
    C_STANDARD 11 C_EXTENSIONS OFF
    CXX_VISIBILITY_PRESET hidden
    POSITION_INDEPENDENT_CODE ON
    COMPILE_WARNING_AS_ERROR ${QUATD_WARNINGS_AS_ERRORS})
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN UNICODE _UNICODE)
  endif()
  if(MSVC)
    # With CMake's /EHsc the compiler may drop the catch around a C callback.
    target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive- /bigobj /EHs /EHc-)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  endif()
  if(MINGW)
    target_link_options(${target} PRIVATE -static $<$<CONFIG:Release>:-s> -Wl,--gc-sections)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "SHARED_LIBRARY")
      set_target_properties(${target} PROPERTIES PREFIX "")
    endif()
  endif()
endfunction()

# The names that the target's files keep to themselves must then differ from file to file.
function(quatd_compile_as_one_file target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${QUATD_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
endfunction()
