// Game time: the steps that each frame is due, and what follows from them.
#include "app/state.h"
#include "base/clock.h"

// When steps fall behind, game time slows instead, and the window still answers.
constexpr double LONGEST_FRAME = 0.1;
constexpr double MOST_STEPPING = 0.05;

// The last target has this long to shine before the results come.
constexpr double RESULTS_DELAY = 1.1;

constexpr double FLYING_SPEED = 7;

// The title's scene and a won level go on behind their menus.
bool app_is_running(const App *app) {
  const Page page = app_page(app);
  if (app->mode == MODE_EDITING || app->is_away || window_is_hidden(app->window)) return false;
  return !page || page == PAGE_RESULTS ||
         (app->loaded->is_title && page != PAGE_LEVELS && !app_settings(app)->access.reduced_motion);
}

static Vec3 shown_look(const App *app) {
  return app_shows_lab(app) ? lab_shaken(&app->lab, app->controls.look, sim_time(app_play(app)->sim))
                            : app->controls.look;
}

static void step(App *app) {
  if (app_is_viewing(app)) {
    viewing_step(&app->viewing);
    return;
  }
  Input input = app_page(app)
                    ? (Input){}
                    : controls_input(&app->controls, &app->pad, app_settings(app), app->level->player->fly);
  input.look = shown_look(app);
  if (app->loaded->is_title) play_step(app_play(app), &input);
  else attempt_step(&app->attempt, input);
}

static void follow_viewing(App *app, double seconds) {
  Viewing *viewing = &app->viewing;
  const Input flight = controls_input(&app->controls, &app->pad, app_settings(app), true);
  viewing->look = flight.look;
  viewing->eye = vec3_along(viewing->eye, flight.move, FLYING_SPEED * seconds);
  if (viewing->seat == SEAT_FREE && !vec3_is_zero(flight.move)) app_redraw(app);
  if (viewing_has_left(viewing)) app_stop_viewing(app);
}

static void follow_attempt(App *app) {
  const Play *play = app_play(app);
  if (isnan(play->won_at) || app->loaded->is_title) return;
  if (!app->is_recorded) app_record_win(app);
  if (app->has_shown_results || play->time < play->won_at + RESULTS_DELAY || app_shows_panel(app)) return;
  app->has_shown_results = true;
  app_store_replay(app);
  menus_open(&app->menus, PAGE_RESULTS);
  app_redraw(app);
}

static void turn(App *app, double seconds) {
  const Vec3 before = app->controls.look;
  if (!app_page(app)) controls_turn(&app->controls, &app->pad, app_settings(app), seconds);
  if (!app_is_viewing(app)) controls_turn_with_train(&app->controls, app_play(app));
  if (!vec3_coincide(before, app->controls.look)) app_redraw(app);
}

void app_advance(App *app, double seconds) {
  const double deadline = clock_seconds() + MOST_STEPPING;
  Play *play = app_play(app);
  seconds = lesser(seconds, LONGEST_FRAME);
  if (attempt_is_behind(&app->attempt)) {
    attempt_catch_up(&app->attempt, deadline);
    app_redraw(app);
  }
  if (attempt_is_behind(&app->attempt)) return;
  turn(app, seconds);
  const double paced = pace_take(&app->pace, seconds);
  if (paced > 0) speakers_follow(&app->speakers, play);
  else speakers_hush(&app->speakers);
  app->unstepped += app->pace.is_frozen ? paced : paced * app_settings(app)->access.game_speed;
  while (app->unstepped >= STEP_SECONDS) {
    step(app);
    app->unstepped = clock_seconds() < deadline ? app->unstepped - STEP_SECONDS : 0;
  }
  pad_rumble(&app->pad,
             speakers_take_shake(&app->speakers) *
                 (app->uses_pad && !app_page(app) && !app_is_viewing(app) ? app_settings(app)->pad.rumble : 0));
  const double behind = play->sim->balls.step && !(app_is_viewing(app) && viewing_is_over(&app->viewing))
                            ? STEP_SECONDS - app->unstepped
                            : 0;
  if (app_is_viewing(app)) {
    viewing_frame(&app->viewing, paced, behind);
    follow_viewing(app, seconds);
  } else {
    play_frame(play, shown_look(app), paced, behind);
    follow_attempt(app);
  }
}
