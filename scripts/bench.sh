#!/bin/sh
# Usage: bench.sh BUILD. Prints the tables of docs/performance.md.
set -eu
for program in "$1"/bench/*; do
  "$program"
  echo
done

printf '| level, at 1280×720 | median ms | 99th percentile |\n|---|---|---|\n'
for level in levels/*.yaml; do
  figures=$("$1/carom" bench "$level" --solution --size 1280x720)
  echo "$figures" | awk -F'[:,]' -v name="$(basename "$level" .yaml)" '{ printf "| %s | %.1f | %.1f |\n", name, $2, $4 }'
done
