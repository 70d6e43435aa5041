#include "app/pad.h"

#include "base/clock.h"
#include "base/maths.h"

constexpr int RUMBLE_MS = 70;
constexpr double FIRST_REPEAT = 0.4;
constexpr double NEXT_REPEAT = 0.1;

// A trigger comes up at less than it goes down, so that it does not chatter.
constexpr int TRIGGER_DOWN = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int TRIGGER_UP = SDL_JOYSTICK_AXIS_MAX / 3;

static PadButton set_button(Pad *pad, PadButton button, bool is_down) {
  const bool was_down = pad->is_down[button];
  pad->is_down[button] = is_down;
  return is_down && !was_down ? button : PAD_NONE;
}

static void pick_up(Pad *pad, SDL_GameController *controller) {
  if (controller && controller != pad->controller) *pad = (Pad){.controller = controller};
}

static PadButton take_axis(Pad *pad, const SDL_ControllerAxisEvent *axis) {
  SDL_GameController *controller = SDL_GameControllerFromInstanceID(axis->which);
  if (abs(axis->value) > TRIGGER_DOWN) pick_up(pad, controller);
  if (controller != pad->controller || axis->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return PAD_NONE;
  const PadButton button = axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
  return set_button(pad, button, axis->value > (pad->is_down[button] ? TRIGGER_UP : TRIGGER_DOWN));
}

// SDL_Quit closes those that are still open.
PadButton pad_take(Pad *pad, const SDL_Event *event) {
  switch (event->type) {
  case SDL_CONTROLLERDEVICEADDED: pick_up(pad, SDL_GameControllerOpen(event->cdevice.which)); return PAD_NONE;
  case SDL_CONTROLLERDEVICEREMOVED: {
    SDL_GameController *gone = SDL_GameControllerFromInstanceID(event->cdevice.which);
    if (gone == pad->controller) *pad = (Pad){};
    if (gone) SDL_GameControllerClose(gone);
    return PAD_NONE;
  }
  case SDL_CONTROLLERAXISMOTION: return take_axis(pad, &event->caxis);
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    pick_up(pad, SDL_GameControllerFromInstanceID(event->cbutton.which));
    return event->cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT
               ? PAD_NONE
               : set_button(pad, (PadButton)(PAD_A + event->cbutton.button),
                            event->cbutton.state == SDL_PRESSED);
  default: return PAD_NONE;
  }
}

Tilt pad_tilt(const Pad *pad, Stick stick, double dead_zone) {
  if (!pad->controller) return (Tilt){};
  const double x = SDL_GameControllerGetAxis(pad->controller, stick == STICK_LEFT ? SDL_CONTROLLER_AXIS_LEFTX
                                                                                  : SDL_CONTROLLER_AXIS_RIGHTX),
               y = SDL_GameControllerGetAxis(pad->controller, stick == STICK_LEFT ? SDL_CONTROLLER_AXIS_LEFTY
                                                                                  : SDL_CONTROLLER_AXIS_RIGHTY),
               length = hypot(x, y),
               share = clamp((length / SDL_JOYSTICK_AXIS_MAX - dead_zone) / (1 - dead_zone), 0, 1);
  return share > 0 ? (Tilt){x / length * share, y / length * share} : (Tilt){};
}

static SDL_Keycode held_arrow(const Pad *pad) {
  Tilt way = pad_tilt(pad, STICK_LEFT, 0.55);
  way.x += pad->is_down[PAD_RIGHT] - pad->is_down[PAD_LEFT];
  way.y += pad->is_down[PAD_DOWN] - pad->is_down[PAD_UP];
  if (fabs(way.x) > fabs(way.y)) return way.x > 0 ? SDLK_RIGHT : SDLK_LEFT;
  return way.y > 0 ? SDLK_DOWN : way.y < 0 ? SDLK_UP : SDLK_UNKNOWN;
}

SDL_Keycode pad_nudge(Pad *pad) {
  const SDL_Keycode held = held_arrow(pad);
  const double now = clock_seconds();
  if (held == pad->nudge && now < pad->nudge_due) return SDLK_UNKNOWN;
  pad->nudge_due = now + (held == pad->nudge ? NEXT_REPEAT : FIRST_REPEAT);
  return pad->nudge = held;
}

void pad_rumble(const Pad *pad, double strength) {
  if (pad->controller && strength > 0)
    SDL_GameControllerRumble(pad->controller, (Uint16)(strength * UINT16_MAX),
                             (Uint16)(strength * UINT16_MAX / 2), RUMBLE_MS);
}
