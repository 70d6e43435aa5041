#!/bin/sh
# Usage: compiler.sh [COMMAND...]. Prints the first command that is GCC 16, Clang 22 or later, or else fails.
set -eu
[ $# -gt 0 ] || set -- cc gcc-16 clang-22 clang

for compiler; do
  # shellcheck disable=SC2086 # it may come with options
  if printf '#if __GNUC__ < 16 && __clang_major__ < 22\n#error\n#endif\n' | $compiler -E - >/dev/null 2>&1; then
    echo "$compiler"
    exit
  fi
done
exit 1
