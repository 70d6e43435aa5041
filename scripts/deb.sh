#!/bin/sh
# Usage: deb.sh BUILD VERSION. Packs the game as BUILD/carom_VERSION_ARCHITECTURE.deb, for this release of Debian.
set -eu
build=$1 version=$2
umask 022
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
tree=$work/debian/carom

scripts/install.sh add "$build" "$tree/usr" game
strip --remove-section=.comment "$tree/usr/bin/carom"
gzip -9n "$tree/usr/share/man/man6/carom.6"
cp LICENSE "$tree/usr/share/doc/carom/copyright"

mkdir "$tree/DEBIAN"
(cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

# Debian's tools expect to stand in a source package.
cp packaging/control "$work/debian"
cat >"$work/debian/changelog" <<END
carom ($version) unstable; urgency=medium

  * See CHANGELOG.md.

 -- $(sed -n 's/^Maintainer: //p' packaging/control)  $(date -R)
END
gzip -9n <"$work/debian/changelog" >"$tree/usr/share/doc/carom/changelog.gz"
(cd "$work" && dpkg-shlibdeps debian/carom/usr/bin/carom && dpkg-gencontrol -Pdebian/carom)
dpkg-deb --root-owner-group --build "$tree" "$build"
