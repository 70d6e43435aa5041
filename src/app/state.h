// What the app's own files share.
#pragma once

#include "app/app.h"
#include "app/controls.h"
#include "app/loader.h"
#include "app/speakers.h"
#include "app/window.h"
#include "editor/editor.h"
#include "editor/tuner.h"
#include "game/attempt.h"
#include "game/viewing.h"
#include "lab/lab.h"
#include "menu/library.h"
#include "menu/menus.h"

typedef enum { MODE_PLAYING, MODE_TUNING, MODE_EDITING } Mode;

// Something that the player has asked to open. The title screen's scene is one too.
typedef struct {
  const char *path, *name; // see library_name_of
  bool is_title;
  bool is_from_outside; // the command line or a drop named it, and not a menu
} Request;

typedef struct {
  Arena arena;
  SDL_Window *window;
  Screen screen;
  Speakers speakers;
  Pad pad;
  Simd simd;
  bool is_quitting;
  bool has_failed; // to write something

  Tuning tuning;
  Overrides command_line; // as it was given; the lab adds to the tuning's own
  bool has_unsaved_setting;
  Watch config_watch;
  Problems level_problems, config_problems;

  const Request *wanted, *loading, *loaded;
  Loader loader;
  Level *level;
  Attempt attempt;
  bool is_recorded, is_stored, has_shown_results; // of the attempt: its result, its replay, and its page
  Result result;
  Reel replay; // from a file: being watched, or waiting for its level
  Viewing viewing;
  Vec3 look_before_viewing;
  Pace pace;
  double unstepped; // game time that is less than a step

  Controls controls;
  Showing showing;
  bool is_away;    // the window has lost the focus, and nothing has been pressed since
  bool uses_pad;   // it was touched last
  bool is_blurred; // the latest frame had less than the full resolution
  int frames_owed; // to show a change from outside the simulation
  Arena words;     // of the prompts, for one frame
  char message[600];
  double message_ends;

  Mode mode;
  Ui ui;
  Menus menus;
  Catalogue catalogue;
  Progress progress;
  const char *replay_folder, *safe_folder;
  Lab lab;
  Tuner tuner;
  Editor *editor; // null until the level in play is first edited
  bool was_left_unsaved;
} App;

// The first frame of a level has coarse shadows, so one is not enough.
static inline void app_redraw(App *app) { app->frames_owed = 2; }

static inline bool app_is_viewing(const App *app) { return app->viewing.playback.play; }
// The one that is shown.
static inline Play *app_play(const App *app) {
  return app_is_viewing(app) ? app->viewing.playback.play : app->attempt.playback.play;
}
static inline const Settings *app_settings(const App *app) { return &app_play(app)->sim->settings; }
[[gnu::format_arg(2)]] static inline const char *app_say(const App *app, const char *english) {
  return say(screen_language(&app->screen, app_settings(app)), english);
}

static inline bool app_has_unsaved_edits(const App *app) {
  return app->editor && manuscript_is_unsaved(editor_manuscript(app->editor));
}

// The menus wait behind a viewing.
static inline Page app_page(const App *app) {
  return app_is_viewing(app) ? PAGE_NONE : menus_page(&app->menus);
}
static inline bool app_shows_lab(const App *app) {
  return app->level->exhibit && app->mode == MODE_PLAYING && !app_is_viewing(app);
}
static inline bool app_shows_panel(const App *app) {
  return !app_page(app) && (app->mode == MODE_TUNING || app_shows_lab(app));
}

// app.c. SDL's video must be running. Even an app that fails to start must be finished.
bool app_start(App *app, const AppOptions *options);
void app_finish(App *app);
void app_follow_files(App *app);

// commands.c
void app_obey(App *app, Command command);
// A replay's level is opened, and the replay then shown. Returns false if a replay cannot be read.
bool app_open(App *app, const char *path, bool is_from_outside);
void app_open_title(App *app);
// The hint, with no reel.
void app_start_viewing(App *app, const Reel *reel);
void app_stop_viewing(App *app);
void app_toggle_mode(App *app, Mode mode);

// following.c: keeps the level and the settings in step with their files, and with the editor.
void app_restart(App *app);
void app_retune(App *app);
void app_follow_level(App *app, Uint32 patience);
void app_follow_config(App *app);
void app_follow_editor(App *app);
void app_close_editor(App *app);

// keeping.c: what the game writes, and tells the player of.
void app_tell(App *app, const char *message);
// Prints them, shows the last error, and clears them.
void app_report(App *app, Problems *problems);
void app_offer_config(App *app);
void app_save_settings(App *app);
void app_record_win(App *app);
void app_store_replay(App *app);
bool app_can_keep(const App *app);
void app_keep_solution(App *app);
void app_save_screenshot(App *app);

// events.c
void app_handle_events(App *app);
// Takes or frees the pointer, and tells the controls what they are for.
void app_fit_controls(App *app);

// running.c
bool app_is_running(const App *app);
void app_advance(App *app, double seconds);

// drawing.c
void app_draw(App *app, double seconds);
const char *app_window_title(App *app);
