// What the game does when the player asks.
#include "app/state.h"
#include "level/typed.h"

static void request(App *app, Request wanted) {
  Request *kept = ARENA_NEW(&app->arena, Request, 1);
  *kept = wanted;
  kept->path = arena_format(&app->arena, "%s", wanted.path);
  kept->name = library_name_of(&app->arena, wanted.path);
  app->wanted = kept;
}

bool app_open(App *app, const char *path, bool is_from_outside) {
  if (app->level) app_stop_viewing(app);
  reel_free(&app->replay);
  Problems problems = {};
  if (reel_is_named(path)) path = library_open_replay(&app->arena, path, &app->replay, &problems);
  app_report(app, &problems);
  if (path) request(app, (Request){path, .is_from_outside = is_from_outside});
  else reel_free(&app->replay);
  return path;
}

void app_open_title(App *app) {
  request(app, (Request){library_shipped(&app->arena, "assets/title.yaml"), .is_title = true});
}

void app_start_viewing(App *app, const Reel *reel) {
  const Settings own = tuning_settings(&app->tuning, app->level);
  if (!app_is_viewing(app)) app->look_before_viewing = app->controls.look;
  viewing_end(&app->viewing);
  app->viewing = viewing_begin(app->level, reel, &own, app->simd);
  app->pace = (Pace){};
  app->mode = MODE_PLAYING;
  if (app->viewing.level_has_changed)
    app_tell(app, app_say(app, LATER("The level has changed since this was recorded.")));
}

void app_stop_viewing(App *app) {
  if (!app_is_viewing(app)) return;
  viewing_end(&app->viewing);
  reel_free(&app->replay);
  app->controls = (Controls){.look = app->look_before_viewing};
  app->pace = (Pace){};
  app_redraw(app);
}

static bool can_edit(const App *app) { return !app->loader.is_busy && !model_is_named(app->loaded->path); }

// Editing starts and ends with the level as it starts.
void app_toggle_mode(App *app, Mode mode) {
  const Mode old = app->mode, next = old == mode ? MODE_PLAYING : mode;
  if (menus_root(&app->menus) == PAGE_TITLE || (next == MODE_EDITING && !can_edit(app))) return;
  app_stop_viewing(app);
  menus_close(&app->menus);
  app->mode = next;
  if (next == MODE_EDITING) {
    if (!app->editor) app->editor = editor_create(app->level, app->safe_folder);
    app->was_left_unsaved = false;
    editor_enter(app->editor, app_play(app), app->showing.camera);
  } else if (old == MODE_EDITING) {
    editor_leave(app->editor);
    app->showing.camera = editor_camera(app->editor);
  }
  if (next == MODE_EDITING || old == MODE_EDITING) {
    if (!app->loader.is_busy) app_follow_editor(app);
    app_restart(app);
  }
  app->ui = (Ui){.input.pointer = {window_pointer(app->window).x, window_pointer(app->window).y}};
  app->controls = (Controls){.look = app->controls.look};
  app->is_away = false;
}

static void take_back(App *app) {
  if (app->is_recorded) app_store_replay(app);
  if (reel_is_full(&app->attempt.reel))
    app_tell(app, app_say(app, LATER("This attempt is too long for a shot to be taken back.")));
  if (!attempt_take_back(&app->attempt, &app->controls.look)) return;
  menus_close(&app->menus);
  app->controls = (Controls){.look = app->controls.look};
  app->is_recorded = app->is_stored = app->has_shown_results = false;
}

// A button does one thing, so whatever had it takes the one that is given up.
static void swap_binding(App *app, const Key *key, const char *button, Problems *problems) {
  Arena *arena = &app->screen.frame;
  const Settings own = tuning_settings(&app->tuning, nullptr);
  for (const Key *other = SETTINGS_TABLE.keys; other->name; other++)
    if (other->words == key->words && strcmp(key_value_text(arena, other, &own), button) == 0)
      overrides_set_typed(arena, other, key_value_text(arena, key, &own), problems, &app->tuning.config);
}

static void set(App *app, const char *name, const char *value) {
  const Key *key = table_key(&SETTINGS_TABLE, name);
  Problems problems = {};
  if (setting_is_binding(key)) swap_binding(app, key, value, &problems);
  app->has_unsaved_setting |=
      overrides_set_typed(&app->screen.frame, key, value, &problems, &app->tuning.config);
  app->tuning.command_line.given[key - SETTINGS_TABLE.keys] =
      app->command_line.given[key - SETTINGS_TABLE.keys] = false;
  app_report(app, &problems);
  app_retune(app);
}

static void reset(App *app, const char *prefix) {
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++)
    if (strncmp(key->name, prefix, strlen(prefix)) == 0)
      set(app, key->name, key_default_text(&app->screen.frame, key));
}

static void pause_or_leave(App *app) {
  if (!app_is_viewing(app)) {
    menus_open(&app->menus, PAGE_PAUSE);
    return;
  }
  app_stop_viewing(app);
  if (menus_root(&app->menus) == PAGE_TITLE) app_open_title(app);
}

static void obey_in_level(App *app, CommandKind kind) {
  if (kind == COMMAND_RESTART) app_restart(app);
  if (kind == COMMAND_TAKE_BACK) take_back(app);
  if (kind == COMMAND_KEEP) app_keep_solution(app);
  if (kind == COMMAND_REPLAY) app_start_viewing(app, attempt_reel(&app->attempt));
  if (kind == COMMAND_HINT && !app->level->solution.count)
    app_tell(app, app_say(app, LATER("This level has no solution to show.")));
  else if (kind == COMMAND_HINT) {
    if (menus_page(&app->menus) == PAGE_PAUSE) menus_close(&app->menus);
    app_start_viewing(app, nullptr);
  }
}

static void obey_in_viewing(App *app, CommandKind kind) {
  if (kind == COMMAND_RESTART) app_start_viewing(app, app->viewing.playback.reel);
  if (kind == COMMAND_HINT || kind == COMMAND_TAKE_BACK) pause_or_leave(app);
}

void app_obey(App *app, Command command) {
  if (command.kind) app_redraw(app);
  switch (command.kind) {
  case COMMAND_QUIT: app->is_quitting = true; break;
  case COMMAND_OPEN: app_open(app, command.subject, false); break;
  case COMMAND_TITLE: app_open_title(app); break;
  case COMMAND_PAUSE: pause_or_leave(app); break;
  case COMMAND_HELP:
    if (!app_is_viewing(app)) menus_open(&app->menus, PAGE_HELP);
    break;
  case COMMAND_SCREENSHOT: app_save_screenshot(app); break;
  case COMMAND_FULL_SCREEN:
    set(app, "picture.full_screen", app_settings(app)->picture.full_screen ? "false" : "true");
    break;
  case COMMAND_SET: set(app, command.subject, command.value); break;
  case COMMAND_RESET: reset(app, command.subject); break;
  default:
    if (app_is_viewing(app)) obey_in_viewing(app, command.kind);
    else if (menus_root(&app->menus) != PAGE_TITLE) obey_in_level(app, command.kind);
  }
}
