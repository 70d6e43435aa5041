// Playing, tuning and editing: who gets each event, and what is drawn.
#include "app/state.h"

// A flight with the keys must not leap after a spell with no frames.
constexpr double LONGEST_FLIGHT = 0.05;

static bool can_edit(const App *app) {
  return !app->loader.is_busy && !model_is_named(app->playlist.items[app->loaded]);
}

// Editing starts and ends with the level as it starts.
void app_toggle_mode(App *app, Mode mode) {
  const Mode old = app->mode, next = old == mode ? MODE_PLAYING : mode;
  if (next == MODE_EDITING && !can_edit(app)) return;
  app->mode = next;
  if (next == MODE_EDITING) {
    if (!app->editor) app->editor = editor_create(app->level, app->safe_folder);
    app->was_left_unsaved = false;
    editor_enter(app->editor, app->play, app->controls.showing.camera);
  } else if (old == MODE_EDITING) {
    editor_leave(app->editor);
    app->controls.showing.camera = editor_camera(app->editor);
  }
  if (next == MODE_EDITING || old == MODE_EDITING) {
    if (!app->loader.is_busy) app_follow_editor(app);
    app_restart(app);
  }
  app->ui = (Ui){.input.pointer = {window_pointer(app->window).x, window_pointer(app->window).y}};
  app->controls = (Controls){app->controls.showing, app->controls.look, .lends_mouse = next != MODE_PLAYING};
  controls_hold_mouse(&app->controls);
  (next == MODE_PLAYING ? SDL_StopTextInput : SDL_StartTextInput)();
}

bool app_offer_event(App *app, const SDL_Event *event, bool *is_last) {
  const SDL_Keysym key = event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym : (SDL_Keysym){};
  if (key.sym == SDLK_F1 || key.sym == SDLK_F2) {
    app_toggle_mode(app, key.sym == SDLK_F1 ? MODE_TUNING : MODE_EDITING);
    return false;
  }
  if (app->mode == MODE_PLAYING || event->type == SDL_QUIT || (key.sym == SDLK_q && key.mod & KMOD_CTRL))
    return true;
  *is_last = ui_input_take(&app->ui.input, event, window_scale(app->window));
  app->controls.is_blocked =
      app->ui.focus || app->ui.dragged || app->ui.input.pointer.x < TUNER_WIDTH * app->ui.unit;
  if (event->type == SDL_KEYDOWN) return app->mode == MODE_TUNING && !app->ui.focus;
  return app->mode == MODE_TUNING;
}

static Ui *begin_panels(App *app, const Sketch *sketch) {
  Ui *ui = &app->ui;
  ui->arena = sketch->arena;
  ui->canvas = sketch->canvas;
  ui->typeface = sketch->typeface;
  ui->unit = sketch->unit;
  ui->input.held = SDL_GetKeyboardState(nullptr);
  ui_begin_frame(ui);
  return ui;
}

static void draw_editor(App *app, SDL_Point size, double seconds) {
  const Sim *sim = app->play->sim;
  Preview preview;
  play_place_player(app->play, sim->player.head, editor_aim(app->editor));
  const Glance glance = {editor_vantage(app->editor, app->play), size.x, size.y, SHADING_FULL,
                         int_min(sim->settings.shot.bounces, 20) + 1};
  const Sketch sketch = screen_draw_view(&app->screen, app->play, glance, &preview);
  if (app->loader.is_busy) return; // it may be reading the level that a change would free
  if (editor_frame(app->editor, begin_panels(app, &sketch), app->play, &sketch,
                   lesser(seconds, LONGEST_FLIGHT)))
    app_redraw(app);
  ui_end_frame(&app->ui);
}

static const char *prompt_of(const App *app) {
  if (app->loader.is_busy) return "Loading…";
  if (app->was_left_unsaved) return "This level has unsaved changes from last time. F2 brings them back.";
  return app->mode == MODE_TUNING ? nullptr : controls_prompt(&app->controls, app->play);
}

void app_draw(App *app, double seconds) {
  const SDL_Point size = window_size(app->window);
  if (app->mode == MODE_EDITING) {
    draw_editor(app, size, seconds);
    return;
  }
  const Notices notices = {&app->tuning,   &app->level_problems,    &app->config_problems,
                           prompt_of(app), app->playlist.count > 1, app->mode == MODE_TUNING};
  app->controls.showing.covered =
      app->mode == MODE_TUNING ? lesser(TUNER_WIDTH * app->ui.unit / size.x, 0.6) : 0;
  const Sketch sketch =
      screen_draw_play(&app->screen, app->play, app->controls.showing, &notices, size.x, size.y);
  if (app->mode != MODE_TUNING) return;
  if (!app->controls.paused) scope_record(&app->tuner.scope, app->play, lesser(seconds, LONGEST_FLIGHT));
  if (tuner_frame(&app->tuner, begin_panels(app, &sketch), &app->tuning, app->level)) app_retune(app);
  ui_end_frame(&app->ui);
}
