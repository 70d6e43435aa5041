#!/bin/sh
# Usage: dist.sh BUILD VERSION. Packs the sources as BUILD/carom-VERSION.tar.gz.
set -eu
build=$1 name=carom-$2

# An unpacked archive has no list of its files, and there everything counts but what was built.
sources() {
  if [ -e .git ] && command -v git >/dev/null; then
    git ls-files
  else
    find . \( -name .git -o -path ./build -o -samefile "$build" \) -prune -o -type f -print | cut -c3- | LC_ALL=C sort
  fi
}

mkdir -p "$build"
files=$(sources)
echo "$files" | tar -czf "$build/$name.tar.gz" --transform "s|^|$name/|" --owner=0 --group=0 --numeric-owner \
  --mode=go=u-w -T -
echo "$build/$name.tar.gz"
