// Nothing that is written is lost: not by undo, a save, a crash, or a change from outside.
#include "support/workshop.h"

static const char *const LEVELS[] = {
    "# top\ncarom: 1\ntitle: Größe ☃ # t\nplayer: {at: [0, 4]}\nobjects: # o\n- box: &b {at: [0, -1, 0], size: "
    "[16, 2, 10.123456], color: &c red}\n"
    "\n# middle\n- box: {<<: *b, at: &p [1, 3, 1]}\n- sphere: {at: *p, color: *c}\n- wall:\n    points:\n    - "
    "[0, 0]\n    - [2, 1]\n    Height: '2'\n"
    "- use: {name: g, at: [3, 3], angle: 30}\n- door: {name: d, at: [-3, 0]}\n- lever: {triggers: d}\n"
    "- track: {pieces: [{curve: {}}]}\ngroups:\n  g:\n    - capsule: {from: [0, 0, 0], to: [1, 1, 0]}\n    - "
    "ball: {at: [1, 1], velocity: [1, 0]}\n# end",
    "carom: 1\r\nview: top\r\nobjects:\r\n  - crate:\r\n      at:\r\n        - 1\r\n        - 2\r\n  - "
    "polygon: {points: [[0, 0], [1, 0], [0, 1]]}\r\n# end\r\n",
    "{\n  \"carom\": 1,\n  \"objects\": [\n    {\"panel\": {\"corners\": [[0, 0, 0], [1, 0, 0], [0, 1, "
    "0]]}},\n    {\"target\": {}}\n  ]\n}\n# end\n",
    "carom: 1 # end\n"};

static Workshop *open_as(Folder *folder, const char *text, Encoding encoding, FileContents *written) {
  *written = text_encode(&folder->arena, text, encoding);
  assert_true(file_replace(arena_format(&folder->arena, "%s/level.yaml", folder->path), *written));
  Workshop *workshop = workshop_open(folder);
  workshop->session.manuscript->safe_folder = nullptr; // or every change would wait for the disk
  return workshop;
}

static void pull_a_handle(Workshop *w, Random *random) {
  const Session *session = &w->session;
  const Subject subject =
      subject_find(session->manuscript, session->manuscript->level, &session->editor->selection);
  const Handles handles = handles_of(&w->sketch, session->manuscript->level, &subject);
  for (int i = 0; handles.count && i < 2; i++) {
    Patch patch;
    const Form form = session_form(session, &patch);
    handle_pull(&handles.items[random_below(random, handles.count)], &form, &subject,
                subject_pose(&subject, w->level), vec3_flat(random_point(random, 2)), (Snapping){0.25, 5});
    session_try(session, &session->editor->selection.address, &patch);
  }
  (random_below(random, 4) ? manuscript_keep : manuscript_drop)(session->manuscript);
}

// A move must load, and must put the thing just there.
static void move(Workshop *w, Vec3 step) {
  const Session *session = &w->session;
  const Subject before =
      subject_find(session->manuscript, session->manuscript->level, &session->editor->selection);
  const Vec3 wanted = vec3_add(subject_pose(&before, w->level).at, step);
  if (!subject_exists(&before)) return;
  session_nudge(session, step, 0);
  const Subject after =
      subject_find(session->manuscript, session->manuscript->level, &session->editor->selection);
  assert_that(vec3_distance(subject_pose(&after, session->manuscript->level).at, wanted) < 2e-3, "%s\n%s",
              session->editor->message, workshop_text(w));
}

static void edit_at_random(Workshop *w, Random *random) {
  const Session *session = &w->session;
  const Objects *objects = &session->manuscript->level->objects;
  if (objects->count)
    session_select(session, selection_for_click(&session->editor->arena, session->manuscript,
                                                &session->editor->selection,
                                                &objects->items[random_below(random, objects->count)], true));
  const Address item = address_above(session->editor->selection.address, 1);
  const int action = random_below(random, 8);
  if (action == 0) session_add_object(session, "{spinner: {at: [1, 2], color: '#123456'}}");
  if (action == 1) session_duplicate(session);
  if (action == 2) session_remove(session, &item);
  assert_that(action > 2 || !session->manuscript->refusal.errors, "%s\n%s", session->editor->message,
              workshop_text(w));
  if (action == 3) move(w, vec3_flat(random_point(random, 3)));
  if (action == 4) session_nudge(session, VEC3_ZERO, random_between(random, -180, 180));
  if (action == 5) session_step_history(session, random_below(random, 2));
  if (action >= 6) pull_a_handle(w, random);
}

