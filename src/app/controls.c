#include "app/controls.h"

// Degrees that a rider's view tips for a car that points straight up.
constexpr double FOLLOWED_CLIMB = 55.0;

static bool looks_around(const Controls *controls) {
  return controls->showing.camera == CAMERA_FIRST_PERSON && !controls->mouse_freed && !controls->lends_mouse;
}

// The first motion after the pointer is freed counts from a place where it never was.
static bool drags_view(const Controls *controls, const SDL_MouseMotionEvent *motion) {
  return controls->lends_mouse && controls->pointer_moved && controls->showing.camera == CAMERA_FIRST_PERSON &&
         motion->state & SDL_BUTTON_RMASK;
}

void controls_hold_mouse(const Controls *controls) {
  SDL_SetRelativeMouseMode(looks_around(controls) ? SDL_TRUE : SDL_FALSE);
}

static void turn(Controls *controls, const SDL_MouseMotionEvent *motion, const Settings *settings) {
  const double rate = settings->mouse.sensitivity;
  controls->look = camera_turned(controls->look, motion->xrel * rate,
                                 motion->yrel * (settings->mouse.invert ? -rate : rate));
}

static void free_mouse(Controls *controls, bool freed) {
  controls->mouse_freed = freed;
  controls->paused &= freed;
  controls_hold_mouse(controls);
}

// Keys are bound by their place on the keyboard, whatever its layout.
static Command press_key(Controls *controls, SDL_Keysym key) {
  Showing *showing = &controls->showing;
  switch (key.scancode) {
  case SDL_SCANCODE_R: return COMMAND_RESTART;
  case SDL_SCANCODE_RETURN: return COMMAND_CONTINUE;
  case SDL_SCANCODE_N: return COMMAND_NEXT;
  case SDL_SCANCODE_P: return COMMAND_PREVIOUS;
  case SDL_SCANCODE_SPACE: controls->jump = true; break;
  case SDL_SCANCODE_E: controls->use = true; break;
  case SDL_SCANCODE_Q: controls->throw_switch = true; break;
  case SDL_SCANCODE_G: controls->rerail = true; break;
  case SDL_SCANCODE_X: showing->raw_aim = !showing->raw_aim; break;
  case SDL_SCANCODE_O: showing->overlay = (showing->overlay + 1) % OVERLAY_COUNT; break;
  case SDL_SCANCODE_ESCAPE:
    controls->paused = !controls->paused;
    free_mouse(controls, controls->paused);
    break;
  case SDL_SCANCODE_TAB:
    if (key.mod & KMOD_ALT) break;
    showing->camera = showing->camera == CAMERA_TOP ? CAMERA_FIRST_PERSON : CAMERA_TOP;
    controls->pointer_moved = false;
    free_mouse(controls, false);
    break;
  default: break;
  }
  return key.sym == SDLK_q && key.mod & KMOD_CTRL ? COMMAND_QUIT : COMMAND_NONE;
}

// The click that takes the mouse back, or ends a pause, does not fire.
static void press_button(Controls *controls, Uint8 button) {
  if (controls->is_blocked) return;
  if (controls->paused || (controls->showing.camera == CAMERA_FIRST_PERSON && controls->mouse_freed))
    free_mouse(controls, false);
  else if (button == SDL_BUTTON_LEFT) controls->shots++;
  else if (button == SDL_BUTTON_RIGHT) controls->use |= !controls->lends_mouse;
}

Command controls_handle(Controls *controls, const SDL_Event *event, const Settings *settings) {
  if (event->type == SDL_QUIT) return COMMAND_QUIT;
  if (event->type == SDL_KEYDOWN && !event->key.repeat) return press_key(controls, event->key.keysym);
  if (event->type == SDL_MOUSEBUTTONDOWN) press_button(controls, event->button.button);
  if (event->type == SDL_MOUSEMOTION && (looks_around(controls) || drags_view(controls, &event->motion)))
    turn(controls, &event->motion, settings);
  if (event->type == SDL_MOUSEMOTION) controls->pointer_moved = true;
  if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
    free_mouse(controls, true);
  return COMMAND_NONE;
}

