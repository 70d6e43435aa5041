#include "app/app.h"

#include "app/controls.h"
#include "app/files.h"
#include "app/loader.h"
#include "app/speakers.h"
#include "base/clock.h"

// When steps fall behind, game time slows instead, and the window still answers.
constexpr double LONGEST_FRAME = 0.1;
constexpr double MOST_STEPPING = 0.05;

// Most levels load within this, and are then shown in the very frame that noticed the save.
constexpr int LOADING_PATIENCE_MS = 8;

// With nothing to draw, the game sleeps this long between looks at its files, unless an event comes.
constexpr int DOZE_MS = 80;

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
} App;

// The first frame of a level has coarse shadows, so one is not enough.
static void redraw(App *app) { app->frames_owed = 2; }

static void start_play(App *app) {
  Settings settings = tuning_settings(&app->tuning, app->level);
  play_destroy(app->play);
  app->play = play_create(app->level, &settings, app->simd);
}

static void restart(App *app) {
  start_play(app);
  app->controls.look = app->play->look;
}

static void use_level_camera(App *app) {
  app->controls.showing.camera = camera_of_player(app->level);
  controls_hold_mouse(&app->controls);
}

// Another version of the same level keeps the player's place and aim.
static void take_level(App *app, Level *level) {
  Level *old = app->level;
  bool is_new = !old || app->loaded != app->loading;
  Vec3 head = old ? app->play->sim->player.head : VEC3_ZERO;
  app->level = level;
  app->loaded = app->loading;
  start_play(app);
  screen_set_level(&app->screen, level);
  if (is_new) app->controls.look = app->play->look;
  else play_place_player(app->play, head, app->controls.look);
  if (is_new || level->view != old->view) use_level_camera(app);
  level_free(old);
}

// After an error, the level in play stays.
static void follow_level(App *app, Uint32 patience) {
  Loader *loader = &app->loader;
  if (!loader->is_busy && (app->loading != app->current || watch_changed(&loader->watch))) {
    LevelSource source = files_level_source(&app->arena, app->playlist.items[app->loading = app->current]);
    source.previous = app->level;
    loader_start(loader, source);
    redraw(app);
  } else {
    patience = 0;
  }
  if (!loader_finish(loader, patience)) return;
  redraw(app);
  problems_clear(&app->level_problems);
  app->level_problems = loader->problems;
  problems_print(&app->level_problems, stderr);
  if (loader->level) take_level(app, loader->level);
}

static void follow_config(App *app) {
  if (!watch_changed(&app->config_watch)) return;
  redraw(app);
  problems_clear(&app->config_problems);
  if (tuning_read_config(&app->tuning, &app->config_problems)) {
    Settings settings = tuning_settings(&app->tuning, app->level);
    sim_retune(app->play->sim, &settings);
  }
  problems_print(&app->config_problems, stderr);
}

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
  for (SDL_Event event; SDL_PollEvent(&event);) {
    redraw(app);
    Command command = controls_handle(&app->controls, &event, &app->play->sim->settings);
    if (command == COMMAND_QUIT) return false;
    if (command == COMMAND_RESTART) restart(app);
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
  const char *title =
      arena_format(&app->screen.frame, "%.200s%s - Carom", level->title.text ? level->title.text : level->path,
                   app->controls.paused       ? " (paused)"
                   : isnan(app->play->won_at) ? ""
                                              : " (won)");
  if (SDL_strcmp(title, SDL_GetWindowTitle(app->window)) != 0) SDL_SetWindowTitle(app->window, title);
}

static double frame_budget(const App *app) {
  int rate = app->play->sim->settings.picture.frame_rate;
  return 1.0 / (rate ? rate : window_refresh_rate(app->window));
}

// All the time since `start` counts against the frame's budget.
static void show(App *app, double start) {
  Screen *screen = &app->screen;
  SDL_Point size = window_size(app->window);
  Notices notices = {&app->tuning, &app->level_problems, &app->config_problems,
                     app->loader.is_busy ? "Loading…" : controls_prompt(&app->controls, app->play),
                     app->playlist.count > 1};
  screen_draw_play(screen, app->play, app->controls.showing, &notices, size.x, size.y);
  name_window(app);
  window_present(app->window, &screen->canvas);
  screen->timings.seconds[TIMED_STEPS] = clock_seconds() - start - timings_total(&screen->timings);
  governor_follow(&screen->governor, app->play->sim->settings.picture.quality, &screen->timings,
                  frame_budget(app));
  app->frames_owed -= app->frames_owed > 0;
}

// The window's surface has no vertical sync, so the frames are paced here.
static void loop(App *app) {
  double last = clock_seconds(), next = last;
  while (handle_events(app)) {
    double now = clock_seconds();
    follow_level(app, LOADING_PATIENCE_MS);
    follow_config(app);
    const bool is_hidden = window_is_hidden(app->window), runs = !is_hidden && !app->controls.paused;
    if (runs) advance(app, now - last);
    else speakers_hush(&app->speakers);
    last = now;
    if (!is_hidden && (app->frames_owed || (runs && !play_is_at_rest(app->play)))) {
      show(app, now);
      next = greater(next + frame_budget(app), now);
      SDL_Delay((Uint32)(1000 * greater(next - clock_seconds(), 0)));
    } else if (SDL_WaitEventTimeout(nullptr, DOZE_MS)) {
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
  follow_level(app, SDL_MUTEX_MAXWAIT);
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
