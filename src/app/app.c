#include "app/app.h"

#include "app/state.h"
#include "base/clock.h"

// When steps fall behind, game time slows instead, and the window still answers.
constexpr double LONGEST_FRAME = 0.1;
constexpr double MOST_STEPPING = 0.05;

// Most levels load within this, and are then shown in the very frame that noticed the save.
constexpr int LOADING_PATIENCE_MS = 8;

// With nothing to draw, the game sleeps this long between looks at its files, unless an event comes.
constexpr int DOZE_MS = 80;

static void move_on(App *app, int levels) {
  app->current = (app->current + levels + app->playlist.count) % app->playlist.count;
}

static void open_dropped(App *app, char *path) {
  ARRAY_PUSH(&app->arena, &app->playlist, arena_format(&app->arena, "%s", path));
  app->current = app->playlist.count - 1;
  SDL_free(path);
}

// Returns false to quit.
static bool handle_events(App *app) {
  bool is_last = app->mode == MODE_EDITING && app->loader.is_busy;
  for (SDL_Event event; !is_last && SDL_PollEvent(&event);) {
    app_redraw(app);
    if (!app_offer_event(app, &event, &is_last)) continue;
    Command command = controls_handle(&app->controls, &event, &app->play->sim->settings);
    if (command == COMMAND_QUIT) return false;
    if (command == COMMAND_RESTART) app_restart(app);
    if (command == COMMAND_NEXT || (command == COMMAND_CONTINUE && !isnan(app->play->won_at))) move_on(app, 1);
    if (command == COMMAND_PREVIOUS) move_on(app, -1);
    if (event.type == SDL_DROPFILE) open_dropped(app, event.drop.file);
  }
  controls_follow_pointer(&app->controls, window_pointer(app->window), &app->screen.view, app->play);
  return true;
}

static void advance(App *app, double seconds) {
  double deadline = clock_seconds() + MOST_STEPPING;
  speakers_follow(&app->speakers, app->play);
  controls_turn_with_train(&app->controls, app->play);
  app->unstepped += lesser(seconds, LONGEST_FRAME);
  while (app->unstepped >= STEP_SECONDS) {
    Input input = controls_input(&app->controls, app->level);
    play_step(app->play, &input);
    app->unstepped = clock_seconds() < deadline ? app->unstepped - STEP_SECONDS : 0;
  }
  play_frame(app->play, app->controls.look, seconds,
             app->play->sim->balls.step ? STEP_SECONDS - app->unstepped : 0);
}

static void name_window(App *app) {
  const Level *level = app->level;
  const bool is_unsaved = app->editor && manuscript_is_unsaved(editor_manuscript(app->editor));
  const char *title = arena_format(&app->screen.frame, "%.200s%s%s - Carom",
                                   level->title.text ? level->title.text : level->path, is_unsaved ? "*" : "",
                                   app->mode == MODE_EDITING  ? " (editing)"
                                   : app->controls.paused     ? " (paused)"
                                   : isnan(app->play->won_at) ? ""
                                                              : " (won)");
  if (SDL_strcmp(title, SDL_GetWindowTitle(app->window)) != 0) SDL_SetWindowTitle(app->window, title);
}

static double frame_budget(const App *app) {
  int rate = app->play->sim->settings.picture.frame_rate;
  return 1.0 / (rate ? rate : window_refresh_rate(app->window));
}

// All the time since `start` counts against the frame's budget.
static void show(App *app, double start, double seconds) {
  Screen *screen = &app->screen;
  app->frames_owed -= app->frames_owed > 0;
  app_draw(app, seconds);
  name_window(app);
  window_present(app->window, &screen->canvas);
  screen->timings.seconds[TIMED_STEPS] = clock_seconds() - start - timings_total(&screen->timings);
  governor_follow(&screen->governor, app->play->sim->settings.picture.quality, &screen->timings,
                  frame_budget(app));
}

// The window's surface has no vertical sync, so the frames are paced here.
static void loop(App *app) {
  double last = clock_seconds(), next = last;
  while (handle_events(app)) {
    double now = clock_seconds();
    if (!app->loader.is_busy) app_follow_editor(app);
    // A load would end the drag in hand.
    if (app->mode != MODE_EDITING || app->loader.is_busy || !app->ui.input.is_down)
      app_follow_level(app, LOADING_PATIENCE_MS);
    app_follow_config(app);
    const double seconds = now - last;
    const bool is_hidden = window_is_hidden(app->window),
               runs = !is_hidden && !app->controls.paused && app->mode != MODE_EDITING;
    if (runs) advance(app, seconds);
    else speakers_hush(&app->speakers);
    last = now;
    if (!is_hidden && (app->frames_owed || (runs && !play_is_at_rest(app->play)))) {
      show(app, now, seconds);
      next = greater(next + frame_budget(app), now);
      SDL_Delay((Uint32)(1000 * greater(next - clock_seconds(), 0)));
    } else if (SDL_WaitEventTimeout(nullptr, app->loader.is_busy || app->loader.watch.stirred_at > 0
                                                 ? LOADING_PATIENCE_MS
                                                 : DOZE_MS)) {
      last = clock_seconds(); // a key must not act on the time before it was pressed
    }
  }
}

static bool fail(const char *what) {
  fprintf(stderr, "carom: %s: %s\n", what, SDL_GetError());
  return false;
}

static bool start(App *app, const AppOptions *options) {
  if (!window_find_display()) {
    fputs("carom: there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY lead to none).\n"
          "Without one, `carom render LEVEL --out F.png` draws a picture, with --solution a whole run,\n"
          "and `carom sim LEVEL --solution` plays it.\n",
          stderr);
    return false;
  }
  app->playlist = files_playlist(&app->arena, options->level);
  if (!app->playlist.count) return false;
  files_offer_config(&app->arena, &app->tuning);
  watch_add(&app->config_watch, app->tuning.config_path);
  if (!screen_open_typeface(&app->screen)) return fail("cannot open a font");
  app->safe_folder = file_xdg_folder(&app->arena, "XDG_STATE_HOME", ".local/state");
  app_follow_level(app, SDL_MUTEX_MAXWAIT);
  if (!app->level) return false;
  app->window = window_open(files_shipped(&app->arena, "assets/icon.png"));
  if (!app->window) return fail("cannot open a window");
  controls_hold_mouse(&app->controls);
  return true;
}

bool app_run(const AppOptions *options) {
  App app = {.tuning = options->tuning,
             .simd = options->simd,
             .loading = -1,
             .screen = screen_create(options->threads, options->simd)};
  bool started = start(&app, options);
  if (started) loop(&app);
  speakers_close(&app.speakers);
  loader_destroy(&app.loader);
  app.mode = MODE_PLAYING;
  app_close_editor(&app);
  watch_clear(&app.config_watch);
  play_destroy(app.play);
  level_free(app.level);
  problems_clear(&app.level_problems);
  problems_clear(&app.config_problems);
  screen_destroy(&app.screen);
  window_close(app.window);
  arena_free(&app.arena);
  return started;
}
