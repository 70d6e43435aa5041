// The installed game, the installed library and the source archive, each used away from the sources.
#include <SDL_image.h>
#include <stdlib.h>

#include "support/folder.h"

// The build under test. Its compiler and flags, if they were given, come down in the environment.
#define MAKE "MAKEFLAGS= make -s BUILD=\"$(dirname $CAROM)\" "
#define STAGED "DESTDIR=\"$F/a stage\" PREFIX=/opt/games"
#define COMPILE "${CC:-$(scripts/compiler.sh)} -std=c23 $CFLAGS "
#define PKG_CONFIG "PKG_CONFIG_PATH=$F/moved/lib/pkgconfig pkg-config "
#define NAME "carom-" CAROM_VERSION

static const char *output_of(Folder *folder, const char *command) {
  const Outcome outcome = folder_run(folder, "%s", command);
  assert_that(outcome.status == 0, "`%s` gave status %d:\n%s%s", command, outcome.status, outcome.out,
              outcome.err);
  return outcome.out;
}

static void install_and_move(Folder *folder) {
  output_of(folder, MAKE "install " STAGED " && mv \"$F/a stage/opt/games\" $F/moved");
}

static const char *run_example(Folder *folder, const char *name, const char *packages) {
  install_and_move(folder);
  return output_of(folder, arena_format(&folder->arena,
                                        COMPILE "examples/%s.c $(" PKG_CONFIG "--cflags --libs %s) $LDFLAGS "
                                                "-o $F/example && cd $F && ./example",
                                        name, packages));
}

