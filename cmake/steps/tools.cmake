# How the steps call CMake, dotnet and what those build.

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${root}" RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    list(JOIN ARGN " " command)
    message(FATAL_ERROR "Failed (${status}): ${command}")
  endif()
endfunction()

function(is_configured preset result)
  # CMake writes this file last, so a configuration that failed is tried again.
  if(EXISTS "${artifacts}/native/${preset}/cmake_install.cmake")
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

function(configure preset)
  is_configured(${preset} configured)
  if(NOT configured)
    run("${CMAKE_COMMAND}" --preset ${preset} --log-level WARNING)
  endif()
endfunction()

# build_native(PRESET [--target TARGET...])
function(build_native preset)
  configure(${preset})
  run("${CMAKE_COMMAND}" --build "${artifacts}/native/${preset}" --config Release --parallel ${cores} ${ARGN})
endfunction()

function(dotnet verb project)
  run(dotnet ${verb} ${project} --configuration Release --verbosity quiet ${ARGN})
endfunction()

# Runs one of the solution's Windows programs from its build folder.
function(run_managed name)
  run(${wine} "${artifacts}/dotnet/bin/${name}/release_${runtime}/${name}.exe" ${ARGN})
endfunction()

function(run_native preset name)
  build_native(${preset} --target ${name})
  if(preset STREQUAL "linux")
    run("${artifacts}/native/${preset}/bin/${name}" ${ARGN})
  else()
    run(${wine} "${artifacts}/native/${preset}/bin/${name}.exe" ${ARGN})
  endif()
endfunction()
