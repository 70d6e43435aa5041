// The editor's tools, worked by a made-up mouse and keyboard.
#include "editor/scope.h"
#include "support/workshop.h"

#define ROOM                                                                                                   \
  "carom: 1\nview: top\nplayer: {at: [-7, 4]}\nobjects:\n- box: {at: [0, -1, 0], size: [16, 2, 10]}\n"

static Workshop *open_text(void **state, const char *text) {
  folder_write(*state, "level.yaml", text);
  return workshop_open(*state);
}

static void press(Workshop *w, SDL_Keycode key, Uint16 modifiers) {
  workshop_frame(w, (UiInput){.key = key, .modifiers = modifiers});
}
static void click_on(Workshop *w, Vec3 point, int clicks) {
  workshop_click(w, workshop_spot(w, point), clicks);
}

static Handle handle_of(Workshop *w, HandleKind kind, int nth) {
  const Subject subject = subject_find(w->session.manuscript, w->level, &w->session.editor->selection);
  const Handles handles = handles_of(&w->sketch, w->level, &subject);
  for (int i = 0; i < handles.count; i++)
    if (handles.items[i].kind == kind && nth-- == 0) return handles.items[i];
  assert_that(false, "there is no such handle");
}

FOLDER_TEST(a_box_is_moved_resized_turned_copied_and_deleted) {
  Workshop *w = open_text(state, ROOM "- box: {at: [1, 0.5, 1], size: [2, 1, 1]} # mine\n");
  workshop_drag(w, vec3(1.2, 1, 1.1), vec3(3.3, 1, -0.8));
  assert_mentions(workshop_text(w), "- box: {at: [3, 0.5, -1], size: [2, 1, 1]} # mine\n");
  workshop_drag(w, vec3(4, 0.5, -1), vec3(5.1, 0.5, -1.4));
  assert_mentions(workshop_text(w), "- box: {at: [3.5, 0.5, -1], size: [3, 1, 1]} # mine\n");
  const Vec3 knob = handle_of(w, HANDLE_TURN, 0).at;
  workshop_drag(w, knob, vec3(3.5, 0.5, -4));
  assert_mentions(workshop_text(w), "size: [3, 1, 1], rotate: [0, 45, 0]} # mine\n");
  press(w, SDLK_d, KMOD_LCTRL);
  assert_mentions(workshop_text(w),
                  "# mine\n- box: {at: [4, 0.5, -0.5], size: [3, 1, 1], rotate: [0, 45, 0]}\n");
  press(w, SDLK_DELETE, 0);
  assert_int_equal(w->level->objects.count, 2);
  workshop_close(w);
}

FOLDER_TEST(a_wall_is_drawn_and_its_points_are_moved_added_and_removed) {
  Workshop *w = open_text(state, ROOM);
  const Vec3 corners[] = {vec3(0.1, 0, 0), vec3(4, 0, 0.1), vec3(4, 0, 3), vec3(0, 0, 0)};
  press(w, SDLK_2, 0);
  for (int i = 0; i < COUNT_OF(corners); i++) click_on(w, corners[i], 1);
  assert_mentions(workshop_text(w), "- wall: {points: [[0, 0], [4, 0], [4, 3]], closed: true,");
  press(w, SDLK_1, 0);
  workshop_drag(w, vec3(4, 0, 3), vec3(5, 0, 4));
  workshop_drag(w, vec3(2, 0, 0), vec3(2, 0, -2));
  click_on(w, vec3(4, 0, 0), 2);
  assert_mentions(workshop_text(w), "[[0, 0], [2, -2], [5, 4]]");
  workshop_close(w);
}

