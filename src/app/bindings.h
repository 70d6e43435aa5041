// From the keys and buttons that are pressed, through the player's settings, to deeds.
#pragma once

#include "app/pad.h"
#include "level/settings.h"

// At most one of the two.
typedef struct {
  Button key;
  PadButton pad;
} Press;

// Keys count by their place on the keyboard, whatever its layout. One that repeats presses nothing.
Press press_of(const SDL_Event *event, Pad *pad);

bool press_means(Press press, const Settings *settings, Deed deed);
// `with_mouse` is false while the mouse's buttons belong to a panel.
bool deed_is_held(const Settings *settings, const Pad *pad, Deed deed, bool with_mouse);