void controls_follow_pointer(Controls *controls, SDL_Point pointer, const View *view, const Play *play) {
  if (controls->paused || controls->is_blocked || controls->showing.camera != CAMERA_TOP ||
      !controls->pointer_moved || !view_is_parallel(view))
    return;
  controls->look = aim_across_table(&play->sim->settings, play->sim->player.head,
                                    view_ray(view, pointer.x + 0.5, pointer.y + 0.5).point, controls->look);
}

static double held(const Uint8 *keys, SDL_Scancode key, SDL_Scancode other) { return keys[key] || keys[other]; }

Input controls_input(Controls *controls, const Level *level) {
  static const Uint8 NO_KEYS[SDL_NUM_SCANCODES];
  const Uint8 *keys = controls->is_blocked ? NO_KEYS : SDL_GetKeyboardState(nullptr);
  Vec3 forward = level->player->fly ? controls->look : vec3_unit_or(vec3_flat(controls->look), VEC3_ZERO);
  if (controls->showing.camera == CAMERA_TOP) forward = vec3(0, 0, -1);
  double ahead = held(keys, SDL_SCANCODE_W, SDL_SCANCODE_UP) - held(keys, SDL_SCANCODE_S, SDL_SCANCODE_DOWN);
  Vec3 move = vec3_scale(forward, ahead);
  move = vec3_along(move, vec3_side(forward),
                    held(keys, SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) -
                        held(keys, SDL_SCANCODE_A, SDL_SCANCODE_LEFT));
  move.y += keys[SDL_SCANCODE_SPACE] - keys[SDL_SCANCODE_C];
  bool use = controls->use || keys[SDL_SCANCODE_E] ||
             (!controls->lends_mouse && SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON_RMASK);
  Input input = {move,
                 controls->look,
                 controls->jump,
                 controls->shots > 0,
                 .throttle = ahead,
                 .brake = keys[SDL_SCANCODE_SPACE],
                 .throw_switch = controls->throw_switch,
                 .rerail = controls->rerail,
                 .use = use};
  controls->shots -= input.fire;
  controls->jump = controls->use = controls->throw_switch = controls->rerail = false;
  return input;
}

void controls_turn_with_train(Controls *controls, const Play *play) {
  const Sim *sim = play->sim;
  Vec3 was = controls->cab_side;
  double old_climb = controls->cab_climb;
  controls->cab_side = VEC3_ZERO;
  if (sim->player.train == NO_TRAIN) return;
  Pose cab = play_pose_of(play, course_cab(&sim->course, sim->player.train));
  // Unlike its heading, neither of these flips over in a loop.
  Vec3 side = controls->cab_side = vec3_unit_or(vec3_flat(cab.rotation.x), was);
  controls->cab_climb = FOLLOWED_CLIMB * cab.rotation.z.y;
  double degrees = degrees_of(atan2(vec3_cross(was, side).y, vec3_dot(was, side)));
  if (vec3_is_zero(was) || fabs(degrees) > 30) return;
  Rotation turn = rotation_about(VEC3_UP, degrees), tip = rotation_about(side, old_climb - controls->cab_climb);
  controls->look = rotation_apply(&tip, rotation_apply(&turn, controls->look));
}

const char *controls_prompt(const Controls *controls, const Play *play) {
  if (controls->paused) return "Paused. Click or press Esc to play on, or Ctrl+Q to quit.";
  if (play->sim->player.train != NO_TRAIN && !controls->mouse_freed)
    return "Click fire  ·  W / S throttle  ·  Space brake  ·  Q switch ahead  ·  E step off  ·  Tab camera  ·  "
           "R restart  ·  N / P level";
  if (controls->showing.camera == CAMERA_TOP)
    return "Click fire  ·  WASD move  ·  E use  ·  Tab camera  ·  R restart  ·  N / P level  ·  O overlay  ·  "
           "F1 tune  ·  F2 edit";
  if (controls->mouse_freed) return "The mouse is free. Click to play on, or Ctrl+Q to quit.";
  return "Click fire  ·  WASD move  ·  Space jump  ·  E use  ·  Tab camera  ·  R restart  ·  N / P level  ·  O "
         "overlay  ·  F1 tune  ·  F2 edit  ·  Esc pause";
}
