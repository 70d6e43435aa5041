#!/bin/sh
# Usage: animate.sh BUILD LEVEL OUT.webp. Makes the README's animation from a level's solution. It needs ImageMagick.
set -eu
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT
"$1/carom" render "$2" --solution --frame-rate 20 --size 1280x720 --out "$frames/frame.png" >/dev/null
convert -delay 5 "$frames"/frame-*.png -resize 60% -quality 70 "$3"
