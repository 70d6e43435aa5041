#include "app/state.h"
#include "base/text.h"

static void begin_attempt(App *app, const Line *carried) {
  const Settings settings = tuning_settings(&app->tuning, app->level);
  app_store_replay(app);
  attempt_end(&app->attempt);
  attempt_begin(&app->attempt, app->level, &settings, app->simd, carried);
  app->attempt.reel.level = app->loaded->name;
  app->is_recorded = app->is_stored = app->has_shown_results = false;
  app->controls = (Controls){app->attempt.playback.play->look,
                             .pointer_aims = app->controls.pointer_aims && !app_page(app)};
  if (menus_root(&app->menus) == PAGE_RESULTS) menus_close(&app->menus);
  app_redraw(app);
}

void app_restart(App *app) {
  begin_attempt(app, nullptr);
  menus_close(&app->menus);
}

// Another version of the same level keeps the player's place and aim.
static void take_level(App *app, Level *level, bool is_new) {
  Level *old = app->level;
  const bool goes_on_viewing = !is_new && app->viewing.playback.reel == &app->replay;
  if (goes_on_viewing) viewing_end(&app->viewing);
  app_stop_viewing(app);
  const Line place = old ? (Line){app_play(app)->sim->player.head, app->controls.look} : (Line){};
  app->level = level;
  begin_attempt(app, is_new || app->mode == MODE_EDITING ? nullptr : &place);
  screen_set_level(&app->screen, level);
  if (!old || is_new || level->view != old->view) app->showing.camera = camera_of_player(level);
  if (is_new && (level->exhibit || (old && old->exhibit)))
    app->showing = lab_showing(level->exhibit, app->showing);
  if (app->replay.level) app_start_viewing(app, &app->replay);
  level_free(old);
}

// The title's menus stay open behind a replay that was chosen in them.
static void take_new_level(App *app, Level *level) {
  app->loaded = app->loading;
  app->was_left_unsaved = !app->loaded->is_title && manuscript_was_left_unsaved(level, app->safe_folder);
  app->tuning.command_line = app->command_line;
  app->pace = (Pace){};
  if (menus_root(&app->menus) != PAGE_TITLE || (!app->loaded->is_title && !app->replay.level))
    menus_close(&app->menus);
  if (app->loaded->is_title) app->mode = MODE_PLAYING;
  if (app->loaded->is_title && !app->menus.depth) menus_open(&app->menus, PAGE_TITLE);
  take_level(app, level, true);
}

void app_follow_editor(App *app) {
  Level *shown = app->editor ? editor_manuscript(app->editor)->shown : app->level;
  if (shown != app->level) take_level(app, level_share(shown), false);
}

void app_close_editor(App *app) {
  if (!app->editor) return;
  const Manuscript *manuscript = editor_manuscript(app->editor);
  if (manuscript_is_unsaved(manuscript))
    fprintf(stderr, "carom: %s has unsaved changes%s\n", text_printable(&app->arena, manuscript->level->path),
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
  } else if (level && is_new) {
    app_close_editor(app);
    take_new_level(app, level);
  } else if (level) {
    take_level(app, level, false);
  }
}

// After an error, the level in play stays.
void app_follow_level(App *app, Uint32 patience) {
  Loader *loader = &app->loader;
  if (!loader->is_busy && (app->loading != app->wanted || watch_changed(&loader->watch))) {
    app->loading = app->wanted;
    LevelSource source = library_level_source(&app->arena, app->loading->path);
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
  if (app->loaded->is_title) sim_retune(app->attempt.playback.play->sim, &settings);
  else attempt_retune(&app->attempt, &settings);
  if (app_is_viewing(app)) settings_take_personal(&app_play(app)->sim->settings, &settings);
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
