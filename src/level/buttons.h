// What a player can do with a button, and the names that buttons have in the settings.
#pragma once

typedef enum {
  DEED_FIRE,
  DEED_USE,
  DEED_JUMP,
  DEED_SINK,
  DEED_SWITCH,
  DEED_RERAIL,
  DEED_CAMERA,
  DEED_RESTART,
  DEED_TAKE_BACK,
  DEED_HINT,
  DEED_SLOWER,
  DEED_FASTER,
  DEED_FREEZE,
  DEED_STEP,
  DEED_FIRE_TOO, // this and the rest have no button on a controller
  DEED_USE_TOO,
  DEED_FORWARD,
  DEED_BACK,
  DEED_LEFT,
  DEED_RIGHT,
  DEED_AIM_UP,
  DEED_AIM_DOWN,
  DEED_AIM_LEFT,
  DEED_AIM_RIGHT,
  DEED_OVERLAY,
  DEED_RAW_AIM,
  DEED_KEEP,
  DEED_HELP,
  DEED_SCREENSHOT,
  DEED_FULL_SCREEN,
  DEED_COUNT
} Deed;

constexpr int PAD_DEED_COUNT = DEED_FIRE_TOO;

// A key is named for its place on a US keyboard, and its code is SDL's scancode. A mouse's button has its
// number negated. Esc, F1 and F2 are not here, as they always do the same.
// clang-format off
#define EACH_KEY(KEY, NAMED) \
  NAMED(NONE, "none", 0) NAMED(MOUSE_LEFT, "mouse-left", -1) NAMED(MOUSE_MIDDLE, "mouse-middle", -2) \
  NAMED(MOUSE_RIGHT, "mouse-right", -3) NAMED(MOUSE_4, "mouse-4", -4) NAMED(MOUSE_5, "mouse-5", -5) \
  KEY(A) KEY(B) KEY(C) KEY(D) KEY(E) KEY(F) KEY(G) KEY(H) KEY(I) KEY(J) KEY(K) KEY(L) KEY(M) KEY(N) KEY(O) KEY(P) \
  KEY(Q) KEY(R) KEY(S) KEY(T) KEY(U) KEY(V) KEY(W) KEY(X) KEY(Y) KEY(Z) \
  KEY(0) KEY(1) KEY(2) KEY(3) KEY(4) KEY(5) KEY(6) KEY(7) KEY(8) KEY(9) \
  KEY(F3) KEY(F4) KEY(F5) KEY(F6) KEY(F7) KEY(F8) KEY(F9) KEY(F10) KEY(F11) KEY(F12) \
  KEY(UP) KEY(DOWN) KEY(LEFT) KEY(RIGHT) KEY(SPACE) KEY(TAB) KEY(RETURN) KEY(BACKSPACE) KEY(CAPSLOCK) \
  KEY(LSHIFT) KEY(RSHIFT) KEY(LCTRL) KEY(RCTRL) KEY(LALT) KEY(RALT) \
  KEY(INSERT) KEY(DELETE) KEY(HOME) KEY(END) KEY(PAGEUP) KEY(PAGEDOWN) KEY(PRINTSCREEN) \
  KEY(MINUS) KEY(EQUALS) KEY(LEFTBRACKET) KEY(RIGHTBRACKET) KEY(BACKSLASH) KEY(SEMICOLON) KEY(APOSTROPHE) \
  KEY(GRAVE) KEY(COMMA) KEY(PERIOD) KEY(SLASH) KEY(NONUSBACKSLASH) \
  KEY(KP_0) KEY(KP_1) KEY(KP_2) KEY(KP_3) KEY(KP_4) KEY(KP_5) KEY(KP_6) KEY(KP_7) KEY(KP_8) KEY(KP_9) \
  KEY(KP_ENTER) KEY(KP_PLUS) KEY(KP_MINUS) KEY(KP_MULTIPLY) KEY(KP_DIVIDE) KEY(KP_PERIOD)

#define KEY_INDEX(key) BUTTON_##key,
#define NAMED_INDEX(key, name, code) BUTTON_##key,
// NOLINTNEXTLINE(misc-confusable-identifiers): a keyboard has both 0 and O
typedef enum { EACH_KEY(KEY_INDEX, NAMED_INDEX) BUTTON_COUNT } Button;

// In SDL's order, after the first.
typedef enum {
  PAD_NONE, PAD_A, PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_GUIDE, PAD_START, PAD_LEFT_STICK, PAD_RIGHT_STICK,
  PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER,
  PAD_COUNT
} PadButton;
// clang-format on

// Each ends with a null.
extern const char *const BUTTON_NAMES[], *const PAD_BUTTON_NAMES[];

int button_code(Button button);
Button button_with_code(int code);
