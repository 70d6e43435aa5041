#!/bin/sh
# Usage: install.sh add|remove BUILD FOLDER PART... Installs or uninstalls the `game` or the `library`.
# No file names the folder, so the tree can be moved afterwards.
set -eu
action=$1 build=$2 root=$3
shift 3

# Each part prints a line for each of its files: the mode, where it goes, and where it comes from.
game() {
  echo "755 bin/carom $build/carom"
  echo "644 share/man/man6/carom.6 $build/carom.6"
  echo "644 share/applications/carom.desktop packaging/carom.desktop"
  echo "644 share/icons/hicolor/256x256/apps/carom.png assets/icon.png"
  find levels assets -type f ! -name '*.c' | sed 's|.*|644 share/carom/game/& &|'
  find README.md CHANGELOG.md LICENSE docs -type f | sed 's|.*|644 share/doc/carom/& &|'
}

library() {
  echo "644 lib/libcarom.a $build/libcarom.a"
  echo "644 lib/pkgconfig/carom.pc $build/carom.pc"
  find src/base src/geom src/field -name '*.h' ! -name compiler.h | sed 's|src/\(.*\)|644 include/carom/\1 &|'
}

add() {
  mkdir -p "$root/${place%/*}"
  install -m "$mode" "$source" "$root/$place"
}

# Folders that other programs share stay, and so do those that still hold something.
remove() {
  rm -f "$root/$place"
  while place=${place%/*} && [ "${place#*/carom}" != "$place" ] && rmdir "$root/$place" 2>/dev/null; do :; done
}

umask 022
for part; do
  "$part" | while read -r mode place source; do "$action"; done
done