FOLDER_TEST(every_kind_of_object_can_be_added) {

  folder_write(*state, "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  Workshop *w = open_text(state, ROOM "groups: {a.obj: [{sphere: {}}]}\n");
  for (ObjectKind kind = OBJECT_PANEL; OBJECT_TABLE.kinds[kind].name; kind++) {
    Editor *editor = w->session.editor;
    editor->tool = TOOL_ADD, editor->adding = kind, editor->adding_name = "a.obj";
    click_on(w, vec3(1, 0, 1), 1);
    assert_that(w->level->listed.items[w->level->listed.count - 1].kind == kind, "%s: %s",
                OBJECT_TABLE.kinds[kind].name, editor->message);
  }
  workshop_close(w);
}

FOLDER_TEST(track_is_laid_from_either_end_and_snaps_when_it_is_dragged) {
  Workshop *w = open_text(
      state, ROOM "- track: {at: [-2, 0], rotate: [0, 90, 0], style: tram, pieces: [{straight: {length: 4}}]}\n"
                  "- rail: {at: [4, -4], length: 2}\n");
  workshop_drag(w, vec3(4, 0, -3.5), vec3(2.1, 0, 0.6));
  assert_mentions(workshop_text(w), "- rail: {at: [2, 0], length: 2, rotate: [0, 90, 0]}");
  press(w, SDLK_3, 0);
  click_on(w, vec3(-2, 0, 0), 1);
  for (int i = 0; i < 2; i++) workshop_click(w, (Spot){130, 185}, 1);
  assert_mentions(workshop_text(w), "- track: {at: [-2, 0, 0], rotate: [0, -90, 0], style: tram, pieces: "
                                    "[{straight: {length: 4}}, {straight: {length: 4}}]}");
  assert_int_equal(w->session.editor->problems.warnings, 0);
  workshop_close(w);
}

static void type_in_row(Workshop *w, const char *key, const char *text) {
  const int row = (int)(table_key(&LEVEL_TABLE, key) - LEVEL_TABLE.keys);
  UiInput typing = {};
  SDL_strlcpy(typing.text, text, sizeof typing.text);
  workshop_click(w, (Spot){1170, 45 + 24 * row}, 1);
  workshop_frame(w, typing);
  press(w, SDLK_RETURN, 0);
}

FOLDER_TEST(the_inspector_takes_text_as_text_and_refuses_what_would_not_load) {
  Workshop *w = open_text(state, ROOM);
  type_in_row(w, "title", "Yes: #1 [\"é\"]");
  assert_string_equal(w->level->title.text, "Yes: #1 [\"é\"]");
  type_in_row(w, "gravity", "0 -9.8 0");
  assert_vec3(w->level->gravity, vec3(0, -9.8, 0), 0);
  type_in_row(w, "sky", "#102030");
  assert_int_equal(w->level->weather.sky, 0x102030);
  type_in_row(w, "ambient", "1,5");
  type_in_row(w, "ambient", "3");
  assert_mentions(w->session.editor->message, "from 0 to 1");
  assert_int_equal(w->session.manuscript->done, 3);
  workshop_close(w);
}

FOLDER_TEST(a_change_says_what_else_it_reaches) {
  folder_write(*state, "parts.yaml", "carom: 1\ngroups: {pair: [{sphere: {at: [1, 0], radius: 0.5}}]}\n");
  Workshop *w =
      open_text(state, ROOM
                "- sphere: &s {at: [-4, -3], radius: 0.5}\n- sphere: {<<: *s, at: [-2, -3]}\n"
                "- use: {name: pair, at: [2, 2], angle: 90, copies: 3, every: [0, 2]}\ninclude: parts.yaml\n");
  const char *message = w->session.editor->message;
  workshop_drag(w, vec3(-4, 0, -3), vec3(-5, 0, -3));
  assert_string_equal(message, "");
  workshop_drag(w, vec3(-4.5, 0, -3), vec3(-4, 0, -3));
  assert_mentions(message, "2 places, on lines 6, 7");
  assert_near(w->level->objects.items[2].radius, 1, 0);
  for (int clicks = 1; clicks <= 2; clicks++) click_on(w, vec3(4, 0, 1), clicks);
  press(w, SDLK_UP, 0);
  assert_mentions(message, "all 3 copies");
  assert_mentions(message, "every level that includes it");
  press(w, SDLK_s, KMOD_LCTRL);
  assert_mentions(folder_run(*state, "cat $F/parts.yaml").out, "at: [1.5, 0]");
  workshop_close(w);
}

FOLDER_TEST(undo_in_the_middle_of_a_drag_takes_back_only_the_drag) {
  Workshop *w = open_text(state, ROOM "- crate: {at: [0, 0]}\n");
  workshop_drag(w, vec3(0, 0, 0), vec3(2, 0, 0));
  workshop_frame(w, (UiInput){workshop_spot(w, vec3(2, 0, 0)), .is_down = true, .clicks = 1});
  workshop_frame(w, (UiInput){workshop_spot(w, vec3(4, 0, 0)), .is_down = true});
  assert_near(w->level->objects.items[1].at.x, 4, 0);
  workshop_frame(
      w, (UiInput){workshop_spot(w, vec3(4, 0, 0)), .is_down = true, .modifiers = KMOD_LCTRL, .key = SDLK_z});
  workshop_frame(w, (UiInput){workshop_spot(w, vec3(6, 0, 0)), .is_down = false});
  assert_near(w->level->objects.items[1].at.x, 2, 0);
  press(w, SDLK_z, KMOD_LCTRL);
  assert_string_equal(workshop_text(w), ROOM "- crate: {at: [0, 0]}\n");
  workshop_close(w);
}

FOLDER_TEST(no_track_is_offered_beyond_a_buffer) {
  Workshop *w = open_text(
      state, ROOM "- track: {at: [0, -3], pieces: [{straight: {length: 4}}, {buffer: {name: stop}}]}\n");
  const RailEnds ends = free_rail_ends(&w->frame, w->level, nullptr);
  assert_int_equal(ends.count, 1);
  assert_vec3(ends.items[0].pose.at, vec3(0, 0, -3), 0);
  workshop_close(w);
}

FOLDER_TEST(a_new_fork_takes_no_name_from_an_included_file) {
  folder_write(*state, "parts.yaml",
               "carom: 1\nobjects:\n- track: {at: [6, -4], pieces: [{turnout: {name: junction1}}]}\n");
  Workshop *w = open_text(state, ROOM "include: parts.yaml\n");
  const Spot fork_left = {40, 257};
  press(w, SDLK_3, 0);
  click_on(w, vec3(-2, 0, 3), 1);
  workshop_click(w, fork_left, 1);
  assert_mentions(workshop_text(w), "{turnout: {radius: 25, angle: 22.5, name: junction2}}");
  workshop_close(w);
}

FOLDER_TEST(a_mirrored_model_is_resized_and_stays_mirrored) {
  folder_write(*state, "a.obj", "v -1 0 -1\nv 0 0 1\nv 1 0 -1\nf 1 2 3\n");
  Workshop *w = open_text(state, ROOM "- model: {file: a.obj, at: [0, 1, 0], scale: [-1, 1, 1]}\n");
  click_on(w, vec3(0, 1, 0), 1);
  workshop_drag(w, vec3(1, 1, 0), vec3(2, 1, 0));
  assert_mentions(workshop_text(w), "scale: [-2, 2, 2]");
  workshop_close(w);
}

FOLDER_TEST(the_keys_do_not_move_a_branch_off_its_snap_point) {
  Workshop *w = open_text(state, ROOM "- track: {at: [0, -4], pieces: [{straight: {length: 2, name: end}}]}\n"
                                      "- track: {from: end, pieces: [{straight: {length: 4}}]}\n");
  click_on(w, vec3(0, 0, 1), 1);
  press(w, SDLK_RIGHT, 0);
  press(w, SDLK_q, 0);
  assert_int_equal(w->session.manuscript->done, 0);
  assert_mentions(w->session.editor->message, "starts `from` the snap point end");
  workshop_close(w);
}

FOLDER_TEST(a_warning_in_an_included_file_selects_its_cause) {
  // On the same line as the player is in the level's own file.
  folder_write(*state, "parts.yaml", "carom: 1\nobjects:\n- rail: {at: [4, -4], scale: 2}\n");
  Workshop *w = open_text(state, ROOM "include: parts.yaml\n");
  Editor *editor = w->session.editor;
  assert_int_equal(editor->problems.warnings, 1);
  workshop_click(w, (Spot){600, editor->status_top + 10}, 1);
  const Subject subject = subject_find(w->session.manuscript, w->level, &editor->selection);
  assert_true(subject.object && subject.object->kind == OBJECT_RAIL);
  workshop_close(w);
}

FOLDER_TEST(a_named_track_still_starts_with_its_back_end) {
  Workshop *w = open_text(state, ROOM "- track: {name: main, pieces: [{turnout: {name: west}}]}\n");
  const RailEnds ends = free_rail_ends(&w->frame, w->level, nullptr);
  const RailEndKind kinds[] = {END_FRONT, END_BACK, END_BRANCH};
  assert_int_equal(ends.count, COUNT_OF(kinds));
  for (int i = 0; i < COUNT_OF(kinds); i++) assert_int_equal(ends.items[i].kind, kinds[i]);
  assert_string_equal(ends.items[1].name, "main");
  workshop_close(w);
}

TEST(the_stated_lag_and_jitter_are_those_of_the_filter) {
  const double seconds = 1.0 / 90, tau = 0.3, degrees_a_second = 20;
  Scope scope = {.count = SCOPE_SAMPLES};
  Reticle steady = reticle_on(vec3(0, 0, 1));
  Random random = {1, 0};
  for (int i = 0; i < SCOPE_SAMPLES; i++) {
    steady = reticle_filter(steady, rotation_about(VEC3_UP, degrees_a_second * seconds * i).z,
                            (ReticleFilter){tau, tau}, seconds);
    scope.samples[i][TRACE_RAW_YAW] = degrees_a_second * seconds * i + random_between(&random, -1, 1);
  }
  const double reached = degrees_of(atan2(steady.direction.x, steady.direction.z));
  assert_near(scope_lag(tau, seconds), seconds * (SCOPE_SAMPLES - 1) - reached / degrees_a_second, 1e-6);
  assert_near(scope_jitter(&scope, true), 1 / sqrt(3), 0.08);
  assert_near(scope_jitter(&scope, false), 0, 0);
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(a_box_is_moved_resized_turned_copied_and_deleted),
      folder_test(a_wall_is_drawn_and_its_points_are_moved_added_and_removed),
      folder_test(every_kind_of_object_can_be_added),
      folder_test(track_is_laid_from_either_end_and_snaps_when_it_is_dragged),
      folder_test(the_inspector_takes_text_as_text_and_refuses_what_would_not_load),
      folder_test(a_change_says_what_else_it_reaches),
      folder_test(undo_in_the_middle_of_a_drag_takes_back_only_the_drag),
      folder_test(no_track_is_offered_beyond_a_buffer),
      folder_test(a_new_fork_takes_no_name_from_an_included_file),
      folder_test(a_mirrored_model_is_resized_and_stays_mirrored),
      folder_test(the_keys_do_not_move_a_branch_off_its_snap_point),
      folder_test(a_warning_in_an_included_file_selects_its_cause),
      folder_test(a_named_track_still_starts_with_its_back_end),
      cmocka_unit_test(the_stated_lag_and_jitter_are_those_of_the_filter),
  };
  return cmocka_run_group_tests_name("editor", tests, nullptr, nullptr);
}
