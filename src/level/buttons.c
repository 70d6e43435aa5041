#include "level/buttons.h"

#include <SDL_scancode.h>

#define KEY_NAME_OF(key) #key,
#define NAMED_NAME(key, name, code) name,
const char *const BUTTON_NAMES[] = {EACH_KEY(KEY_NAME_OF, NAMED_NAME) nullptr};

const char *const PAD_BUTTON_NAMES[] = {"none",  "A",          "B",           "X",  "Y",    "back", "guide",
                                        "start", "left-stick", "right-stick", "LB", "RB",   "up",   "down",
                                        "left",  "right",      "LT",          "RT", nullptr};

#define KEY_CODE(key) SDL_SCANCODE_##key,
#define NAMED_CODE(key, name, code) code,
static const int CODES[] = {EACH_KEY(KEY_CODE, NAMED_CODE)};

int button_code(Button button) { return CODES[button]; }

Button button_with_code(int code) {
  for (Button button = 0; button < BUTTON_COUNT; button++)
    if (CODES[button] == code) return button;
  return BUTTON_NONE;
}
