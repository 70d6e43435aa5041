// Panels of buttons, sliders and text fields. Each widget is one call a frame, which both draws it and says
// what was done to it. A widget is known from frame to frame by its place.
#pragma once

#include "ui/input.h"
#include "ui/text.h"

constexpr int UI_LONGEST_FIELD = 4096;

// In units: within a panel's edge, between widgets, and the usual height of a row.
constexpr double UI_PADDING = 8;
constexpr double UI_GAP = 3;
constexpr double UI_ROW = 21;

constexpr Color UI_INK = 0xf6f1e7;
constexpr Color UI_SHADE = 0x0e1220;
constexpr Color UI_DIM = 0x8fa3b8;
constexpr Color UI_ACCENT = 0x7fe7ff;
constexpr Color UI_NOTICE = 0xffb627;
constexpr Color UI_ERROR = 0xff8896;

// It starts zeroed, and the first four are set for each frame.
typedef struct {
  Arena *arena;
  Picture *canvas;
  Typeface *typeface;
  double unit; // the size of a pixel in a window 720 high

  UiInput input;
  bool is_over_panel;           // the pointer, among the panels so far in this frame
  const char *tip;              // about what it is over
  int dragged, focus;           // widgets, or 0
  bool had_focus;               // some field had it as this frame began
  bool saw_focus;               // and that field has been drawn, and keeps it
  char field[UI_LONGEST_FIELD]; // the text that is being typed
  int caret;                    // in bytes
  bool is_all_selected;
} Ui;

// In pixels. One with no height is out of sight, and its widget does nothing.
typedef struct {
  double x, y, width, height;
} Area;

// Hands out rows from the top down.
typedef struct {
  Area area;
  double y;
  int *scrolled, rows; // the rows that are above its top, and those asked for so far
} Column;

void ui_begin_frame(Ui *ui);
void ui_end_frame(Ui *ui);

// Whether keys and clicks belong to a text field in this frame.
static inline bool ui_is_typing(const Ui *ui) { return ui->focus || ui->had_focus; }

// `scrolled` is kept by the caller, and may be null for a panel that does not scroll.
Column ui_panel(Ui *ui, Area area, int *scrolled);
// Heights and widths are in units.
Area ui_row(const Ui *ui, Column *column, double height);
// Only for one that scrolls: takes the wheel, and draws the scroll bar.
void ui_end_panel(Ui *ui, const Column *column);
// Takes a part off one side of a row: the left, or with a negative width the right.
Area ui_cut(const Ui *ui, Area *row, double width);

bool ui_is_over(const Ui *ui, Area area);
void ui_tip(Ui *ui, Area area, const char *text);
void ui_label(const Ui *ui, Area area, const char *text, Color color);
// In as many lines as it takes.
void ui_paragraph(const Ui *ui, Column *column, const char *text, Color color);
// The dark ground of a field or a plot.
void ui_well(const Ui *ui, Area area);
bool ui_button(Ui *ui, Area area, const char *text, bool is_on);
// From 0 to 1. Returns whether it is being moved.
bool ui_slider(Ui *ui, Area area, double *share);

// text_field.c. Returns what was typed, once that is entered and if it differs; or else null.
const char *ui_field(Ui *ui, Area area, const char *text, Color color);

static inline int ui_name_of(Area area) { return 1 + (int)area.x * PICTURE_LARGEST_SIDE + (int)area.y; }
static inline int ui_text_size(const Ui *ui) { return (int)(13 * ui->unit + 0.5); }
