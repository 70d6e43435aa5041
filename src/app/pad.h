// The game controller: whichever was last used, of all that are plugged in. A zeroed pad has none.
#pragma once

#include <SDL.h>

#include "level/buttons.h"

typedef struct {
  SDL_GameController *controller;
  bool is_down[PAD_COUNT];
  SDL_Keycode nudge; // the arrow that the stick or the cross holds, for a menu
  double nudge_due;  // when it next repeats
} Pad;

typedef enum { STICK_LEFT, STICK_RIGHT } Stick;

// Right and down, with a length of at most 1.
typedef struct {
  double x, y;
} Tilt;

// Follows plugging and unplugging. Returns the button that the event presses, if any.
PadButton pad_take(Pad *pad, const SDL_Event *event);

// It grows from nothing at the edge of the dead zone, which is round.
Tilt pad_tilt(const Pad *pad, Stick stick, double dead_zone);

// The arrow key that a menu is to take now, if any.
SDL_Keycode pad_nudge(Pad *pad);

// From 0 to 1.
void pad_rumble(const Pad *pad, double strength);
