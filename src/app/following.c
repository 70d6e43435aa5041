#include "app/state.h"

static void start_play(App *app) {
  Settings settings = tuning_settings(&app->tuning, app->level);
  play_destroy(app->play);
  app->play = play_create(app->level, &settings, app->simd);
}

void app_restart(App *app) {
  start_play(app);
  app->controls.look = app->play->look;
}

// Another version of the same level keeps the player's place and aim.
static void take_level(App *app, Level *level, bool is_new) {
  Level *old = app->level;
  Vec3 head = old ? app->play->sim->player.head : VEC3_ZERO;
  app->level = level;
  start_play(app);
  screen_set_level(&app->screen, level);
  if (is_new) app->controls.look = app->play->look;
  else if (app->mode != MODE_EDITING) play_place_player(app->play, head, app->controls.look);
  if (!old || is_new || level->view != old->view) app->controls.showing.camera = camera_of_player(level);
  controls_hold_mouse(&app->controls);
  level_free(old);
  app_redraw(app);
}

void app_follow_editor(App *app) {
  Level *shown = app->editor ? editor_manuscript(app->editor)->shown : app->level;
  if (shown != app->level) take_level(app, level_share(shown), false);
}

void app_close_editor(App *app) {
  if (!app->editor) return;
  const Manuscript *manuscript = editor_manuscript(app->editor);
  if (manuscript_is_unsaved(manuscript))
    fprintf(stderr, "carom: %s has unsaved changes%s\n", manuscript->level->path,
            app->safe_folder ? "; they are kept, and come back when it is next edited" : "");
  if (app->mode == MODE_EDITING) app_toggle_mode(app, MODE_EDITING);
  editor_destroy(app->editor);
  app->editor = nullptr;
}

// Once a level has an editor, that has the say over its text.
static void take_loaded(App *app, Level *level) {
  const bool is_new = !app->level || app->loaded != app->loading;
  if (!is_new && app->editor) {
    editor_follow_disk(app->editor, level);
    app_follow_editor(app);
    level_free(level);
  } else if (level) {
    app_close_editor(app);
    app->loaded = app->loading;
    app->was_left_unsaved = manuscript_was_left_unsaved(level, app->safe_folder);
    take_level(app, level, is_new);
  }
}

// After an error, the level in play stays.
void app_follow_level(App *app, Uint32 patience) {
  Loader *loader = &app->loader;
  if (!loader->is_busy && (app->loading != app->current || watch_changed(&loader->watch))) {
    LevelSource source = files_level_source(&app->arena, app->playlist.items[app->loading = app->current]);
    source.previous = app->level;
    loader_start(loader, source);
    app_redraw(app);
  } else {
    patience = 0;
  }
  if (!loader_finish(loader, patience)) return;
  app_redraw(app);
  problems_clear(&app->level_problems);
  app->level_problems = loader->problems;
  problems_print(&app->level_problems, stderr);
  take_loaded(app, loader->level);
}

void app_retune(App *app) {
  Settings settings = tuning_settings(&app->tuning, app->level);
  sim_retune(app->play->sim, &settings);
}

void app_follow_config(App *app) {
  if (!watch_changed(&app->config_watch)) return;
  app_redraw(app);
  problems_clear(&app->config_problems);
  if (tuning_read_config(&app->tuning, &app->config_problems)) {
    app->tuner.is_unsaved = false;
    app_retune(app);
  }
  problems_print(&app->config_problems, stderr);
}
