#include "app/app.h"

#include "app/state.h"
#include "base/clock.h"

// Most levels load within this, and are then shown in the very frame that noticed the save.
constexpr int LOADING_PATIENCE_MS = 8;

// With nothing to draw, the game sleeps this long between looks at its files, unless an event comes.
constexpr int DOZE_MS = 80;

static double frame_budget(const App *app) {
  int rate = app_settings(app)->picture.frame_rate;
  return 1.0 / (rate ? rate : window_refresh_rate(app->window));
}

// All the time since `start` counts against the frame's budget.
static void show(App *app, double start, double seconds) {
  Screen *screen = &app->screen;
  app->frames_owed -= app->frames_owed > 0;
  window_fill_display(app->window, app_settings(app)->picture.full_screen);
  app_draw(app, seconds);
  app->is_blurred = screen->governor.drop;
  window_name(app->window, app_window_title(app));
  window_present(app->window, screen_picture(screen));
  screen->timings.seconds[TIMED_STEPS] = clock_seconds() - start - timings_total(&screen->timings);
  governor_follow(&screen->governor, app_settings(app)->picture.quality, &screen->timings, frame_budget(app));
}

// A picture that is to stand for a while can take its time, so it is drawn again at full resolution.
static void sharpen(App *app) {
  Screen *screen = &app->screen;
  const Governor governor = screen->governor;
  screen->governor = (Governor){};
  app_draw(app, 0);
  window_present(app->window, screen_picture(screen));
  screen->governor = governor;
  app->is_blurred = false;
}

void app_follow_files(App *app) {
  if (!app->ui.input.is_down) app_save_settings(app);
  if (!app->loader.is_busy) app_follow_editor(app);
  // A load would end the drag in hand.
  if (app->mode != MODE_EDITING || app->loader.is_busy || !app->ui.input.is_down)
    app_follow_level(app, LOADING_PATIENCE_MS);
  if (!app->has_unsaved_setting) app_follow_config(app);
  if (*app->message && clock_seconds() > app->message_ends) {
    *app->message = '\0';
    app_redraw(app);
  }
}

// The window's surface has no vertical sync, so the frames are paced here.
static void loop(App *app) {
  double last = clock_seconds(), next = last;
  show(app, last, 0);
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // it can be slow, so the first frame does not wait for it
  for (last = clock_seconds(); !app->is_quitting;) {
    app_handle_events(app);
    const double now = clock_seconds(), seconds = now - last;
    app_follow_files(app);
    app_fit_controls(app);
    window_take_text(app->mode != MODE_PLAYING || app_shows_panel(app));
    const bool runs = app_is_running(app);
    if (runs) app_advance(app, seconds);
    else speakers_hush(&app->speakers);
    last = now;
    if (!window_is_hidden(app->window) &&
        (app->frames_owed || (runs && !app->pace.is_frozen && !play_is_at_rest(app_play(app))))) {
      show(app, now, seconds);
      next = greater(next + frame_budget(app), now);
      SDL_Delay((Uint32)(1000 * greater(next - clock_seconds(), 0)));
    } else if (SDL_WaitEventTimeout(nullptr, app->loader.is_busy || app->loader.watch.stirred_at > 0
                                                 ? LOADING_PATIENCE_MS
                                                 : DOZE_MS)) {
      last = clock_seconds(); // a key must not act on the time before it was pressed
    } else if (app->is_blurred && !app->loader.is_busy && !window_is_hidden(app->window)) {
      sharpen(app);
    }
  }
}

static bool fail(const char *what) {
  fprintf(stderr, "carom: %s: %s\n", what, SDL_GetError());
  return false;
}

static void open_saves(App *app) {
  Problems problems = {};
  app_offer_config(app);
  watch_add(&app->config_watch, app->tuning.config_path);
  if (app->tuning.config_is_optional) tuning_read_config(&app->tuning, &app->config_problems);
  problems_print(&app->config_problems, stderr);
  app->safe_folder = file_xdg_folder(&app->arena, "XDG_STATE_HOME", ".local/state");
  app->replay_folder = library_own(&app->arena, "replays");
  app->progress = progress_open(library_own(&app->arena, "progress.yaml"), &problems);
  app_report(app, &problems);
}

bool app_start(App *app, const AppOptions *options) {
  *app = (App){.tuning = options->tuning,
               .command_line = options->tuning.command_line,
               .simd = options->simd,
               .catalogue.simd = options->simd,
               .screen = screen_create(options->threads, options->simd)};
  if (!screen_open_typeface(&app->screen)) return fail("cannot open a font");
  open_saves(app);
  catalogue_refresh(&app->catalogue);
  if (!options->level) app_open_title(app);
  else if (!app_open(app, options->level, true)) return false;
  app_follow_level(app, SDL_MUTEX_MAXWAIT);
  if (!app->level) return false;
  app->window = window_open(library_shipped(&app->arena, "assets/icon.png"));
  return app->window || fail("cannot open a window");
}

void app_finish(App *app) {
  speakers_close(&app->speakers);
  loader_destroy(&app->loader);
  app_save_settings(app);
  app_store_replay(app);
  app->mode = MODE_PLAYING;
  app_close_editor(app);
  watch_clear(&app->config_watch);
  viewing_end(&app->viewing);
  reel_free(&app->replay);
  attempt_end(&app->attempt);
  level_free(app->level);
  menus_close(&app->menus);
  catalogue_close(&app->catalogue);
  progress_close(&app->progress);
  problems_clear(&app->level_problems);
  problems_clear(&app->config_problems);
  screen_destroy(&app->screen);
  window_close(app->window);
  arena_free(&app->words);
  arena_free(&app->arena);
}

bool app_run(const AppOptions *options) {
  if (!window_find_display()) {
    fputs("carom: there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY lead to none).\n"
          "Without one, `carom render LEVEL --out F.png` draws a picture, with --solution a whole run,\n"
          "and `carom sim LEVEL --solution` plays it.\n",
          stderr);
    window_close(nullptr);
    return false;
  }
  App app;
  const bool started = app_start(&app, options);
  if (started) loop(&app);
  app_finish(&app);
  return started && !app.has_failed;
}
