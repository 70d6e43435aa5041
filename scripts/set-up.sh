#!/bin/sh
# Makes sure that the system has the packages for some purposes: play, test, bench, lint, fuzz, deb or arm64.
# With apt it installs what is missing. Elsewhere it prints the command to run.
# With --list first, it only prints all their names for apt.
set -eu

# purpose | how to tell that it is there | apt | dnf | pacman | brew
needs() {
  cat <<'TABLE'
play|command -v cc|build-essential|gcc|base-devel|gcc
play|has_compiler|gcc-16|gcc|gcc|gcc
play|command -v pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkg-config
play|pkg-config --exists sdl2|libsdl2-dev|SDL2-devel|sdl2|sdl2
play|pkg-config --exists SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf
play|pkg-config --exists SDL2_image|libsdl2-image-dev|SDL2_image-devel|sdl2_image|sdl2_image
play|pkg-config --exists SDL2_mixer|libsdl2-mixer-dev|SDL2_mixer-devel|sdl2_mixer|sdl2_mixer
play|pkg-config --exists cglm|libcglm-dev|cglm-devel|cglm|cglm
play|pkg-config --exists yaml-0.1|libyaml-dev|libyaml-devel|libyaml|libyaml
play|pkg-config --exists fontconfig|libfontconfig-dev|fontconfig-devel|fontconfig|fontconfig
play|pkg-config --exists harfbuzz|libharfbuzz-dev|harfbuzz-devel|harfbuzz|harfbuzz
play|pkg-config --exists assimp|libassimp-dev|assimp-devel|assimp|assimp
play|has_header chipmunk/chipmunk.h|libchipmunk-dev|chipmunk-devel|chipmunk|chipmunk-physics
play|command -v fc-list|fontconfig|fontconfig|fontconfig|fontconfig
play|fc-list -q 'DejaVu Sans'|fonts-dejavu-core|dejavu-sans-fonts|ttf-dejavu|font-dejavu
play|fc-list -q :lang=ja|fonts-vlgothic|vlgothic-p-fonts|noto-fonts-cjk|font-noto-sans-jp
test|pkg-config --exists cmocka|libcmocka-dev|libcmocka-devel|cmocka|cmocka
test|command -v Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|xorg-server
test|/usr/bin/python3 -c 'import jsonschema'|python3-jsonschema|python3-jsonschema|python-jsonschema|jsonschema
test|/usr/bin/python3 -c 'import yaml'|python3-yaml|python3-pyyaml|python-yaml|pyyaml
test|command -v xdotool|xdotool|xdotool|xdotool|xdotool
test|pkg-config --exists libpng|libpng-dev|libpng-devel|libpng|libpng
test|command -v desktop-file-validate|desktop-file-utils|desktop-file-utils|desktop-file-utils|desktop-file-utils
test|command -v groff|groff-base|groff-base|groff|groff
bench|pkg-config --exists egl|libegl-dev|libglvnd-devel|libglvnd|mesa
bench|pkg-config --exists glesv2|libgles-dev|libglvnd-devel|libglvnd|mesa
bench|has_library swrast_dri.so|libgl1-mesa-dri|mesa-dri-drivers|mesa|mesa
lint|command -v ${CLANG_FORMAT:-clang-format-22}|clang-format-22|clang-tools-extra|clang|clang-format
lint|command -v ${CLANG_TIDY:-clang-tidy-22}|clang-tidy-22|clang-tools-extra|clang|llvm
lint|command -v shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck
fuzz|command -v ${CLANG:-clang-22}|clang-22|clang|clang|llvm
fuzz|ls "$(${CLANG:-clang-22} -print-resource-dir)"/lib/*/libclang_rt.fuzzer*|libclang-rt-22-dev|compiler-rt|compiler-rt|llvm
fuzz|test -x "$(${CLANG:-clang-22} -print-prog-name=llvm-symbolizer)"|llvm-22|llvm|llvm|llvm
deb|command -v dpkg-shlibdeps|dpkg-dev|dpkg-dev|dpkg|dpkg
arm64|command -v clang-22|clang-22|clang|clang|llvm
arm64|command -v ld.lld-22|lld-22|lld|lld|lld
arm64|command -v qemu-aarch64|qemu-user|qemu-user|qemu-user|qemu
TABLE
}

# shellcheck disable=SC2317 # the table calls it
has_header() { echo "#include <$1>" | cc -E -; }

# shellcheck disable=SC2317 # likewise
has_library() { [ -n "$(find /usr/lib* -name "$1")" ]; }

# One that is named in CC is the user's choice, and the Makefile judges it.
has_compiler() { [ -n "${CC:-}" ] || "$(dirname "$0")/compiler.sh"; }

apt_offers() { apt-get install --simulate "$1" >/dev/null 2>&1; }

# Releases that are older than GCC 16 never gain it, but Debian adds new versions of Clang to them.
choose_compiler() {
  case " $packages " in *" gcc-16 "*) ;; *) return ;; esac
  if apt_offers gcc-16; then return; fi
  if ! apt_offers clang-22; then
    echo "Carom needs GCC 16 or Clang 22, and apt offers neither. See docs/installing.md for other ways." >&2
    exit 1
  fi
  echo "apt does not offer gcc-16, so clang-22 takes its place." >&2
  packages=$(echo "$packages" | sed 's/gcc-16/clang-22 libclang-rt-22-dev/')
}

# Prints the missing packages by their names in one column of the table.
missing() {
  needs | while IFS='|' read -r purpose probe names; do
    case " $purposes " in
    *" $purpose "*) eval "$probe" >/dev/null 2>&1 || echo "$names" | cut -d'|' -f"$1" ;;
    esac
  done | sort -u | xargs
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

if [ "${1:-}" = --list ]; then
  shift
  for purpose; do needs | grep "^$purpose|" | cut -d'|' -f3; done
  exit
fi

purposes="$*"
packages=$(missing 1)
[ -n "$packages" ] || exit 0

if command -v apt-get >/dev/null; then
  echo "Carom needs these packages, and will install them now: $packages" >&2
  as_root apt-get update -qq >&2 || echo "The package lists could not all be updated; trying with those at hand." >&2
  choose_compiler
  # shellcheck disable=SC2086 # one word for each package
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages >&2
  exit
fi

echo "Carom needs packages that are missing. Install them with one of these, then try again:" >&2
echo "  sudo dnf install $(missing 2)" >&2
echo "  sudo pacman -S --needed $(missing 3)" >&2
echo "  brew install $(missing 4)" >&2
has_compiler >/dev/null || echo "The compiler must be GCC 16 or Clang 22, or later. See docs/installing.md." >&2
exit 1
