#!/bin/sh
# Usage: fuzz.sh BUILD TARGET SECONDS. Runs one of fuzz/'s targets from the project's own files, and from what earlier runs
# found. An input that fails is left in BUILD/found; give it to the target in place of the folders to see it again.
set -eu
corpus=$1/corpus/$2
FUZZ_FOLDER=$(mktemp -d)
export FUZZ_FOLDER
trap 'rm -r "$FUZZ_FOLDER"' EXIT
mkdir -p "$corpus" "$1/found"
case $2 in
level | patch)
  for file in levels/*.yaml levels/*/*.yaml assets/*.yaml bench/worlds/*.yaml tests/pictures/*.yaml; do
    cp "$file" "$corpus/$(echo "$file" | tr / -)"
  done
  ;;
*) cp tests/stored/*"$2"* "$corpus" ;;
esac
# Each key is a word worth trying.
tr '`' '"' <docs/keys.md | grep -o '"[a-z_.-]\+"' | sort -u >"$FUZZ_FOLDER/words"
"$1/fuzz/$2" "$corpus" -dict="$FUZZ_FOLDER/words" -max_total_time="$3" -max_len=6000 -timeout=20 -rss_limit_mb=3000 \
  -artifact_prefix="$1/found/$2-" -entropic_scale_per_exec_time=1 -verbosity=0 -print_funcs=0 -print_final_stats=1
