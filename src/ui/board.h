// One page of a menu: items that the pointer, the arrow keys and Enter all reach. Like a widget, each item is
// one call a frame. Those that do not fit scroll into view as they get the focus.
#pragma once

#include "base/array.h"
#include "ui/widgets.h"

// What lasts from frame to frame. A zeroed one has the focus on the first item.
typedef struct {
  int focus;
  double scroll; // in pixels
  double height; // of all that was on it in the last frame
  Spot pointer;
  bool is_dragging, has_begun;
} Bookmark;

// Areas on it count from the top left of the part that is in view.
typedef struct {
  Ui *ui;
  Bookmark *bookmark;
  Picture canvas;
  Spot pointer;
  bool pointer_moved;
  double y;
  ARRAY(Area) items;
} Board;

static inline bool board_key_chooses(SDL_Keycode key) {
  return key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE;
}
static inline bool board_key_moves(SDL_Keycode key) {
  return key == SDLK_UP || key == SDLK_DOWN || key == SDLK_LEFT || key == SDLK_RIGHT;
}

Board board_begin(Ui *ui, Bookmark *bookmark, Area frame);
void board_end(Board *board);

// Heights and text sizes are in units.
Area board_row(Board *board, double height);
// `place` is 0 for the left of the area, and 1 for its right.
void board_label(Board *board, Area area, double place, const char *text, double size, Color color);
// In as many lines as it takes.
void board_text(Board *board, const char *text, double size, Color color);

typedef struct {
  bool has_focus, is_chosen;
} ItemState;

// Draws only its background.
ItemState board_item(Board *board, Area area);

// `note` stands at its right, and may be null.
bool board_button(Board *board, const char *text, const char *note);
// Returns 1 for the next value, −1 for the one before, or 0.
int board_choice(Board *board, const char *text, const char *value);
// From 0 to 1; a key moves it by `step`. Returns whether it was moved.
bool board_slider(Board *board, const char *text, const char *value, double *share, double step);
