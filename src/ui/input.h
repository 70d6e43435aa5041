// What the mouse and keyboard have done since the last frame, for widgets and the editor.
#pragma once

#include <SDL_events.h>

#include "ui/canvas.h"

typedef struct {
  Spot pointer; // in pixels
  Spot moved;   // with the right or middle button down
  bool is_down, is_right_down;
  Uint16 modifiers;
  const Uint8 *held; // by scancode; may be null

  // At most one of these in a frame, so that their order is never in doubt.
  int clicks; // of the left button as it goes down: 2 for a double click
  SDL_Keycode key;
  char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];

  int wheel;
} UiInput;

// `scale` is the pixels in one of the window's units. Returns whether further events must wait for the next
// frame.
bool ui_input_take(UiInput *input, const SDL_Event *event, double scale);
void ui_input_end_frame(UiInput *input);

static inline bool ui_input_has_control(const UiInput *input) {
  return input->modifiers & (KMOD_CTRL | KMOD_GUI);
}
static inline bool ui_input_has_shift(const UiInput *input) { return input->modifiers & KMOD_SHIFT; }
