// A line of text that can be typed in.
#include <SDL_clipboard.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/widgets.h"

// Only so many characters before the caret are laid out, as no field is wider.
constexpr int SHOWN_BEFORE_CARET = 80;

static int caret_moved(const Ui *ui, int characters) {
  return (int)(text_skip(ui->field, text_characters(ui->field, ui->field + ui->caret) + characters) -
               ui->field);
}

// The text between the caret and `other` goes; or all of it, if it is selected.
static void replace(Ui *ui, int other, const char *with) {
  const size_t length = strlen(ui->field), added = strcspn(with, "\r\n");
  const size_t from = ui->is_all_selected ? 0 : (size_t)int_min(ui->caret, other),
               to = ui->is_all_selected ? length : (size_t)int_max(ui->caret, other);
  if (length - (to - from) + added >= sizeof ui->field) return;
  memmove(ui->field + from + added, ui->field + to, length - to + 1);
  memmove(ui->field + from, with, added);
  ui->caret = (int)(from + added);
  ui->is_all_selected = false;
}

static void use_clipboard(Ui *ui, SDL_Keycode key) {
  if (key == SDLK_a) ui->is_all_selected = true;
  if (key == SDLK_c) SDL_SetClipboardText(ui->field);
  if (key != SDLK_v) return;
  char *pasted = SDL_GetClipboardText();
  replace(ui, ui->caret, pasted);
  SDL_free(pasted);
}

static void type(Ui *ui) {
  const SDL_Keycode key = ui->input.key;
  if (*ui->input.text) replace(ui, ui->caret, ui->input.text);
  if (ui_input_has_control(&ui->input)) use_clipboard(ui, key);
  if (key == SDLK_BACKSPACE || key == SDLK_DELETE)
    replace(ui, caret_moved(ui, key == SDLK_DELETE ? 1 : -1), "");
  if (key != SDLK_LEFT && key != SDLK_RIGHT && key != SDLK_HOME && key != SDLK_END) return;
  const int reach = ui->is_all_selected || key == SDLK_HOME || key == SDLK_END ? UI_LONGEST_FIELD : 1;
  ui->caret = caret_moved(ui, key == SDLK_LEFT || key == SDLK_HOME ? -reach : reach);
  ui->is_all_selected = false;
}

static double width_of(const Ui *ui, const char *start, const char *end) {
  return text_size(ui->typeface,
                   (Label){arena_format(ui->arena, "%.*s", (int)(end - start), start), ui_text_size(ui), 0})
      .x;
}

// It scrolls to keep the caret in sight.
static const char *first_shown(const Ui *ui, Area inner) {
  const char *first = ui->field + caret_moved(ui, -SHOWN_BEFORE_CARET);
  while (first < ui->field + ui->caret && width_of(ui, first, ui->field + ui->caret) > inner.width)
    first = text_skip(first, 4);
  return first < ui->field + ui->caret ? first : ui->field + ui->caret;
}

static void point_caret(Ui *ui, Area inner) {
  const char *first = first_shown(ui, inner), *at = first;
  while (*at && inner.x + width_of(ui, first, at) + 3 * ui->unit < ui->input.pointer.x) at = text_skip(at, 1);
  ui->caret = (int)(at - ui->field);
  ui->is_all_selected = false;
}

static void draw_focused(const Ui *ui, Area inner) {
  const char *first = first_shown(ui, inner);
  const double x = inner.x + width_of(ui, first, ui->field + ui->caret), top = inner.y + 3 * ui->unit,
               height = inner.height - 6 * ui->unit;
  const double left = ui->is_all_selected ? inner.x : x;
  canvas_panel(ui->canvas, (Spot){left, top}, (Spot){x - left + 1.5 * ui->unit, height}, 1,
               (Ink){UI_ACCENT, ui->is_all_selected ? 0.4F : 1});
  ui_label(ui, inner, first, UI_INK);
}

const char *ui_field(Ui *ui, Area area, const char *text, Color color) {
  if (area.height == 0) return nullptr;
  const Area inner = {area.x + 5 * ui->unit, area.y, area.width - 10 * ui->unit, area.height};
  const bool is_clicked = ui->input.clicks && ui_is_over(ui, area);
  ui_well(ui, area);
  if (ui->focus != ui_name_of(area)) {
    ui_label(ui, inner, text, color);
    if (!is_clicked || ui->had_focus || strlen(text) >= sizeof ui->field) return nullptr;
    ui->focus = ui_name_of(area);
    ui->caret = (int)SDL_strlcpy(ui->field, text, sizeof ui->field);
    ui->is_all_selected = ui->saw_focus = true;
    return nullptr;
  }
  if (is_clicked) point_caret(ui, inner);
  type(ui);
  draw_focused(ui, inner);
  const SDL_Keycode key = ui->input.key;
  const bool is_entered =
      key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_TAB || (ui->input.clicks && !is_clicked);
  ui->saw_focus = !is_entered && key != SDLK_ESCAPE;
  return is_entered && strcmp(ui->field, text) != 0 ? arena_format(ui->arena, "%s", ui->field) : nullptr;
}
