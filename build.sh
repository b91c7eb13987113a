#!/usr/bin/env bash
# Finds or installs the tools, then forwards to cmake/build.cmake, which holds the steps.
set -euo pipefail
cd "$(dirname "$0")"

compilers=(cmake ninja-build g++-mingw-w64-x86-64-posix g++-mingw-w64-i686-posix
  libmsgsl-dev libxsimd-dev nlohmann-json3-dev googletest)
wine=(wine wine64 fonts-liberation)
headless=(xvfb openbox)
linux_build=(g++)
arm_tests=(g++-aarch64-linux-gnu qemu-user)
linters=(clang-format-19 clang-tidy-19 clang-tools-19 libc++-19-dev shellcheck git)

install() {
  local missing=() package as_root=()
  for package in "$@"; do
    [[ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "No apt-get here: assuming that you have the equivalents of ${missing[*]}" >&2
    return
  fi
  echo "Installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  [[ "${missing[*]}" != *:i386* ]] || "${as_root[@]}" dpkg --add-architecture i386
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# zig compiles for Windows on Arm. Debian has none, so it comes from conda-forge where that is at hand.
install_zig() {
  if [[ -x artifacts/tools/zig/bin/zig ]] || command -v zig >/dev/null; then return; fi
  command -v micromamba >/dev/null || return
  echo "Installing zig in artifacts/tools"
  micromamba create --quiet --yes --prefix "$PWD/artifacts/tools/zig" --override-channels --channel conda-forge zig=0.15.2
}

fail() {
  echo "$1" >&2
  exit 1
}

command -v dotnet >/dev/null || fail "The .NET 10 SDK is missing: https://dotnet.microsoft.com/download"

launcher=()
case "${1:-}" in
  run | lab | check)
    [[ -n "${DISPLAY:-}" ]] || fail "'$1' opens a window, but DISPLAY is not set."
    install "${compilers[@]}" "${wine[@]}"
    ;;
  test)
    install "${compilers[@]}" "${wine[@]}" "${headless[@]}" "${linux_build[@]}" wine32:i386 git
    launcher=(scripts/headless.sh)
    ;;
  bench)
    install "${compilers[@]}" "${wine[@]}" "${headless[@]}" "${linux_build[@]}"
    # These two also time windows that fill a 4K screen.
    if [[ "${2:-}" == pixels || "${2:-}" == game ]]; then export QUATD_SCREEN=3840x2160; fi
    launcher=(scripts/headless.sh)
    ;;
  tdsim) install "${compilers[@]}" "${linux_build[@]}" ;;
  pack)
    install "${compilers[@]}"
    # Without it, the package says what it lacks.
    install_zig || true
    ;;
  arm)
    install "${compilers[@]}" "${arm_tests[@]}"
    install_zig || fail "'arm' needs zig 0.15 on PATH, or micromamba to install it."
    ;;
  lint) install "${compilers[@]}" "${linux_build[@]}" "${linters[@]}" ;;
  native)
    # MSBuild calls this one, and a build must not install anything unasked.
    for tool in cmake ninja {x86_64,i686}-w64-mingw32-g++-posix; do
      command -v "$tool" >/dev/null || fail "The C++ tools are missing ($tool): './build.sh pack' installs them."
    done
    ;;
  *) fail "Usage: ./build.sh run | test [SUITE] | pack | check | tdsim | bench [SUITE] | lab | arm | lint" ;;
esac

exec "${launcher[@]}" cmake -P cmake/build.cmake -- "$@"
