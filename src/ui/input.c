#include "ui/input.h"

static void take_motion(UiInput *input, Spot to) {
  if (input->is_right_down)
    input->moved = (Spot){input->moved.x + to.x - input->pointer.x, input->moved.y + to.y - input->pointer.y};
  input->pointer = to;
}

static void take_button(UiInput *input, const SDL_MouseButtonEvent *button, double scale) {
  const bool is_down = button->state == SDL_PRESSED;
  input->pointer = (Spot){button->x * scale, button->y * scale};
  if (button->button != SDL_BUTTON_LEFT) {
    input->is_right_down = is_down;
    return;
  }
  input->is_down = is_down;
  input->clicks = is_down ? button->clicks : 0;
}

bool ui_input_take(UiInput *input, const SDL_Event *event, double scale) {
  switch (event->type) {
  case SDL_MOUSEMOTION:
    take_motion(input, (Spot){event->motion.x * scale, event->motion.y * scale});
    return false;
  case SDL_MOUSEWHEEL: input->wheel += event->wheel.y; return false;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP: take_button(input, &event->button, scale); return true;
  case SDL_KEYUP: input->modifiers = event->key.keysym.mod; return false;
  case SDL_KEYDOWN:
    input->modifiers = event->key.keysym.mod;
    input->key = event->key.keysym.sym;
    return true;
  case SDL_TEXTINPUT: SDL_strlcpy(input->text, event->text.text, sizeof input->text); return true;
  default: return false;
  }
}

void ui_input_end_frame(UiInput *input) {
  *input = (UiInput){input->pointer, .is_down = input->is_down, .is_right_down = input->is_right_down,
                     .modifiers = input->modifiers};
}
