#!/usr/bin/env bash
# Checks all code, tests too. Run it through `./build.sh lint`, which installs the tools.
set -euo pipefail
cd "$(dirname "$0")/.."

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

echo "clang-format"
files '*.c' '*.cpp' '*.h' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror

echo "shellcheck"
files '*.sh' .ci/run | xargs -0 shellcheck --external-sources

echo "dotnet format and the analyzers"
dotnet build QuaTD.sln --configuration Release --verbosity quiet
dotnet format QuaTD.sln --verify-no-changes --no-restore

echo "clang-cl with Microsoft's Windows SDK"
scripts/check-with-windows-sdk.sh

# Each file is checked as Linux builds it, or else as Windows does.
echo "clang-tidy"
linux=artifacts/native/linux
windows=artifacts/lint
# Clang does not find the C++ headers of Debian's MinGW by itself.
headers="$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++"
files '*.c' '*.cpp' | while IFS= read -r -d '' file; do
  if grep --quiet --fixed-strings "/$file\"" "$linux/compile_commands.json"; then
    echo "-p $linux $file"
  elif [[ "$file" == *.c ]]; then
    echo "$file -- --target=x86_64-w64-mingw32 -Inative/gameloop/include"
  else
    echo "-p $windows $file --extra-arg=-isystem$headers --extra-arg=-isystem$headers/x86_64-w64-mingw32"
  fi
done | xargs --max-lines=1 --max-procs="$(nproc)" clang-tidy-19 --quiet 2> >(grep -v 'warnings\? generated' >&2)
