// Who gets each event: a waiting binding, a menu, a panel, a viewing, or the level in play.
#include "app/state.h"

typedef struct {
  Deed deed;
  CommandKind command;
} Shortcut;

static const Shortcut SHORTCUTS[] = {{DEED_RESTART, COMMAND_RESTART},
                                     {DEED_TAKE_BACK, COMMAND_TAKE_BACK},
                                     {DEED_HINT, COMMAND_HINT},
                                     {DEED_KEEP, COMMAND_KEEP},
                                     {DEED_HELP, COMMAND_HELP},
                                     {DEED_SCREENSHOT, COMMAND_SCREENSHOT},
                                     {DEED_FULL_SCREEN, COMMAND_FULL_SCREEN}};

void app_fit_controls(App *app) {
  Controls *controls = &app->controls;
  const bool is_viewing = app_is_viewing(app);
  controls->from_above = is_viewing ? app->viewing.seat != SEAT_FREE : app->showing.camera == CAMERA_TOP;
  controls->lends_mouse = app->mode == MODE_EDITING || app_shows_panel(app);
  controls->is_blocked = app->ui.focus;
  const bool holds = !controls->from_above && !controls->lends_mouse && !app->is_away && !app_page(app);
  if (holds == (bool)SDL_GetRelativeMouseMode()) return;
  SDL_SetRelativeMouseMode(holds ? SDL_TRUE : SDL_FALSE);
  controls->pointer_aims = false;
}

static bool is_over_panel(const App *app) {
  return app_shows_panel(app) &&
         (app->ui.focus || app->ui.dragged ||
          app->ui.input.pointer.x < (app_shows_lab(app) ? LAB_WIDTH : TUNER_WIDTH) * app->ui.unit);
}

static void obey_shortcuts(App *app, Press press) {
  for (int i = 0; i < COUNT_OF(SHORTCUTS); i++)
    if (press_means(press, app_settings(app), SHORTCUTS[i].deed))
      app_obey(app, (Command){.kind = SHORTCUTS[i].command});
}

static void change_view(App *app, Press press) {
  const Settings *settings = app_settings(app);
  Showing *showing = &app->showing;
  showing->raw_aim ^= press_means(press, settings, DEED_RAW_AIM);
  showing->overlay = (showing->overlay + press_means(press, settings, DEED_OVERLAY)) % OVERLAY_COUNT;
  for (Deed deed = DEED_SLOWER; deed <= DEED_STEP && (app_is_viewing(app) || app->level->exhibit); deed++)
    if (press_means(press, settings, deed)) pace_obey(&app->pace, deed);
  if (!press_means(press, settings, DEED_CAMERA)) return;
  app->controls.pointer_aims = false;
  if (!app_is_viewing(app)) {
    showing->camera = showing->camera == CAMERA_TOP ? CAMERA_FIRST_PERSON : CAMERA_TOP;
    return;
  }
  viewing_next_seat(&app->viewing);
  app->controls.look = app->viewing.look;
}

static bool is_key(const SDL_Event *event, SDL_Keycode key) {
  return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.sym == key;
}

// The press that ends an absence does nothing else.
static void give_to_game(App *app, const SDL_Event *event, Press press) {
  const bool is_pressed = press.key || press.pad, is_mouse = button_code(press.key) < 0;
  if (event->type == SDL_MOUSEMOTION && !app->is_away)
    controls_move_mouse(&app->controls, &event->motion, app_settings(app));
  if (app->ui.focus || (is_mouse && is_over_panel(app))) return;
  if (is_key(event, SDLK_ESCAPE) || press.pad == PAD_START) {
    app_obey(app, (Command){.kind = COMMAND_PAUSE});
  } else if (is_pressed && !app->is_away) {
    change_view(app, press);
    if (!app_is_viewing(app)) controls_press(&app->controls, press, app_settings(app));
    obey_shortcuts(app, press);
  }
}