static void assert_loads(const Workshop *w) {
  Problems problems = {};
  Level *level = level_parse("level.yaml", workshop_text(w), &problems);
  assert_that(level && level->objects.count == w->session.manuscript->level->objects.count &&
                  strstr(workshop_text(w), "# end"),
              "%s", workshop_text(w));
  level_free(level);
  problems_clear(&problems);
}

static void assert_undoes_to(Workshop *w, FileContents original) {
  Manuscript *manuscript = w->session.manuscript;
  const char *last = arena_format(&w->folder->arena, "%s", workshop_text(w));
  const int steps = manuscript->done;
  assert_true(steps > 0 && manuscript_save(manuscript, SIDE_ASK));
  for (int i = 0; i < steps; i++) assert_true(manuscript_undo(manuscript)), assert_loads(w);
  assert_true(!manuscript_undo(manuscript) && manuscript_save(manuscript, SIDE_ASK));
  assert_true(file_same(file_read(&w->folder->arena, manuscript->level->path, 9999), original));
  for (int i = 0; i < steps; i++) assert_true(manuscript_redo(manuscript));
  assert_string_equal(workshop_text(w), last);
}

FOLDER_TEST(random_edits_and_as_many_undos_give_back_the_same_bytes) {
  for (int seed = 0; seed < 32; seed++) {
    Random random = {(uint64_t)seed, 0};
    FileContents original;
    Workshop *w =
        open_as(*state, LEVELS[seed % 2 ? 0 : seed / 2 % COUNT_OF(LEVELS)], (Encoding)(seed / 8), &original);
    for (int i = 0; i < 50; i++) edit_at_random(w, &random), assert_loads(w);
    assert_undoes_to(w, original);
    workshop_close(w);
  }
}

static UiInput random_input(Random *random, bool was_down) {
  static const SDL_Keycode KEYS[] = {SDLK_1,      SDLK_1,      SDLK_2,      SDLK_3,     SDLK_TAB,
                                     SDLK_RETURN, SDLK_RETURN, SDLK_DELETE, SDLK_q,     SDLK_UP,
                                     SDLK_ESCAPE, SDLK_d,      SDLK_z,      SDLK_PAGEUP};
  static const char *const TEXTS[] = {"1", "box", "[", "é", "0 1 2", "{}", "-5", "straight"};
  const int zone = random_below(random, 4), action = random_below(random, 10);
  UiInput input = {{zone == 0   ? random_between(random, 0, 176)
                    : zone == 1 ? random_between(random, 990, 1280)
                                : random_between(random, 300, 900),
                    random_between(random, 0, 520)},
                   .is_down = action < 6 ? !was_down : was_down};
  input.clicks = input.is_down && !was_down ? 1 + !random_below(random, 5) : 0;
  if (action == 6 || action == 7) input.key = KEYS[random_below(random, COUNT_OF(KEYS))];
  if (input.key == SDLK_d || input.key == SDLK_z) input.modifiers = KMOD_LCTRL;
  if (action == 8) SDL_strlcpy(input.text, TEXTS[random_below(random, COUNT_OF(TEXTS))], sizeof input.text);
  return input;
}

FOLDER_TEST(so_do_random_clicks_and_keys) {
  for (int seed = 0; seed < 4; seed++) {
    Random random = {(uint64_t)seed, 0};
    FileContents original;
    Workshop *w = open_as(*state, LEVELS[seed % 2], ENCODING_UTF8, &original);

    for (int i = 0; i < 300; i++) workshop_frame(w, random_input(&random, w->ui.input.is_down));
    editor_leave(w->session.editor);
    assert_undoes_to(w, original);
    workshop_close(w);
  }
}

static Workshop *open_and_add(void **state) {
  folder_write(*state, "level.yaml", "carom: 1\n");
  Workshop *w = workshop_open(*state);
  assert_true(session_add_object(&w->session, "{ball: {}}"));
  return w;
}

