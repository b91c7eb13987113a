#!/usr/bin/env bash
# Reads the loop's and the rules' sources as MSVC's builds would: with clang-cl and Microsoft's own SDK headers,
# for each processor. MSVC's C++ library cannot be had, so Clang's takes its place.
set -euo pipefail
cd "$(dirname "$0")/.."

project=scripts/windows-sdk/WindowsSdk.csproj
dotnet restore "$project" --verbosity quiet
sdk="$(dotnet msbuild "$project" -getProperty:SdkHeaders)"

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
ln -s /usr/include/{gsl,nlohmann} "$scratch"
# The SDK spells its own file names in several ways.
{
  echo '{ version: 0, case-sensitive: false, roots: ['
  find "$sdk/um" "$sdk/shared" -maxdepth 1 -type f -printf '{ type: file, name: "%p", external-contents: "%p" },\n'
  echo '] }'
} >"$scratch/any-case.yaml"

options=(/Zs /W4 /WX /utf-8 /permissive- /EHs /X -nobuiltininc -vfsoverlay "$scratch/any-case.yaml"
  /DNOMINMAX /DWIN32_LEAN_AND_MEAN /DUNICODE /D_UNICODE /D_LIBCPP_NO_VCRUNTIME
  /DGAMELOOP_BUILDING /DTOWERDEFENSE_BUILDING /I. /Inative/common /Inative/{gameloop,pixels,towerdefense}/{include,src})
system=("$scratch" "$(clang-19 -print-resource-dir)/include" scripts/windows-sdk/include "$sdk"/{ucrt,um,shared})

# MSVC gets each library as one file, in which a macro of the SDK also reaches the files that follow.
together() { printf '#include "%s"\n' "${@:2}" | grep --invert-match /mingw_ >"$scratch/$1.cpp"; }
together win32 native/gameloop/src/win32/*.cpp native/pixels/src/exports.cpp
together core native/gameloop/src/core/*.cpp
together rules native/towerdefense/src/{,bot/}*.cpp

for processor in x86_64 i686 aarch64; do
  target="--target=$processor-pc-windows-msvc"
  for file in "$scratch"/*.cpp; do
    echo "$target /std:c++20 /imsvc/usr/lib/llvm-19/include/c++/v1 ${system[*]/#//imsvc} /Tp$file"
  done
  echo "$target /std:c11 ${system[*]/#//imsvc} interop/samples/dunlop/main.c"
done | xargs --max-lines=1 --max-procs="$(nproc)" clang-cl-19 "${options[@]}"