// Returns whether further events must wait for the next frame.
static bool give_to_menu(App *app, const SDL_Event *event, Press press) {
  UiInput *input = &app->ui.input;
  if (app->menus.binding && (press.key || press.pad || is_key(event, SDLK_ESCAPE))) {
    app_obey(app, menus_bind(&app->menus, press.key, press.pad));
    return true;
  }
  const bool repeats = event->type == SDL_KEYDOWN && event->key.repeat;
  if (repeats && (app->menus.binding || !board_key_moves(event->key.keysym.sym))) return false;
  const bool is_last = ui_input_take(input, event, window_scale(app->window));
  if (press.pad == PAD_A) input->key = SDLK_RETURN;
  else if (press.pad == PAD_B || press.pad == PAD_START) input->key = SDLK_ESCAPE;
  else if (press.pad >= PAD_UP && press.pad <= PAD_RIGHT)
    input->key = app->menus.binding ? SDLK_UNKNOWN : pad_nudge(&app->pad);
  else if (press.pad ||
           (button_code(press.key) > 0 && !board_key_chooses(input->key) && !board_key_moves(input->key)))
    obey_shortcuts(app, press);
  return is_last || press.pad;
}

// A level waits for a press, as the player's hands may not be ready.
static void follow_focus(App *app, Uint8 change) {
  if (change == SDL_WINDOWEVENT_FOCUS_LOST) app->is_away = true;
  if (change == SDL_WINDOWEVENT_FOCUS_GAINED && app_page(app)) app->is_away = false;
}

// Returns whether that was all there is to it.
static bool give_to_window(App *app, const SDL_Event *event) {
  if (event->type == SDL_QUIT || (is_key(event, SDLK_q) && event->key.keysym.mod & KMOD_CTRL))
    app->is_quitting = true;
  else if (is_key(event, SDLK_F1)) app_toggle_mode(app, MODE_TUNING);
  else if (is_key(event, SDLK_F2)) app_toggle_mode(app, MODE_EDITING);
  else if (event->type == SDL_WINDOWEVENT) follow_focus(app, event->window.event);
  else if (event->type != SDL_DROPFILE) return false;
  else {
    app_open(app, event->drop.file, true);
    SDL_free(event->drop.file);
  }
  return true;
}

// Returns whether further events must wait for the next frame.
static bool route(App *app, const SDL_Event *event) {
  const Press press = press_of(event, &app->pad);
  if (press.key || press.pad) app->uses_pad = press.pad;
  if (event->type == SDL_CONTROLLERDEVICEREMOVED && !app->pad.controller && app->uses_pad) app->is_away = true;
  if (give_to_window(app, event)) return app->is_quitting;
  const bool was_for_panel = app->mode == MODE_EDITING || app_shows_panel(app);
  bool is_last = false;
  if (app_page(app)) {
    is_last = give_to_menu(app, event, press);
  } else {
    if (app->mode != MODE_EDITING) give_to_game(app, event, press);
    is_last = ui_input_take(&app->ui.input, event, window_scale(app->window));
    if (!was_for_panel || app_page(app)) {
      ui_input_end_frame(&app->ui.input);
      is_last = false;
    }
  }
  app->is_away &= !press.key && !press.pad && !is_key(event, SDLK_ESCAPE);
  return is_last;
}

// A stick that rests a little off centre sends events for ever, which must not keep the game awake.
static bool is_news(const SDL_Event *event) {
  if (event->type == SDL_CONTROLLERAXISMOTION) return abs(event->caxis.value) > SDL_JOYSTICK_AXIS_MAX / 8;
  return event->type < SDL_JOYAXISMOTION || event->type >= SDL_CONTROLLERAXISMOTION;
}

void app_handle_events(App *app) {
  bool is_last = app->mode == MODE_EDITING && app->loader.is_busy;
  for (SDL_Event event; !is_last && SDL_PollEvent(&event);) {
    if (is_news(&event)) app_redraw(app);
    is_last = route(app, &event);
    app_fit_controls(app);
  }
  const SDL_Keycode nudge = is_last ? SDLK_UNKNOWN : pad_nudge(&app->pad);
  if (nudge && app_page(app) && !app->menus.binding) {
    app->ui.input.key = nudge;
    app_redraw(app);
  }
  if (app_is_running(app) && !app_page(app) && !app_is_viewing(app) && !is_over_panel(app))
    controls_follow_pointer(&app->controls, window_pointer(app->window), &app->screen.view, app_play(app));
}
