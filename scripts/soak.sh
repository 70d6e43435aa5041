#!/bin/sh
# Usage: soak.sh MONKEY SECONDS [SEED]. Runs fuzz/monkey.c in a copy of the game, with no display and its own saves.
set -eu
copy=$(mktemp -d)
trap 'rm -r "$copy"' EXIT
cp -r "$1" assets levels "$copy"
shift
export XDG_CONFIG_HOME="$copy" XDG_DATA_HOME="$copy" XDG_STATE_HOME="$copy"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1 SDL_NO_SIGNAL_HANDLERS=1
"$copy/monkey" "$@" 2>"$copy/log" || { tail -n 80 "$copy/log" >&2 && false; }
