# shellcheck shell=bash
# Sourced: points Wine at a prefix inside the build output.
WINEPREFIX="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/artifacts/wine"
export WINEPREFIX
export WINEDEBUG="${WINEDEBUG:--all}"
# Without the debugger a crash ends the program instead of waiting on a dialog.
export WINEDLLOVERRIDES="winedbg.exe=d;winemenubuilder.exe=d"
# Wine would swap the tests' stand-in for its own DLL of that name.
WINEDLLOVERRIDES+=";dxgi=n,b"
# Wine names files in the locale's encoding, and the C locale has no accents.
export LC_ALL=C.UTF-8
# With its code mapped twice, .NET 10 crashes under Wine 8 when it collects a dynamic method.
export DOTNET_EnableWriteXorExecute=0
