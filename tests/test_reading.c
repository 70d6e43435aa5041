// Level files and settings: the same meaning however they are typed, and a clear message when they are wrong.
#include "level/tuning.h"
#include "support/trial.h"

static void assert_refused(const char *text, const char *place, const char *cause) {
  Problems problems = {};
  assert_null(level_parse("a.yaml", text, &problems));
  assert_mentions(problems.list.items[0].text, place);
  assert_mentions(problems.list.items[0].text, cause);
  problems_clear(&problems);
}

#define OBJECTS "carom: 1\nobjects:\n"
#define WORLD "carom: 1\nworlds:\n  w:\n    shape: "

TEST(each_mistake_is_named_with_its_place) {
  const char *const cases[][3] = {
      {"", "a.yaml", "empty"},
      {"# only a comment\n", "a.yaml", "empty"},
      {"title: x\n", "a.yaml:1:1: error:", "carom"},
      {"carom:\u00a01\ntitle: x\n", ":1:7:", "no-break"},
      {"carom: 2\nnew: 1\n", ":1:8:", "newer"},
      {"carom: 1\ntitel: x\n", ":2:1:", "`title`"},
      {"carom: 1\ntitle: a\nTitle: b\n", ":3:1:", "twice"},
      {"carom: 1\n---\ncarom: 1\n", ":2:", "document"},
      {"carom: 1\nview: side\n", ":2:7:", "top"},
      {"carom: 1\nobjects:\n\t- ball: {}\n", ":3:", "tab"},
      {"carom: 1\ntitle: \xe9\n", ":2:", "UTF-8"},
      {"carom: 1\ntitle: &a [*a]\n", ":2:", "a"},
      {"carom: 1\nsettings: {bounce.restitution: 3}\n", ":2:32:", "0 to 2"},
      {"carom: 1\nsettings: {mouse.invert: true}\n", ":2:12:", "player's own"},
      {OBJECTS "- bal: {}\n", ":3:3:", "`ball`"},
      {OBJECTS "- ball: {radius: nan}\n", ":3:18:", "nan"},
      {OBJECTS "- ball: {radius: 1e999}\n", ":3:18:", "1e999"},
      {OBJECTS "- ball: {radius: -1}\n", ":3:18:", "radius"},
      {OBJECTS "- ball: {at: [1]}\n", ":3:14:", "`at`"},
      {OBJECTS "- ball: {radius:1}\n", ":3:10:", "space"},
      {OBJECTS "- box:\n    color: #ff0000\n", ":4:", "quote"},
      {OBJECTS "- box: {inside: nowhere}\n", ":3:17:", "nowhere"},
      {OBJECTS "- box: {material: glas}\n", ":3:19:", "`glass`"},
      {OBJECTS "- wall: {points: [[0, 0]]}\n", ":3:", "two"},
      {OBJECTS "- crate: {mass: 0}\n", ":3:17:", "mass"},
      {OBJECTS "- panel: {corners: [[0, 0, 0], [1, 0, 0], [1, 1, 1], [0, 1, 0]]}\n", ":3:", "one plane"},
      {OBJECTS "- box: {openings: [{}]}\n", ":3:", "shell"},
      {OBJECTS "- ball: {radius: {swing: [1, 2]}}\n", ":3:18:", "a number"},
      {WORLD "{sphere: {radius: {spin: 1}}}", ":4:", "cannot `spin`"},
      {WORLD "{sphere: {radius: {swing: [1, -1]}}}", ":4:", "-1"},
      {WORLD "{sphere: {radius: {swnig: [1, 2]}}}", ":4:", "`swing`"},
      {WORLD "{sphere: {radius: {seconds: 2}}}", ":4:", "either"},
      {WORLD "{use: {name: tre}}\nshapes: {tree: {box: {}}}", ":4:", "`tree`"},
      {WORLD "{use: {name: a}}\nshapes: {a: {use: {name: a}}}", ":5:", "itself"},
      {WORLD "{array: {copies: [999, 999, 999], every: [1, 1], of: {box: {}}}}", ":4:", "limit"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) assert_refused(cases[i][0], cases[i][1], cases[i][2]);
}

TEST(so_is_each_mistake_in_track_and_groups) {
  const char *const cases[][3] = {
      {OBJECTS "- rail: {collider: {width: 0.5}}\n", ":3:20:", "0.8"},
      {OBJECTS "- rail: {collider: {top: 0.3}}\n", ":3:", "0.2"},
      {OBJECTS "- rail: {collider: {offset: 0.1}}\n", ":3:", "offset"},
      {OBJECTS "- track: {pieces: [{turnout: {name: east}}]}\n- track: {from: eest, pieces: []}\n",
       ":4:17:", "`east`"},
      {OBJECTS "- rail: {style: trams}\n", ":3:17:", "`tram`"},
      {OBJECTS "- track: {pieces: [&h {helix: {radius: 9999, turns: 20, rise: 1}}, *h]}\n",
       ":3:", "too much track"},
      {OBJECTS "- use: {name: tre}\ngroups: {tree: []}\n", ":3:15:", "`tree`"},
      {OBJECTS "- use: {name: a}\ngroups: {a: [{use: {name: a}}]}\n", ":3:3:", "itself"},
      {OBJECTS "- use: {name: a, copies: 9999}\ngroups: {a: [{use: {name: b, copies: 9999}}], b: []}\n",
       ":3:3:", "limit"},
      {OBJECTS "- use: {name: a, scale: 2}\ngroups: {a: [{ball: {}}]}\n", ":3:15:", "scaled"},
      {OBJECTS "- use: {name: a, at: [0, 1, 0]}\ngroups: {a: [{crate: {}}]}\n", ":3:15:", "floor"},
      {OBJECTS "- use: {name: a, scale: 999}\ngroups: {a: [{box: {at: [999, 0]}}]}\n", ":3:15:", "limit"},
      {OBJECTS "- ball: {copies: [1000, 1000, 1000]}\n", ":3:", "limit"}};
  for (int i = 0; i < COUNT_OF(cases); i++) assert_refused(cases[i][0], cases[i][1], cases[i][2]);
}

TEST(a_repeat_warns_if_its_shape_leaves_the_cell) {
  const char *const shapes[] = {
      "sphere: {at: [0.5, 9, 0], radius: 1.5}", "capsule: {from: [-2, 0, 0], to: [2, 0, 0]}", "plane: {}",
      "sphere: {at: [0.6, 0, 0], radius: 1.5}", "box: {size: [3.5, 1, 3.5], rotate: [0, 40, 0]}"};
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    Problems problems = {};
    level_free(level_parse(
        "a.yaml", arena_format(&problems.arena, WORLD "{repeat: {every: [4, 0, 0], of: {%s}}}", shapes[i]),
        &problems));
    assert_true(problems.errors == 0 && problems.warnings == (i >= 3));
    problems_clear(&problems);
  }
}

