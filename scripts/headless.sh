#!/usr/bin/env bash
# Runs a command on a private X display with a window manager: headless.sh COMMAND [ARGUMENT...]
# QUATD_SCREEN is its size, such as 3840x2160.
set -euo pipefail
# shellcheck source=scripts/wine-env.sh
source "$(dirname "$0")/wine-env.sh"

scratch="$(mktemp -d)"
started=()
finish() {
  # Wine's desktop is tied to the display that is about to go.
  wineserver --kill 2>/dev/null || true
  kill "${started[@]}" 2>/dev/null || true
  rm -rf "$scratch"
}
trap finish EXIT

wait_for() {
  for _ in {1..600}; do
    if [[ -s "$scratch/$1" ]]; then return; fi
    sleep 0.1
  done
  echo "The $1 did not start:" >&2
  cat "$scratch/log" >&2
  exit 1
}

Xvfb -displayfd 3 -screen 0 "${QUATD_SCREEN:-1920x1200}x24" -nolisten tcp -noreset 3>"$scratch/display" >"$scratch/log" 2>&1 &
started+=($!)
wait_for display
DISPLAY=":$(<"$scratch/display")"
export DISPLAY

openbox --startup "sh -c 'echo ready >$scratch/window-manager'" >>"$scratch/log" 2>&1 &
started+=($!)
wait_for window-manager

wineserver --kill 2>/dev/null || true
"$@"
