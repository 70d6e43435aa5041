#include "workshop.h"

static void follow_level(Workshop *workshop) {
  Level *shown = workshop->session.manuscript->shown;
  if (shown == workshop->level) return;
  const Settings settings = settings_default();
  play_destroy(workshop->play);
  level_free(workshop->level);
  workshop->level = level_share(shown);
  workshop->session.play = workshop->play = play_create(shown, &settings, simd_best());
}

static void look(Workshop *workshop) {
  follow_level(workshop);
  const Vantage vantage = editor_vantage(workshop->session.editor, workshop->play);
  workshop->sketch = (Sketch){&workshop->frame, &workshop->canvas,           workshop->ui.typeface,
                              vantage,          {vantage.camera, 1280, 720}, 1,
                              LANGUAGE_ENGLISH};
}

Workshop *workshop_open(Folder *folder) {
  Arena *arena = &folder->arena;
  Problems problems = {};
  Level *level = level_load(arena_format(arena, "%s/level.yaml", folder->path), &problems);
  assert_that(level, "%s", problems.list.items[0].text);
  problems_clear(&problems);
  Workshop *workshop = ARENA_NEW(arena, Workshop, 1);
  Editor *editor = editor_create(level, arena_format(arena, "%s/safe", folder->path));
  level_free(level);
  workshop->folder = folder;
  workshop->canvas = picture_create(arena, 1280, 720, PICTURE_COLORS);
  workshop->ui = (Ui){&workshop->frame, &workshop->canvas, typeface_open(), .unit = 1};
  workshop->session =
      (Session){editor, editor_manuscript(editor), &workshop->ui, &workshop->sketch, nullptr, &workshop->frame};
  follow_level(workshop);
  editor_enter(editor, workshop->play, CAMERA_TOP);
  workshop_frame(workshop, (UiInput){});
  return workshop;
}

void workshop_close(Workshop *workshop) {
  play_destroy(workshop->play);
  level_free(workshop->level);
  editor_destroy(workshop->session.editor);
  typeface_close(workshop->ui.typeface);
  arena_free(&workshop->frame);
}

void workshop_frame(Workshop *workshop, UiInput input) {
  arena_reset(&workshop->frame);
  look(workshop);
  workshop->ui.input = input;
  ui_begin_frame(&workshop->ui);
  editor_frame(workshop->session.editor, &workshop->ui, workshop->play, &workshop->sketch, 1.0 / 60);
  ui_end_frame(&workshop->ui);
  look(workshop);
}

Spot workshop_spot(const Workshop *workshop, Vec3 point) {
  Spot spot;
  assert_true(sketch_spot(&workshop->sketch, point, &spot));
  return spot;
}

void workshop_click(Workshop *workshop, Spot at, int clicks) {
  workshop_frame(workshop, (UiInput){at, .is_down = true, .clicks = clicks});
  workshop_frame(workshop, (UiInput){at, .is_down = false});
}

void workshop_drag(Workshop *workshop, Vec3 from, Vec3 to) {
  const Spot end = workshop_spot(workshop, to);
  workshop_frame(workshop, (UiInput){workshop_spot(workshop, from), .is_down = true, .clicks = 1});
  workshop_frame(workshop, (UiInput){workshop_spot(workshop, vec3_mix(from, to, 0.5)), .is_down = true});
  workshop_frame(workshop, (UiInput){end, .is_down = false});
}
