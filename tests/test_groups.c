// Groups that are placed many times, and files that levels include.
#include "support/folder.h"
#include "support/trial.h"

static const Object *object_at(const Trial *t, int index) { return &t->level->objects.items[index]; }

TRIAL_TEST(a_placed_group_plays_as_if_it_were_written_out) {
  const char *const ways[] = {
      TABLE "- wall: {points: [[6, 0], [4, 0]]}\n- ball: {at: [5, 3], velocity: [0, -4]}\n"
            "- box: {at: [5, 0, 6], size: [2, 1, 1], motion: {slide: [0, -1]}}\n",
      TABLE
      "- use: {name: lane, at: [5, 2], angle: 90}\ngroups:\n  lane:\n  - wall: {points: [[2, 1], [2, -1]]}\n"
      "  - use: {name: shot, at: [-1, 0], angle: -90}\n  - box: {at: [-4, 0], size: [1, 1, 2], motion: {slide: "
      "[1, 0]}}\n"
      "  shot: [{ball: {velocity: [0, -4]}}]\n"};
  Vec3 ends[2];
  for (int i = 0; i < 2; i++) {
    Trial *t = trial_begin(state, "%s", ways[i]);
    trial_run(t, 2.5);
    assert_int_equal(trial_ball(t, 0)->bounces, 2);
    ends[i] = trial_position(t, 0);
  }
  assert_vec3(ends[1], ends[0], 1e-9);
}

TRIAL_TEST(copies_stand_in_a_row_scaled_and_coloured) {
  Trial *t = trial_begin(
      state,
      "objects: [{use: {name: tree, at: [1, 0], angle: 90, scale: 2, copies: 3, every: [4, 0], color: red}}]\n"
      "groups: {tree: [{sphere: {at: [0, 3, 0]}}, {box: {color: lime}}]}\n");
  assert_int_equal(t->level->objects.count, 6);
  assert_vec3(object_at(t, 4)->solids.items[0].sphere.centre, vec3(1, 6, -8), 1e-12);
  assert_near(object_at(t, 4)->solids.items[0].sphere.radius, 2, 0);
  assert_true(object_at(t, 4)->color == 0xff0000 && object_at(t, 5)->color == 0x00ff00);
}

TRIAL_TEST(each_copy_is_wired_to_itself_and_other_names_reach_the_whole_level) {
  Trial *t = trial_begin(
      state, "objects:\n- use: {name: bay, copies: 2, every: [9, 0]}\n- door: {name: exit, at: [0, 9]}\n"
             "groups: {bay: [{lever: {triggers: [hatch, exit]}}, {use: {name: hatch}}], hatch: [{door: {name: "
             "hatch, at: [2, 0]}}]}\n");
  for (int first = 0; first < 4; first += 2) {
    assert_int_equal(object_at(t, first)->signals[0], object_at(t, first + 1)->signal);
    assert_int_equal(object_at(t, first)->signals[1], object_at(t, 4)->signal);
  }
  assert_int_not_equal(object_at(t, 1)->signal, object_at(t, 3)->signal);
}

TRIAL_TEST(scenery_is_not_felt) {
  Trial *t = trial_begin(state, TABLE
                         "- wall: {points: [[1, -1], [1, 1]], solid: false}\n- ball: {velocity: [2, 0]}\n");
  trial_run(t, 1);
  assert_near(trial_position(t, 0).x, 2, 1e-9);
}

FOLDER_TEST(included_files_share_their_parts_once_and_give_way_to_the_level) {
  folder_run(*state, "mkdir $F/parts");
  folder_write(*state, "parts/a.yaml",
               "carom: 1\ninclude: [b.yaml, a.yaml]\nmaterials: {dead: {restitution: 1}}\n"
               "groups: {stop: [{wall: {points: [[1, -1], [1, 1]], material: dead}}, {model: {file: m.obj, at: "
               "[0, 9, 0]}}]}\n");
  folder_write(*state, "parts/b.yaml", "carom: 1\nobjects: [{ball: {velocity: [2, 0]}}]\n");
  folder_write(*state, "parts/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  folder_write(*state, "level.yaml",
               "carom: 1\ninclude: [parts/a.yaml, ./parts/b.yaml]\nmaterials: {dead: {restitution: "
               "0}}\nobjects: [{use: {name: stop}}]\n");
  Outcome outcome = folder_run(*state, "$CAROM sim $F/level.yaml --seconds 1");
  assert_string_equal(outcome.err, "");
  assert_mentions(outcome.out, "\"velocity\": [0, 0, 0], \"bounces\": 1}]");
}

FOLDER_TEST(a_mistake_in_an_included_file_names_that_file) {
  folder_write(*state, "a.yaml", "carom: 1\ngroups: {g: [{bx: {}}]}\n");
  folder_write(*state, "level.yaml", "carom: 1\ninclude: [a.yaml, gone.yaml, /dev/zero]\n");
  Outcome outcome = folder_run(*state, "$CAROM check $F/level.yaml");
  assert_mentions(outcome.err, "/a.yaml:2:15: error: unknown object `bx`");
  assert_mentions(outcome.err, "level.yaml:2:19: error: cannot include");
  assert_mentions(outcome.err, "level.yaml:2:30: error: cannot include");
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(a_placed_group_plays_as_if_it_were_written_out),
      trial_test(copies_stand_in_a_row_scaled_and_coloured),
      trial_test(each_copy_is_wired_to_itself_and_other_names_reach_the_whole_level),
      trial_test(scenery_is_not_felt),
      folder_test(included_files_share_their_parts_once_and_give_way_to_the_level),
      folder_test(a_mistake_in_an_included_file_names_that_file),
  };
  return cmocka_run_group_tests_name("groups", tests, nullptr, nullptr);
}