FOLDER_TEST(a_moved_game_finds_its_own_files) {
  install_and_move(*state);
  folder_write(*state, "tent.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
  output_of(*state, "diff -r levels $F/moved/share/carom/game/levels");
  output_of(*state, "cd $F && PATH=$F/moved/bin && carom new mine && "
                    "carom check mine.yaml tent.obj moved/share/carom/game/assets/title.yaml "
                    "moved/share/carom/game/levels/15-the-temple-cat.yaml");

  folder_write(*state, "moved/share/carom/game/assets/showroom.yaml", "spoilt: [");
  assert_mentions(folder_run(*state, "$F/moved/bin/carom check $F/tent.obj").err,
                  "/moved/share/carom/game/assets/showroom.yaml:");
}

// With PREFIX=~/.local, `share/carom` is also the player's folder.
FOLDER_TEST(uninstalling_removes_what_was_installed_and_nothing_else) {
  folder_write(*state, "a stage/opt/games/share/carom/levels/mine.yaml", "");
  assert_string_equal(output_of(*state, "umask 077 && " MAKE "install " STAGED " && cd \"$F/a stage\" && "
                                        "find opt/games/bin opt/games/include ! -perm -444"),
                      "");
  assert_string_equal(output_of(*state, MAKE "uninstall " STAGED " && cd \"$F/a stage/opt/games\" && "
                                             "find . -type f -o -path '*carom*'"),
                      "./share/carom\n./share/carom/levels\n./share/carom/levels/mine.yaml\n");
}

FOLDER_TEST(the_man_page_has_every_word_of_the_help) {
  install_and_move(*state);
  const Outcome page =
      folder_run(*state, "groff -man -ww -Tascii -P-cbou -rLL=999n $F/moved/share/man/man6/carom.6 >$F/page");
  assert_int_equal(page.status, 0);
  assert_string_equal(page.err, "");
  assert_mentions(output_of(*state, "cat $F/page"), "Carom " CAROM_VERSION);
  assert_string_equal(output_of(*state, "words() { grep -o '[^ ]*' | sort -u; } && words <$F/page >$F/words && "
                                        "$CAROM --help | sed '1d; s/^Exit status://' | words | "
                                        "comm -23 - $F/words"),
                      "");
}

FOLDER_TEST(the_desktop_entry_is_valid_and_names_installed_files) {
  install_and_move(*state);
  assert_string_equal(
      output_of(*state, "cd $F/moved && entry=share/applications/carom.desktop && desktop-file-validate $entry "
                        "&& test -x bin/$(sed -n 's/^Exec=\\([^ ]*\\).*/\\1/p' $entry) && "
                        "test -s share/icons/hicolor/256x256/apps/$(sed -n 's/^Icon=//p' $entry).png"),
      "");
}

FOLDER_TEST(the_whole_library_needs_only_what_pkg_config_gives) {
  install_and_move(*state);
  assert_string_equal(output_of(*state, PKG_CONFIG "--modversion carom"), CAROM_VERSION "\n");
  output_of(*state, "(cd $F/moved/include/carom && printf '#include <%s>\\n' */*.h field/kernel/*.h && "
                    "echo 'int main() {}') >$F/all.c && " COMPILE "-D_XOPEN_SOURCE=700 $F/all.c "
                    "-Wl,--whole-archive $F/moved/lib/libcarom.a -Wl,--no-whole-archive "
                    "$(" PKG_CONFIG "--cflags --libs carom) $LDFLAGS -o $F/all");
}

// It falls 5 m in 1 s, and each hop takes half as long as the last. The wall halves its 3 m/s at 1.5 s.
FOLDER_TEST(the_ball_example_bounces_where_it_should) {
  assert_string_equal(run_example(*state, "bounce", "carom"), "1.000 s: x 3.000, y 0.500\n"
                                                              "1.500 s: x 4.500, y 1.750\n"
                                                              "2.000 s: x 3.750, y 0.500\n"
                                                              "2.500 s: x 3.000, y 0.500\n");
}

// The hit is (2, -3, -6) / 4 from the head, so the reticle comes to rest (2, -3, -6) / 5 from it.
FOLDER_TEST(the_reticle_example_comes_to_cover_the_hit) {
  const char *printed = run_example(*state, "reticle", "carom");
  assert_mentions(printed, "hit: 0.500 1.000 -1.500\nreticle: 0.000 1.750 -1.400\n");
  assert_mentions(printed, "reticle: 0.400 1.150 -1.200\n");
}

static Vec3 pixel_at(const SDL_Surface *picture, int x, int y) {
  const uint8_t *pixel = (const uint8_t *)picture->pixels + y * picture->pitch + x * 3;
  return vec3(pixel[0], pixel[1], pixel[2]);
}

FOLDER_TEST(the_world_example_draws_sky_ground_a_ring_and_shadow) {
  Folder *folder = *state;
  run_example(folder, "world", "carom libpng");
  SDL_Surface *picture = IMG_Load(arena_format(&folder->arena, "%s/world.png", folder->path));
  assert_that(picture && picture->w == 320 && picture->h == 180, "%s", SDL_GetError());
  const Vec3 sky = vec3(0x87, 0xb5, 0xe0), shade = vec3(0x30, 0x28, 0x40), sunlit = vec3(0xff, 0xe0, 0xa0);
  assert_vec3(pixel_at(picture, 10, 10), sky, 0);
  assert_vec3(pixel_at(picture, 10, 170), vec3_mix(shade, sunlit, 0.64), 1);  // the ground faces up
  assert_vec3(pixel_at(picture, 201, 41), vec3_mix(shade, sunlit, 0.48), 30); // the ring's top faces the eye
  assert_vec3(pixel_at(picture, 199, 80), sky, 0);                            // through its hole
  assert_vec3(pixel_at(picture, 140, 142), shade, 0);                         // behind the ball
  SDL_FreeSurface(picture);
}

// The second archive is made with no git to list the files, and with things built beside them.
FOLDER_TEST(the_archive_holds_the_sources_and_can_be_made_again_from_itself) {
  output_of(*state, MAKE "dist BUILD=$F && tar -xzf $F/" NAME ".tar.gz -C $F && diff -r src $F/" NAME "/src");
  output_of(*state, "cd $F/" NAME " && test ! -e build && MAKEFLAGS= make -n install BUILD=build && "
                    "mkdir -p build && touch build/junk && MAKEFLAGS= make dist BUILD=build");
  assert_string_equal(output_of(*state, "tar -tzf $F/" NAME ".tar.gz"),
                      output_of(*state, "tar -tzf $F/" NAME "/build/" NAME ".tar.gz"));
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(a_moved_game_finds_its_own_files),
      folder_test(uninstalling_removes_what_was_installed_and_nothing_else),
      folder_test(the_man_page_has_every_word_of_the_help),
      folder_test(the_desktop_entry_is_valid_and_names_installed_files),
      folder_test(the_whole_library_needs_only_what_pkg_config_gives),
      folder_test(the_ball_example_bounces_where_it_should),
      folder_test(the_reticle_example_comes_to_cover_the_hit),
      folder_test(the_world_example_draws_sky_ground_a_ring_and_shadow),
      folder_test(the_archive_holds_the_sources_and_can_be_made_again_from_itself),
  };
  return cmocka_run_group_tests_name("install", tests, nullptr, nullptr);
}
