#!/bin/sh
# Usage: test-arm64.sh BUILD [TEST...]. On x86-64 Debian, builds for arm64 in BUILD/arm64, compares its state
# hashes with those of BUILD/carom, and runs the tests under qemu. A TEST is a name such as `bounce`, or `hashes`.
set -eu
native=$1/carom
build=$1/arm64
shift
mkdir -p "$build"
sysroot=$(realpath "$build")/sysroot

# An apt with its own state, in which nothing is installed, so the system's own packages stay as they are.
apt_arm64() {
  apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=true \
    -o APT::Sandbox::User="$(id -un)" -o Dir::State="$sysroot.apt" -o Dir::State::status=/dev/null \
    -o Dir::Cache="$sysroot.apt" "$@"
}

make_sysroot() {
  echo "Fetching the arm64 libraries into $sysroot"
  mkdir -p "$sysroot.apt/lists/partial" "$sysroot.apt/archives/partial" "$sysroot.new/usr/lib"
  ln -sfn usr/lib "$sysroot.new/lib"
  apt_arm64 update
  # shellcheck disable=SC2046 # one word for each package
  apt_arm64 install -y --download-only --no-install-recommends \
    $(scripts/set-up.sh --list play test | grep -e '-dev$') libc6-dev "libgcc-$(newest_libgcc)-dev"
  for package in "$sysroot.apt"/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$sysroot.new"
  done
  # Absolute links would lead out to the system's own libraries.
  find "$sysroot.new" -lname '/*' | while read -r link; do ln -sfn "$sysroot$(readlink "$link")" "$link"; done
  # Under qemu these would hide the system's fonts, which have the scripts that the tests draw.
  rm -rf "$sysroot.new/etc/fonts" "$sysroot.new/usr/share/fonts"
  mv "$sysroot.new" "$sysroot"
  rm -r "$sysroot.apt"
}

newest_libgcc() { apt-cache pkgnames libgcc- | sed -n 's/^libgcc-\([0-9]*\)-dev$/\1/p' | sort -n | tail -1; }

# The tests start the game through a shell, so it needs a command that the system can run.
make_launcher() {
  mkdir -p "$build/emulated"
  printf '#!/bin/sh\nexec qemu-aarch64 -L "%s" "%s" "$@"\n' "$sysroot" "$(realpath "$build/carom")" >"$emulated"
  chmod +x "$emulated"
}

cross_make() {
  PKG_CONFIG_SYSROOT_DIR=$sysroot \
    PKG_CONFIG_LIBDIR=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig:$sysroot/usr/share/pkgconfig \
    make --no-print-directory -j"$(nproc)" BUILD="$build" LDFLAGS=-fuse-ld=lld \
    CC="clang-22 --target=aarch64-linux-gnu --sysroot=$sysroot" "$@"
}

# A level with no solution runs by itself for a while.
final_state() {
  if grep -q '^solution:' "$2"; then length=--solution; else length='--seconds 3'; fi
  # shellcheck disable=SC2086 # one word or two
  "$1" sim "$2" $length --config /dev/null
}

hash_in() { grep -o '"hash": "[0-9a-f]*"'; }

# Props move by Chipmunk, which may round differently on each kind of machine.
compare_hashes() {
  differences=0
  for level in levels/*.yaml levels/lab/*.yaml; do
    expected=$(final_state "$native" "$level") && got=$(final_state "$emulated" "$level") || return
    if [ "$(echo "$expected" | hash_in)" = "$(echo "$got" | hash_in || echo none)" ]; then
      echo "$level: the same"
    elif echo "$expected" | grep -q '"props": \[{'; then
      echo "$level: different, but it has props"
    else
      echo "$level: DIFFERENT"
      differences=1
    fi
  done
  return $differences
}

run_test() {
  if [ "$1" = hashes ]; then
    compare_hashes
  else
    cross_make "$build/tests/test_$1" && CAROM=$emulated qemu-aarch64 -L "$sysroot" "$build/tests/test_$1"
  fi
}

# Left out are those that need a window to keep up with the clock, and the one that runs the system's compiler.
usual_tests() {
  echo hashes
  grep -L -e support/desk.h -e scripts/compiler.sh tests/test_*.c | sed 's|tests/test_\(.*\)\.c|\1|'
}

emulated=$build/emulated/carom
[ -d "$sysroot" ] || make_sysroot
cross_make all
make_launcher
failed=
# shellcheck disable=SC2046 # one word for each test
[ $# -gt 0 ] || set -- $(usual_tests)
for name; do run_test "$name" || failed="$failed $name"; done
[ -z "$failed" ] || { echo "Failed on arm64:$failed" >&2 && exit 1; }
