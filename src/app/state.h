// What the app's own files share.
#pragma once

#include "app/controls.h"
#include "app/files.h"
#include "app/loader.h"
#include "app/speakers.h"
#include "editor/editor.h"
#include "editor/tuner.h"

typedef enum { MODE_PLAYING, MODE_TUNING, MODE_EDITING } Mode;

typedef struct {
  Arena arena;
  SDL_Window *window;
  Screen screen;
  Controls controls;
  Tuning tuning;
  Simd simd;
  Playlist playlist;
  int current, loading, loaded; // the level that is wanted, the one with the loader, and the one in play
  Level *level;
  Play *play;
  Loader loader;
  Speakers speakers;
  Watch config_watch;
  Problems level_problems, config_problems;
  int frames_owed;  // to show a change from outside the simulation
  double unstepped; // game time that is less than a step

  Mode mode;
  Ui ui;
  Tuner tuner;
  Editor *editor; // null until the level in play is first edited
  const char *safe_folder;
  bool was_left_unsaved;
} App;

// The first frame of a level has coarse shadows, so one is not enough.
static inline void app_redraw(App *app) { app->frames_owed = 2; }

// following.c: keeps the level and the settings in step with their files, and with the editor.
void app_restart(App *app);
void app_retune(App *app);
void app_follow_level(App *app, Uint32 patience);
void app_follow_config(App *app);
void app_follow_editor(App *app);
void app_close_editor(App *app);

// modes.c
void app_toggle_mode(App *app, Mode mode);
// Returns whether the event is for the game as well. Sets `is_last` if no more may be taken in this frame.
bool app_offer_event(App *app, const SDL_Event *event, bool *is_last);
void app_draw(App *app, double seconds);
