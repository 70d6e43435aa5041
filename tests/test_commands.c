// The program and the scripts around it, run as a user runs them.
#include "support/folder.h"

#define LEVEL "levels/01-first-bank.yaml"

static void assert_outcome(Outcome outcome, int status, const char *part) {
  assert_that(outcome.status == status, "status %d, with:\n%s%s", outcome.status, outcome.out, outcome.err);
  assert_mentions(status ? outcome.err : outcome.out, part);
  if (status) assert_string_equal(outcome.out, "");
}

FOLDER_TEST(each_command_line_gives_its_status_and_message) {
  const struct {
    const char *arguments;
    int status;
    const char *part;
  } cases[] = {{"--help", 0, "carom check"},
               {"--version", 0, "carom " CAROM_VERSION},
               {"sim --help", 0, "--seconds"},
               {"sim " LEVEL " --solution", 0, "\"won\": true"},
               {"sim " LEVEL " --seconds 0.5", 0, "{\"time\": 0.5, "},
               {"sim " LEVEL " --solution --events", 0, "{\"event\": \"target\""},
               {"bench " LEVEL " --size 64x48 --frames 2", 0, "\"first_frame_ms\": "},
               {"bench " LEVEL " --size 64x48 --frames 2 --solution", 0, "\"frame_ms\": "},
               {"", 1, "no display"},
               {"check nowhere.yaml", 1, "nowhere.yaml: error: "},
               {"check levels", 1, "directory"},
               {"check " LEVEL " --config nowhere.yaml", 1, "nowhere.yaml"},
               {"check " LEVEL " --set shot.sped=1", 1, "`shot.speed`"},
               {"render " LEVEL " --size 8x8 --out /dev/full", 1, "cannot write"},
               {"--version >/dev/full", 1, "cannot write"},
               {"sim " LEVEL, 2, "--seconds"},
               {"sim " LEVEL " --seconds soon", 2, "soon"},
               {"render " LEVEL, 2, "--out"},
               {"render " LEVEL " --out x --size 0x9", 2, "WIDTHxHEIGHT"},
               {"check", 2, "needs a level"},
               {"check " LEVEL " --events", 2, "does not take"},
               {"--simd mmx", 2, "baseline"},
               {"--fast", 2, "--fast"}};
  for (int i = 0; i < COUNT_OF(cases); i++)
    assert_outcome(folder_run(*state, "$CAROM %s", cases[i].arguments), cases[i].status, cases[i].part);
}

FOLDER_TEST(the_shipped_levels_have_no_warnings) {
  Outcome outcome = folder_run(*state, "$CAROM check levels/*.yaml");
  assert_outcome(outcome, 0, "");
  assert_string_equal(outcome.err, "");
}

FOLDER_TEST(only_the_result_goes_to_stdout_even_with_props) {
  assert_string_equal(folder_run(*state, "$CAROM sim levels/06-loading-bay.yaml --seconds 1 | cut -c1-8").out,
                      "{\"time\":\n");
}

FOLDER_TEST(every_instruction_set_gives_the_same_state) {
  folder_write(*state, "a.yaml",
               "carom: 1\ngravity: [0, -10, 0]\nsettings: {bounce.restitution: 0.8}\nobjects:\n- box: {size: "
               "[9, 0, 9]}\n- ball: {at: [0, 1, 0], copies: [7, 7, 7], scatter: 2}\n");
  Outcome outcome = folder_run(*state, "for simd in auto avx2 baseline; do $CAROM sim $F/a.yaml --seconds 2 "
                                       "--simd $simd; done | grep -o 'hash.*' | uniq | wc -l");
  assert_string_equal(outcome.out, "1\n");
}

FOLDER_TEST(the_config_counts_except_in_a_solution) {
  folder_write(*state, "carom/config.yaml", "shot.speed: 0\nreticle: {radius: 1000}\n");
  assert_outcome(folder_run(*state, "$CAROM sim " LEVEL " --solution"), 0, "\"won\": true");
  assert_outcome(folder_run(*state, "$CAROM sim " LEVEL " --solution --config $F/carom/config.yaml"), 0,
                 "\"won\": false");
  folder_write(*state, "carom/config.yaml", "\nshot.speed: fast\n");
  assert_outcome(folder_run(*state, "$CAROM sim " LEVEL " --seconds 1"), 1, "config.yaml:2:13: error: ");
}

FOLDER_TEST(render_writes_a_png_and_a_depth_map) {
  folder_write(*state, "a.yaml", "carom: 1\ncamera: {at: [0, 0, 3]}\nobjects: [{box: {size: [2, 2, 2]}}]\n");
  Outcome outcome =
      folder_run(*state, "$CAROM render $F/a.yaml --size 3x1 --out $F/a.png --depth $F/a.pfm && head -c4 "
                         "$F/a.png && head -n3 $F/a.pfm && tail -c12 $F/a.pfm | od -An -f | xargs");
  assert_string_equal(outcome.out, "\x89PNGPf\n3 1\n-1.0\n0 2 0\n");
}

FOLDER_TEST(with_no_display_the_run_script_draws_the_solution) {
  folder_write(*state, "a.yaml",
               "carom: 1\nobjects: [{target: {at: [0, 1.6, -1]}}]\nsolution: [{time: 0, fire: true}]\n");
  assert_outcome(folder_run(*state, "cp $CAROM $F/carom && scripts/run.sh $F $F/a.yaml && ls $F/frames"), 0,
                 "frame-0002.png");
}

FOLDER_TEST(the_reference_of_keys_is_up_to_date) {
  assert_outcome(folder_run(*state, "$CAROM keys | diff - docs/keys.md"), 0, "");
}

FOLDER_TEST(the_layer_check_refuses_what_the_table_does_not_allow) {
  const char *const includes[][2] = {{"#include \"render/view.h\"\n", "sim may not include render"},
                                     {"#include <SDL.h>\n", "sim may not include SDL"}};
  for (int i = 0; i < COUNT_OF(includes); i++) {
    folder_write(*state, "src/sim/a.c", includes[i][0]);
    assert_outcome(folder_run(*state, "cp -r docs $F && scripts/check-layers.sh $F"), 1, includes[i][1]);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(each_command_line_gives_its_status_and_message),
      folder_test(the_shipped_levels_have_no_warnings),
      folder_test(only_the_result_goes_to_stdout_even_with_props),
      folder_test(every_instruction_set_gives_the_same_state),
      folder_test(the_config_counts_except_in_a_solution),
      folder_test(render_writes_a_png_and_a_depth_map),
      folder_test(with_no_display_the_run_script_draws_the_solution),
      folder_test(the_reference_of_keys_is_up_to_date),
      folder_test(the_layer_check_refuses_what_the_table_does_not_allow),
  };
  return cmocka_run_group_tests_name("commands", tests, nullptr, nullptr);
}
