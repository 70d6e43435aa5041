#!/bin/sh
# Usage: bench.sh BUILD. Prints the tables of docs/performance.md.
set -eu
for program in "$1"/bench/*; do
  "$program"
  echo
done

# Turns the JSON of `carom bench` into a row: the name, and then the figures that follow those keys.
row() {
  awk -F'[:,{}" ]+' -v name="$(basename "$1" .yaml)" -v keys="$2" '{
    for (i = 2; i < NF; i++) figure[$i] = $(i + 1)
    printf "| %s |", name
    for (i = 1; i <= split(keys, key, " "); i++) printf " %.1f |", figure[key[i]]
    print ""
  }'
}

passes="steps scene shadows binning raster interior shading edges hud"
echo "| level | median | 99th | $(echo "$passes" | sed 's/ / | /g') |"
echo "|---|---|---|---|---|---|---|---|---|---|---|---|"
for level in levels/*.yaml; do
  "$1/carom" bench "$level" --solution --size 1280x720 | row "$level" "frame_ms p99_ms $passes"
done

printf '\n| world | plain, one thread | plain | full |\n|---|---|---|---|\n'
for world in bench/worlds/*.yaml; do
  for options in "--shading plain --threads 1" "--shading plain" "--shading full"; do
    # shellcheck disable=SC2086 # several words
    "$1/carom" bench "$world" --size 1920x1080 $options | row "$world" frame_ms
  done | awk -F'|' '{ name = $2; figures = figures $3 "|" } END { print "|" name "|" figures }'
done
