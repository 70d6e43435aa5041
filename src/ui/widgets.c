#include "ui/widgets.h"

#include "base/maths.h"

void ui_begin_frame(Ui *ui) {
  ui->is_over_panel = ui->saw_focus = false;
  ui->had_focus = ui->focus;
  ui->tip = nullptr;
}

static void draw_tip(const Ui *ui) {
  const double padding = UI_PADDING * ui->unit;
  const Label label = {ui->tip, ui_text_size(ui), (int)(330 * ui->unit)};
  const Spot text = text_size(ui->typeface, label), size = {text.x + 2 * padding, text.y + padding},
             at = ui->input.pointer;
  const double below = at.y + 3 * padding;
  const Spot corner = {round(clamp(at.x - size.x / 2, 0, ui->canvas->width - size.x)),
                       round(below + size.y < ui->canvas->height ? below : at.y - 2 * padding - size.y)};
  canvas_panel(ui->canvas, corner, size, padding / 2, (Ink){0x39435c, 0.97F});
  text_draw(ui->typeface, ui->canvas, label, (Spot){corner.x + padding, corner.y + padding / 2},
            (Ink){UI_INK, 1});
}

void ui_end_frame(Ui *ui) {
  if (ui->tip && *ui->tip && !ui->input.is_down) draw_tip(ui);
  if (!ui->saw_focus) ui->focus = 0;
  if (!ui->input.is_down) ui->dragged = 0;
  ui_input_end_frame(&ui->input);
}

bool ui_is_over(const Ui *ui, Area area) {
  const Spot at = ui->input.pointer;
  return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y && at.y < area.y + area.height;
}

static void fill(const Ui *ui, Area area, Ink ink) {
  canvas_panel(ui->canvas, (Spot){area.x, area.y}, (Spot){area.width, area.height}, 4 * ui->unit, ink);
}

Column ui_panel(Ui *ui, Area area, int *scrolled) {
  const double padding = round(UI_PADDING * ui->unit);
  fill(ui, area, (Ink){0x141a2b, 0.93F});
  ui->is_over_panel |= ui_is_over(ui, area);
  return (Column){{area.x + padding, area.y + padding, area.width - 2 * padding, area.height - 2 * padding},
                  area.y + padding,
                  scrolled,
                  0};
}

Area ui_row(const Ui *ui, Column *column, double height) {
  Area row = {column->area.x, column->y, column->area.width, round(height * ui->unit)};
  const bool is_above = column->scrolled && column->rows++ < *column->scrolled;
  if (!is_above) column->y += row.height + round(UI_GAP * ui->unit);
  if (is_above || row.y + row.height > column->area.y + column->area.height) row.height = 0;
  return row;
}

void ui_end_panel(Ui *ui, const Column *column) {
  const Area area = column->area;
  const bool has_more = column->y > area.y + area.height + UI_GAP * ui->unit;
  if (ui_is_over(ui, area) && !ui->focus && (has_more || ui->input.wheel > 0))
    *column->scrolled -= 2 * ui->input.wheel;
  *column->scrolled = int_max(int_min(*column->scrolled, column->rows - 1), 0);
  if (!has_more && !*column->scrolled) return;
  const double x = area.x + area.width + UI_PADDING / 2 * ui->unit,
               top = area.y + area.height * 0.8 * *column->scrolled / column->rows;
  canvas_line(ui->canvas, (Spot){x, top}, (Spot){x, has_more ? top + 0.2 * area.height : area.y + area.height},
              3 * ui->unit, (Ink){UI_DIM, 0.7F});
}

Area ui_cut(const Ui *ui, Area *row, double width) {
  const double pixels = round(fabs(width) * ui->unit), taken = pixels + round(UI_GAP * ui->unit);
  const Area part = {width < 0 ? row->x + row->width - pixels : row->x, row->y, pixels, row->height};
  row->x += width < 0 ? 0 : taken;
  row->width -= taken;
  return part;
}

void ui_tip(Ui *ui, Area area, const char *text) {
  if (ui_is_over(ui, area)) ui->tip = text;
}

void ui_label(const Ui *ui, Area area, const char *text, Color color) {
  if (area.height == 0) return;
  const Label label = {text, ui_text_size(ui), 0};
  Picture clipped =
      picture_part(ui->canvas, (int)clamp(area.x + area.width, 0, ui->canvas->width), ui->canvas->height);
  text_draw(ui->typeface, &clipped, label,
            (Spot){area.x, area.y + (area.height - text_size(ui->typeface, label).y) / 2}, (Ink){color, 1});
}

void ui_paragraph(const Ui *ui, Column *column, const char *text, Color color) {
  if (!text || !*text) return;
  const Label label = {text, ui_text_size(ui), (int)column->area.width};
  const Area row = ui_row(ui, column, text_size(ui->typeface, label).y / ui->unit);
  if (row.height > 0) text_draw(ui->typeface, ui->canvas, label, (Spot){row.x, row.y}, (Ink){color, 1});
}

void ui_well(const Ui *ui, Area area) {
  if (area.height > 0) fill(ui, area, (Ink){0x070a14, 0.85F});
}

// A click that ends the typing in a field does nothing else, as the entry may change what is under it.
static bool is_clicked(const Ui *ui, Area area) {
  return ui->input.clicks && !ui->had_focus && ui_is_over(ui, area);
}

bool ui_button(Ui *ui, Area area, const char *text, bool is_on) {
  if (area.height == 0) return false;
  fill(ui, area, (Ink){is_on ? UI_ACCENT : ui_is_over(ui, area) ? 0x4a5778 : 0x2c354d, 1});
  const double margin =
      greater((area.width - text_size(ui->typeface, (Label){text, ui_text_size(ui), 0}).x) / 2, 3 * ui->unit);
  ui_label(ui, (Area){area.x + margin, area.y, area.width - margin, area.height}, text,
           is_on ? UI_SHADE : UI_INK);
  return is_clicked(ui, area);
}

bool ui_slider(Ui *ui, Area area, double *share) {
  if (area.height == 0) return false;
  const double knob = 12 * ui->unit, left = area.x + knob / 2, length = area.width - knob,
               y = area.y + area.height / 2;
  if (is_clicked(ui, area)) ui->dragged = ui_name_of(area);
  const bool is_moved = ui->dragged == ui_name_of(area);
  if (is_moved) *share = clamp((ui->input.pointer.x - left) / length, 0, 1);
  const Spot at = {left + *share * length, y};
  canvas_line(ui->canvas, at, (Spot){left + length, y}, 3 * ui->unit, (Ink){0x4a5778, 1});
  canvas_line(ui->canvas, (Spot){left, y}, at, 3 * ui->unit, (Ink){UI_ACCENT, 1});
  canvas_line(ui->canvas, at, at, knob, (Ink){UI_INK, 1});
  return is_moved;
}