FOLDER_TEST(unsaved_work_comes_back_after_a_crash_until_it_is_saved) {
  workshop_close(open_and_add(state));
  Workshop *w = workshop_open(*state);
  assert_string_equal(workshop_text(w), "carom: 1\nobjects:\n- ball: {}\n");
  assert_true(manuscript_save(w->session.manuscript, SIDE_ASK));
  assert_string_equal(folder_run(*state, "cat $F/level.yaml; ls $F/safe").out, workshop_text(w));
  workshop_close(w);
}

FOLDER_TEST(a_file_that_has_changed_outside_is_not_overwritten_without_asking) {
  for (int crashes = 0; crashes < 2; crashes++) {
    Workshop *w = open_and_add(state);
    folder_write(*state, "level.yaml", "carom: 1 # theirs\n");
    if (crashes) workshop_close(w), w = workshop_open(*state);
    Manuscript *manuscript = w->session.manuscript;
    assert_true(!manuscript_save(manuscript, SIDE_ASK) && manuscript_conflict(manuscript));
    manuscript_follow_disk(manuscript, nullptr, SIDE_THEIRS);
    assert_string_equal(workshop_text(w), "carom: 1 # theirs\n");
    assert_true(manuscript_undo(manuscript) && manuscript->level->objects.count == 1);
    folder_write(*state, "level.yaml", "carom: [broken");
    manuscript_follow_disk(manuscript, nullptr, SIDE_ASK);
    assert_true(!manuscript_save(manuscript, SIDE_ASK) && manuscript_save(manuscript, SIDE_MINE));
    assert_string_equal(folder_run(*state, "cat $F/level.yaml").out, workshop_text(w));
    workshop_close(w);
  }
}

FOLDER_TEST(a_file_that_is_no_longer_included_is_left_alone) {
  folder_write(*state, "parts.yaml", "carom: 1 # old\n");
  folder_write(*state, "level.yaml", "carom: 1\ninclude: parts.yaml\n");
  Workshop *w = workshop_open(*state);
  Manuscript *manuscript = w->session.manuscript;
  folder_write(*state, "level.yaml", "carom: 1\n");
  folder_write(*state, "parts.yaml", "carom: 1 # theirs\n");
  manuscript_follow_disk(manuscript, nullptr, SIDE_ASK);
  assert_true(manuscript_save(manuscript, SIDE_ASK));
  assert_string_equal(folder_run(*state, "cat $F/parts.yaml").out, "carom: 1 # theirs\n");
  assert_true(manuscript_undo(manuscript));
  manuscript_follow_disk(manuscript, nullptr, SIDE_ASK);
  assert_string_equal(manuscript->sheets.items[1].text, "carom: 1 # theirs\n");

  assert_true(manuscript_try(manuscript, 1, "carom: 1 # mine\n"));
  manuscript_keep(manuscript);
  assert_true(manuscript_try(manuscript, 0, "carom: 1\n"));
  manuscript_keep(manuscript);
  folder_write(*state, "parts.yaml", "carom: 1 # theirs again\n");
  manuscript_follow_disk(manuscript, nullptr, SIDE_THEIRS);
  assert_mentions(manuscript->refusal.list.items[0].text, "no longer includes");
  assert_false(manuscript_save(manuscript, SIDE_ASK));
  workshop_close(w);
}

FOLDER_TEST(a_save_follows_a_link_and_keeps_the_permissions) {
  folder_run(*state, "cd $F; touch real.yaml; chmod 640 real.yaml; ln -s real.yaml level.yaml");
  Workshop *w = open_and_add(state);
  assert_true(manuscript_save(w->session.manuscript, SIDE_ASK));
  assert_string_equal(
      folder_run(*state, "cd $F; stat -c '%%a %%s' real.yaml; readlink level.yaml; ls | grep -c '~'").out,
      "640 29\nreal.yaml\n0\n");
  workshop_close(w);
}

int main() {
  const struct CMUnitTest tests[] = {
      folder_test(random_edits_and_as_many_undos_give_back_the_same_bytes),
      folder_test(so_do_random_clicks_and_keys),
      folder_test(unsaved_work_comes_back_after_a_crash_until_it_is_saved),
      folder_test(a_file_that_has_changed_outside_is_not_overwritten_without_asking),
      folder_test(a_file_that_is_no_longer_included_is_left_alone),
      folder_test(a_save_follows_a_link_and_keeps_the_permissions),
  };
  return cmocka_run_group_tests_name("manuscript", tests, nullptr, nullptr);
}
