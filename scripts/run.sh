#!/bin/sh
# Usage: run.sh BUILD [LEVEL]. Plays the game or, with no display, draws a level's solution into BUILD/frames.
set -eu
build=$1
shift
if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)" = Darwin ]; then exec "$build/carom" "$@"; fi

level=${1:-levels/13-the-pearl.yaml}
echo "There is no display, so Carom plays the solution of $level and draws it."
mkdir -p "$build/frames"
rm -f "$build"/frames/frame-*.png
frames=$("$build/carom" render "$level" --solution --frame-rate 5 --out "$build/frames/frame.png")
echo "$(echo "$frames" | wc -l) PNG frames are in $build/frames"
