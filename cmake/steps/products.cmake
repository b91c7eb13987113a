# The commands that make the DLLs, the package and the programs.

# Leaves no build folder where there is no compiler for Arm, which nothing else needs.
function(try_to_configure_arm)
  execute_process(COMMAND "${CMAKE_COMMAND}" --preset ${arm_preset} WORKING_DIRECTORY "${root}"
    RESULT_VARIABLE status OUTPUT_FILE "${arm_log}" ERROR_FILE "${arm_log}")
  if(NOT status EQUAL 0)
    file(REMOVE_RECURSE "${artifacts}/native/${arm_preset}")
  endif()
endfunction()
set(arm_log "${artifacts}/${arm_preset}.log")
file(MAKE_DIRECTORY "${artifacts}")

function(command_native)
  build_native(${x64_preset} --target gameloop towerdefense)
  build_native(${x86_preset} --target gameloop)
  is_configured(${arm_preset} with_arm)
  # Once there is a DLL for Arm, it must keep up with the others.
  if(with_arm OR host_is_arm)
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${artifacts}/native/${arm_preset}" --config Release
      --parallel ${cores} --target gameloop RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(NOT status EQUAL 0)
      # It may be the first time, or the compiler may have gone. Any other failure is shown now.
      try_to_configure_arm()
      is_configured(${arm_preset} with_arm)
      if(with_arm)
        build_native(${arm_preset} --target gameloop)
      endif()
    endif()
  endif()
endfunction()

function(command_tdsim)
  build_native(${host_preset} --target tdsim)
  file(COPY "${artifacts}/native/${host_preset}/bin/tdsim${host_exe}" DESTINATION "${artifacts}/bin")
endfunction()

function(publish_game)
  message(STATUS "Building the game")
  file(REMOVE_RECURSE "${artifacts}/game")
  dotnet(publish csharp-host --output "${artifacts}/game")
  file(COPY "${root}/interop/QuaTD.Loop/THIRD-PARTY-NOTICES.txt" DESTINATION "${artifacts}/game")
endfunction()

function(command_run)
  publish_game()
  set(ENV{QUATD_TIMEOUT} 0)
  run(${wine} "${artifacts}/game/QuaTD.exe" ${ARGN})
endfunction()

# Loop Lab as one file, under the name that makes it run its check.
function(publish_check for_runtime result)
  message(STATUS "Building the check for ${for_runtime}")
  set(folder "${artifacts}/dotnet/publish/LoopLab/release_${for_runtime}")
  set(program "${artifacts}/packages/QuaTD-Check-${version}-${for_runtime}.exe")
  dotnet(publish tests/benchmarks/LoopLab -p:ProgramRuntime=${for_runtime})
  file(MAKE_DIRECTORY "${artifacts}/packages")
  file(COPY_FILE "${folder}/LoopLab.exe" "${program}")
  set(${result} "${program}" PARENT_SCOPE)
endfunction()

function(warn_that_arm_is_missing)
  if(CMAKE_HOST_WIN32)
    set(cure "add \"MSVC C++ ARM64/ARM64EC build tools\" in the Visual Studio Installer")
  else()
    set(cure "put zig 0.15 or micromamba on PATH")
  endif()
  message(NOTICE "The package lacks win-arm64, so on an Arm computer a program that uses it must be built for x64. "
    "To add it, ${cure}, and run 'pack'. CMake's answer is in ${arm_log}.")
endfunction()

function(command_pack)
  try_to_configure_arm()
  message(STATUS "Packing QuaTD.Loop ${version}")
  dotnet(pack interop/QuaTD.Loop --output "${artifacts}/packages")

  publish_game()
  set(zip "${artifacts}/packages/QuaTD-${version}-${runtime}.zip")
  file(GLOB files RELATIVE "${artifacts}/game" "${artifacts}/game/*")
  run("${CMAKE_COMMAND}" -E chdir "${artifacts}/game" "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip ${files})

  is_configured(${arm_preset} with_arm)
  if(with_arm)
    publish_check(win-arm64 program)
  endif()
  publish_check(${runtime} program)
  message(STATUS "The package, the game's zip and the check are in ${artifacts}/packages")
  if(NOT with_arm)
    warn_that_arm_is_missing()
  endif()
endfunction()
