// The program and the scripts around it, run as a user runs them.
#include <stdlib.h>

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
               {"new " LEVEL, 1, "there already"},
               {"--simd mmx", 2, "baseline"},
               {"--fast", 2, "--fast"}};
  for (int i = 0; i < COUNT_OF(cases); i++)
    assert_outcome(folder_run(*state, "$CAROM %s", cases[i].arguments), cases[i].status, cases[i].part);
}

// A whole level replaces the file, any other YAML is more objects, and the commands are run.
FOLDER_TEST(the_tutorial_works_as_it_is_written) {
  folder_write(
      *state, "follow.awk",
      "/^```yaml/ { print \"cat >block <<'END'\"; kind = \"yaml\"; next }\n/^```sh/ { kind = \"sh\"; next }\n"
      "/^```/ { if (kind == \"yaml\") print \"END\\nif grep -q ^carom block; then cp block garden.yaml; "
      "else\\n\" "
      "\"sed -i '/^worlds:/e cat block' garden.yaml; fi\"; kind = \"\" }\nkind\n");
  Outcome outcome = folder_run(*state, "awk -f $F/follow.awk docs/tutorial.md >$F/steps && PATH=$(dirname "
                                       "$(realpath $CAROM)):$PATH && cd $F && sh -e steps && test -s aims.png");
  assert_outcome(outcome, 0, "\"won\": true");
  assert_mentions(outcome.out, "\"derailed\": false");
  assert_string_equal(outcome.err, "");
}

FOLDER_TEST(check_warns_of_what_loads_but_is_wrong) {
  const char *const cases[][2] = {{"objects:\n- box: {}\n- ball: {at: [0.3, 0, 0]}",
                                   ":4:3: warning: this ball starts inside the box of line 3"},
                                  {"player: {at: [0, 0]}\nobjects:\n- box: {at: [0, 0.5, 0]}",
                                   ":2:9: warning: the player starts inside the box of line 4"},
                                  {"objects:\n- sphere: {radius: 9, inside: w}\n- ball: {at: [0, -1, "
                                   "0]}\nworlds: {w: {shape: {plane: {}}}}",
                                   ":4:3: warning: this ball starts inside the solid part"},
                                  {"objects:\n- lever: {triggers: dor}\n- door: {name: door, at: [3, 3]}",
                                   "`dor`, so this link does nothing; did you mean `door`?"},
                                  {"objects:\n- target: {at: [9, 9, 9]}\nsolution: [{time: 0, fire: true}]",
                                   "lights 0 of 1, and misses the target of line 3"}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    folder_write(*state, "a.yaml", arena_format(&((Folder *)*state)->arena, "carom: 1\n%s\n", cases[i][0]));
    Outcome outcome = folder_run(*state, "$CAROM check $F/a.yaml");
    assert_int_equal(outcome.status, 0);
    assert_mentions(outcome.err, cases[i][1]);
    assert_mentions(outcome.err, "^\n");
  }
}

FOLDER_TEST(a_mistake_is_quoted_with_a_caret_in_any_encoding) {
  folder_write(*state, "a.yaml", "carom: 1\r\nobjects: [{box: {name: é, colour: red}}]\r\n");
  Outcome outcome = folder_run(*state, "iconv -f UTF-8 -t UTF-16 $F/a.yaml >$F/b.yaml; $CAROM check $F/b.yaml");
  assert_outcome(
      outcome, 1,
      "`color`?\n    2 | objects: [{box: {name: é, colour: red}}]\n      |                           ^\n");
}

// A shot from the muzzle lights a target of radius r at distance d within asin((r + its own radius) / d) each
// way.
FOLDER_TEST(the_solver_measures_the_window_and_writes_only_a_win) {
  folder_write(*state, "a.yaml",
               "carom: 1 # mine\nview: top\nplayer: {at: [0, 0]}\nobjects: [{target: {at: [10, 0.1, 0], "
               "radius: 0.9}}]\n");
  Outcome outcome = folder_run(
      *state,
      "$CAROM solve $F/a.yaml --write --step 0.1 && head -1 $F/a.yaml && $CAROM sim $F/a.yaml --solution");
  assert_outcome(outcome, 0, "carom: 1 # mine\n{");
  assert_mentions(outcome.out, "\"won\": true");
  assert_near(strtod(strstr(outcome.out, "window is") + strlen("window is"), nullptr),
              2 * degrees_of(asin(0.1)), 0.25);
  outcome = folder_run(*state, "sed -i 's/radius/bounces: 1, &/' $F/a.yaml; cp $F/a.yaml $F/b; $CAROM solve "
                               "$F/a.yaml --write --step 1; test $? = 1 && cmp $F/a.yaml $F/b");
  assert_int_equal(outcome.status, 0);
}

// With props, shots are played in full, on several threads.
FOLDER_TEST(the_solver_wins_a_level_with_props) {
  assert_outcome(folder_run(*state, "$CAROM solve levels/06-*.yaml --step 0.5 --threads 4"), 0,
                 "2 of 2 targets");
}

