#include "app/bindings.h"

// With Ctrl or Alt, these are the desktop's or the window's.
static bool is_shortcut(SDL_Keysym key) {
  return (key.mod & KMOD_ALT && key.sym == SDLK_TAB) || (key.mod & KMOD_CTRL && key.sym == SDLK_q);
}

Press press_of(const SDL_Event *event, Pad *pad) {
  if (event->type == SDL_KEYDOWN && !event->key.repeat && !is_shortcut(event->key.keysym))
    return (Press){.key = button_with_code((int)event->key.keysym.scancode)};
  if (event->type == SDL_MOUSEBUTTONDOWN) return (Press){.key = button_with_code(-event->button.button)};
  return (Press){.pad = pad_take(pad, event)};
}

bool press_means(Press press, const Settings *settings, Deed deed) {
  return (press.key && settings->keys[deed] == press.key) ||
         (press.pad && (int)deed < PAD_DEED_COUNT && settings->pad.buttons[deed] == press.pad);
}

bool deed_is_held(const Settings *settings, const Pad *pad, Deed deed, bool with_mouse) {
  const int code = button_code(settings->keys[deed]);
  return (code > 0 && SDL_GetKeyboardState(nullptr)[code]) ||
         (code < 0 && with_mouse && SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON(-code)) ||
         ((int)deed < PAD_DEED_COUNT && pad->is_down[settings->pad.buttons[deed]]);
}
