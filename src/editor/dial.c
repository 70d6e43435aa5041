#include "editor/dial.h"

#include "level/typed.h"

// The ranges are wide, so a slider is curved to have its default in the middle.
static double curve_of(const Key *key) {
  const double share = (key->initial[0] - key->low) / (key->high - key->low);
  return share > 0 && share < 1 ? log(share) / log(0.5) : key->high > 1 ? 3 : 1;
}

static const char *slide(Ui *ui, Area area, const Key *key, double value) {
  const double range = key->high - key->low;
  double share = pow((value - key->low) / range, 1 / curve_of(key));
  if (!ui_slider(ui, area, &share)) return nullptr;
  const double slid =
      greater(key->low + range * pow(share, curve_of(key)), key->above_low ? key->low + 0.001 : key->low);
  const double grain = key->type == KEY_INTEGER ? 1 : greater(pow(10, floor(log10(slid)) - 2), 0.001);
  return flow_number(ui->arena, grain * round(slid / grain));
}

const char *dial_draw(Ui *ui, Area row, const Key *key, const Settings *settings, Color color) {
  const char *text = key_value_text(ui->arena, key, settings);
  if (key->type == KEY_FLAG || key->type == KEY_WORD)
    return ui_button(ui, row, text, false) ? key_next_word(key, text) : nullptr;
  const char *slid =
      key_is_vector(key) ? nullptr : slide(ui, ui_cut(ui, &row, 128), key, strtod(text, nullptr));
  const char *typed = ui_field(ui, row, text, color);
  return typed ? typed : slid;
}
