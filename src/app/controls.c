#include "app/controls.h"

// Degrees that a rider's view tips for a car that points straight up.
constexpr double FOLLOWED_CLIMB = 55.0;

// An aiming key starts slowly, so that a tap is under a degree. In degrees a second.
constexpr double SLOWEST_KEY_TURN = 7;
constexpr double FASTEST_KEY_TURN = 100;
constexpr double KEY_TURN_SECONDS = 0.9;

void controls_press(Controls *controls, Press press, const Settings *settings) {
  if (controls->lends_mouse && press.key == BUTTON_MOUSE_RIGHT) return;
  controls->shots += press_means(press, settings, DEED_FIRE) || press_means(press, settings, DEED_FIRE_TOO);
  controls->use |= press_means(press, settings, DEED_USE) || press_means(press, settings, DEED_USE_TOO);
  controls->jump |= press_means(press, settings, DEED_JUMP);
  controls->throw_switch |= press_means(press, settings, DEED_SWITCH);
  controls->rerail |= press_means(press, settings, DEED_RERAIL);
}

// The first motion after the pointer is freed counts from a place where it never was.
void controls_move_mouse(Controls *controls, const SDL_MouseMotionEvent *motion, const Settings *settings) {
  const double rate = settings->mouse.sensitivity;
  const bool drags = controls->lends_mouse && controls->pointer_aims && motion->state & SDL_BUTTON_RMASK;
  if (!controls->from_above && (drags || SDL_GetRelativeMouseMode()))
    controls->look = camera_turned(controls->look, motion->xrel * rate,
                                   motion->yrel * (settings->mouse.invert ? -rate : rate));
  controls->pointer_aims = true;
}

static bool is_held(const Controls *controls, const Pad *pad, const Settings *settings, Deed deed) {
  return !controls->is_blocked && deed_is_held(settings, pad, deed, !controls->lends_mouse);
}

static double held_way(const Controls *controls, const Pad *pad, const Settings *settings, Deed more,
                       Deed less) {
  return is_held(controls, pad, settings, more) - is_held(controls, pad, settings, less);
}

// The stick's rate goes as the square of its tilt, which leaves most of its travel for fine aim.
void controls_turn(Controls *controls, const Pad *pad, const Settings *settings, double seconds) {
  const Tilt keys = {held_way(controls, pad, settings, DEED_AIM_RIGHT, DEED_AIM_LEFT),
                     held_way(controls, pad, settings, DEED_AIM_DOWN, DEED_AIM_UP)},
             stick = pad_tilt(pad, STICK_RIGHT, settings->pad.dead_zone);
  controls->aiming_time = keys.x != 0 || keys.y != 0 ? controls->aiming_time + seconds : 0;
  const double warmth = lesser(controls->aiming_time / KEY_TURN_SECONDS, 1),
               key_rate = SLOWEST_KEY_TURN + (FASTEST_KEY_TURN - SLOWEST_KEY_TURN) * warmth * warmth,
               stick_rate = settings->pad.sensitivity * hypot(stick.x, stick.y),
               right = keys.x * key_rate + stick.x * stick_rate,
               down = controls->from_above
                          ? 0
                          : keys.y * key_rate + stick.y * (settings->pad.invert ? -stick_rate : stick_rate);
  if (right == 0 && down == 0) return;
  controls->pointer_aims = false;
  controls->look = camera_turned(controls->look, right * seconds, down * seconds);
}

void controls_follow_pointer(Controls *controls, SDL_Point pointer, const View *view, const Play *play) {
  if (!controls->from_above || !controls->pointer_aims || !view_is_parallel(view)) return;
  controls->look = aim_across_table(&play->sim->settings, play->sim->player.head,
                                    view_ray(view, pointer.x + 0.5, pointer.y + 0.5).point, controls->look);
}

Input controls_input(Controls *controls, const Pad *pad, const Settings *settings, bool flies) {
  const Vec3 forward = controls->from_above ? vec3(0, 0, -1)
                       : flies              ? controls->look
                                            : vec3_unit_or(vec3_flat(controls->look), VEC3_ZERO);
  const Tilt stick = pad_tilt(pad, STICK_LEFT, settings->pad.dead_zone);
  const double ahead = clamp(held_way(controls, pad, settings, DEED_FORWARD, DEED_BACK) - stick.y, -1, 1),
               aside = clamp(held_way(controls, pad, settings, DEED_RIGHT, DEED_LEFT) + stick.x, -1, 1);
  Vec3 move = vec3_along(vec3_scale(forward, ahead), vec3_side(forward), aside);
  move.y += held_way(controls, pad, settings, DEED_JUMP, DEED_SINK);
  const Input input = {move,
                       controls->look,
                       controls->jump,
                       controls->shots > 0,
                       .throttle = ahead,
                       .brake = is_held(controls, pad, settings, DEED_JUMP),
                       .throw_switch = controls->throw_switch,
                       .rerail = controls->rerail,
                       .use = controls->use || is_held(controls, pad, settings, DEED_USE) ||
                              is_held(controls, pad, settings, DEED_USE_TOO)};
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
  controls->cab_climb = sim->settings.access.reduced_motion ? 0 : FOLLOWED_CLIMB * cab.rotation.z.y;
  double degrees = degrees_of(atan2(vec3_cross(was, side).y, vec3_dot(was, side)));
  if (vec3_is_zero(was) || fabs(degrees) > 30) return;
  Rotation turn = rotation_about(VEC3_UP, degrees), tip = rotation_about(side, old_climb - controls->cab_climb);
  controls->look = rotation_apply(&tip, rotation_apply(&turn, controls->look));
}