TEST(all_mistakes_come_at_once) {
  Problems problems = {};
  assert_null(
      level_parse("a.yaml", OBJECTS "- ball: {radius: x, speed: 1}\n- box: {material: tin}\n", &problems));
  assert_int_equal(problems.errors, 3);
  problems_clear(&problems);
}

TEST(bombs_and_deep_nesting_are_refused) {
  Arena arena = {};
  const char *bomb = "carom: 1\nobjects:\n- &a0 [x, x]\n";
  for (int i = 0; i < 40; i++) bomb = arena_format(&arena, "%s- &a%d [*a%d, *a%d]\n", bomb, i + 1, i, i);
  assert_refused(bomb, "a.yaml:", "limit");
  constexpr int DEEP = 1000000;
  char *brackets = memset(arena_take(&arena, DEEP + 1, 1), '[', DEEP);
  assert_refused(brackets, "a.yaml:1:", "limit");
  arena_free(&arena);
}

TRIAL_TEST(ways_of_typing_a_level_mean_the_same) {
  const char *const ways[] = {TABLE "- wall: {points: [[2, -1], [2, 1]]}\n- ball: {velocity: [3, 0.5]}\n",
                              "VIEW: Top\r\nObjects:\r\n  - WALL:\r\n      Points: [[2, 0, -1], [2, 0, 1]]\r\n "
                              " - Ball: {VELOCITY: ['3', \"0.5\"]}",
                              TABLE "- wall: {points: [[+2, -1.0], [2e0, 1.]], closed: no}\n- ball: {<<: "
                                    "{velocity: [9, 9], radius: 0.1}, velocity: [3, .5]} # é\n",
                              "\"objects\": [{\"wall\": {\"points\": [[2, -1], [2, 1]]}}, {\"ball\": "
                              "{\"velocity\": [3, 0.5]}}]\nview: top\n"};
  uint64_t first = 0;
  for (int i = 0; i < COUNT_OF(ways); i++) {
    Trial *t = trial_begin(state, "%s", ways[i]);
    trial_run(t, 1);
    first = i ? first : sim_hash(t->sim);
    assert_true(sim_hash(t->sim) == first && trial_ball(t, 0)->bounces == 1);
  }
}

