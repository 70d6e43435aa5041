#!/bin/sh
# Fails if a file includes a layer that the table in docs/architecture.md does not give it,
# or if a layer that must run without a window includes SDL.
set -eu
cd "${1:-.}"

find src -name '*.[ch]' -exec awk -F'|' '
  function allow(layer, used,    other) {
    may[layer, used] = 1
    for (other in layers) if ((used, other) in may) may[layer, other] = 1
  }
  function refuse(why) { print FILENAME ":" FNR ": error: " why > "/dev/stderr"; failed = 1 }

  FILENAME ~ /md$/ && /^\| `[a-z]+` \|/ {
    layer = $2; gsub(/[ `]/, "", layer)
    layers[layer] = 1; may[layer, layer] = 1
    for (i = split($4, uses, /[ ,]+/); i > 0; i--) if (uses[i] in layers) allow(layer, uses[i])
    if ($5 ~ /yes/) sdl[layer] = 1
  }
  FILENAME !~ /md$/ && /^#include/ {
    split(FILENAME, path, "/"); split($0, name, /["\/]/)
    if (/<SDL/ && !(path[2] in sdl)) refuse(path[2] " may not include SDL")
    if (/"/ && !((path[2], name[2]) in may)) refuse(path[2] " may not include " name[2])
  }
  END { exit failed }
' docs/architecture.md {} +