FOLDER_TEST(config_says_where_each_value_comes_from_and_reads_back) {
  folder_write(*state, "c.yaml", "\nshot: {speed: 2, seconds: 3}\n");
  folder_write(*state, "a.yaml", "carom: 1\nsettings: {shot.seconds: 4}\n");
  Outcome outcome =
      folder_run(*state, "$CAROM config $F/a.yaml --config $F/c.yaml --set shot.bounces=5 >$F/all; $CAROM "
                         "config --config $F/all >/dev/null && sed \"s|$F/||\" $F/all");
  assert_outcome(outcome, 0, "shot.speed: 2  # from c.yaml:2; the default is 12");
  assert_mentions(outcome.out, "shot.seconds: 4  # from a.yaml:2");
  assert_mentions(outcome.out, "shot.bounces: 5  # from --set");
}

FOLDER_TEST(the_schema_takes_every_shipped_level_and_refuses_a_wrong_one) {
  folder_write(*state, "validate.py",
               "import glob, json, sys, jsonschema, yaml\n"
               "schema = json.load(sys.stdin)\njsonschema.Draft7Validator.check_schema(schema)\nvalidator = "
               "jsonschema.Draft7Validator(schema)\n"
               "for path in glob.glob('levels/**/*.yaml', recursive=True): "
               "validator.validate(yaml.safe_load(open(path, 'rb')))\n"
               "print(len(list(validator.iter_errors({'carom': 1, 'objects': [{'ball': {'radius': -1}}, "
               "{'wall': {}}, {'bx': {}}]}))))\n");
  assert_outcome(folder_run(*state, "$CAROM schema | /usr/bin/python3 $F/validate.py"), 0, "3\n");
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

FOLDER_TEST(any_name_gives_a_new_level_its_title_as_text) {
  const char *const cases[][2] = {{"my_first-level", "title: My first level"},
                                  {"007", "title: \"007\""},
                                  {"true", "title: \"True\""},
                                  {"caf\\351 noir", "title: \"Caf? noir\""},
                                  {"a\\357\\277\\277b", "title: \"A?b\""},
                                  {"\\303\\251: #\\342\\200\\250--- b", "title: \"é: #?    b\""}};
  for (int i = 0; i < COUNT_OF(cases); i++)
    assert_outcome(
        folder_run(*state,
                   "file=$($CAROM new \"$F/$(printf '%s')\") && $CAROM check \"$file\" && cat \"$file\"",
                   cases[i][0]),
        0, cases[i][1]);
}

FOLDER_TEST(a_files_name_neither_adds_to_the_config_nor_steers_the_terminal) {
  folder_write(*state, "a\nshot.radius: 9 #\033\377.yaml", "carom: 1\nsettings: {shot.speed: 3}\n");
  const Outcome outcome =
      folder_run(*state, "$CAROM config $F/a*.yaml >$F/all && $CAROM config --config $F/all && cat $F/all");
  assert_outcome(outcome, 0, "/a?shot.radius: 9 #??.yaml:2; the default is 12\n");
  assert_null(strstr(outcome.out, "\nshot.radius: 9"));
  assert_outcome(folder_run(*state, "$CAROM solve $F/a*.yaml"), 1, "/a?shot.radius: 9 #??.yaml has no target");
  assert_outcome(folder_run(*state, "$CAROM keys $F/a*.yaml"), 2, "/a?shot.radius: 9 #??.yaml`");
}

FOLDER_TEST(a_joints_name_stays_text_in_json) {
  folder_write(*state, "a.yaml",
               "carom: 1\nobjects:\n- rail: {length: 40}\n- train: {at: [0, 0, 8], speed: 10}\n"
               "- joint: {at: [0, 0, 10], name: \"\\\"], \\\\ \\e\\x9b\\né\"}\n");
  folder_write(*state, "names.py",
               "import json, sys\n*events, state = map(json.loads, sys.stdin)\n"
               "print(ascii({event['name'] for event in events} | set(state['trains'][0]['joints'])))\n");
  assert_outcome(folder_run(*state, "$CAROM sim $F/a.yaml --seconds 1 --events | /usr/bin/python3 $F/names.py"),
                 0, "{'\"], \\\\ \\x1b\\x9b\\n\\xe9'}\n");
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(each_command_line_gives_its_status_and_message),
      folder_test(the_tutorial_works_as_it_is_written),
      folder_test(check_warns_of_what_loads_but_is_wrong),
      folder_test(a_mistake_is_quoted_with_a_caret_in_any_encoding),
      folder_test(the_solver_measures_the_window_and_writes_only_a_win),
      folder_test(the_solver_wins_a_level_with_props),
      folder_test(config_says_where_each_value_comes_from_and_reads_back),
      folder_test(the_schema_takes_every_shipped_level_and_refuses_a_wrong_one),
      folder_test(the_shipped_levels_have_no_warnings),
      folder_test(only_the_result_goes_to_stdout_even_with_props),
      folder_test(every_instruction_set_gives_the_same_state),
      folder_test(the_config_counts_except_in_a_solution),
      folder_test(render_writes_a_png_and_a_depth_map),
      folder_test(with_no_display_the_run_script_draws_the_solution),
      folder_test(the_reference_of_keys_is_up_to_date),
      folder_test(the_layer_check_refuses_what_the_table_does_not_allow),
      folder_test(any_name_gives_a_new_level_its_title_as_text),
      folder_test(a_files_name_neither_adds_to_the_config_nor_steers_the_terminal),
      folder_test(a_joints_name_stays_text_in_json),
  };
  return cmocka_run_group_tests_name("commands", tests, nullptr, nullptr);
}