TEST(a_byte_order_mark_and_utf16_are_read) {
  const char utf16[] = "\xff\xfe"
                       "a\0:\0 \0\xe9\0",
             marked[] = "\xef\xbb\xbf"
                        "a: \xc3\xa9";
  Problems problems = {};
  const FileContents files[] = {{utf16, sizeof utf16 - 1}, {marked, sizeof marked - 1}};
  for (int i = 0; i < COUNT_OF(files); i++)
    assert_string_equal(document_parse(&problems.arena, "a", files[i], &problems)->children[1]->text,
                        "\xc3\xa9");
  problems_clear(&problems);
}

TRIAL_TEST(later_settings_win) {
  Trial *t = trial_begin(state, "settings: {shot: {speed: 2, seconds: 2}}\n");
  Tuning tuning = {};
  Problems problems = {};
  assert_true(overrides_read_assignment("shot={speed: 1, seconds: 1, bounces: 1}", &problems, &tuning.config));
  assert_true(overrides_read_assignment("Shot.Speed=3", &problems, &tuning.command_line));
  Settings settings = tuning_settings(&tuning, t->level);
  assert_true(settings.shot.speed == 3 && settings.shot.seconds == 2 && settings.shot.bounces == 1 &&
              settings.shot.radius == 0.1);
}

TRIAL_TEST(a_changing_number_overrides_what_it_merges) {
  Trial *t = trial_begin(
      state, "worlds: {w: {shape: {sphere: {radius: {<<: {swing: [1, 2], seconds: 3}, seconds: 5}}}}}\n");
  const Wave *wave = t->level->worlds.items[0].shape.items[0].waves.items;
  assert_true(wave->from == 1 && wave->to == 2 && wave->seconds == 5);
  assert_refused(WORLD "{sphere: {radius: {swing: [1, 2], seconds: 3, seconds: 5}}}", ":4:", "given twice");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_mistake_is_named_with_its_place),
      cmocka_unit_test(so_is_each_mistake_in_track_and_groups),
      cmocka_unit_test(a_repeat_warns_if_its_shape_leaves_the_cell),
      cmocka_unit_test(all_mistakes_come_at_once),
      cmocka_unit_test(bombs_and_deep_nesting_are_refused),
      trial_test(ways_of_typing_a_level_mean_the_same),
      cmocka_unit_test(a_byte_order_mark_and_utf16_are_read),
      trial_test(later_settings_win),
      trial_test(a_changing_number_overrides_what_it_merges),
  };
  return cmocka_run_group_tests_name("reading", tests, nullptr, nullptr);
}
