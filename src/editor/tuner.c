#include "editor/tuner.h"

#include "level/typed.h"

typedef struct {
  Tuner *tuner;
  Ui *ui;
  Tuning *tuning;
  const Level *level;
  Settings own; // the user's, whatever overrides them
  bool is_changed;
} Panel;

static void say(Tuner *tuner, const Problems *problems, const char *otherwise) {
  tuner->is_error = problems->errors;
  SDL_utf8strlcpy(tuner->message, problems->errors ? problems->list.items[0].text : otherwise,
                  sizeof tuner->message);
}

static void set(Panel *panel, const Key *key, const char *typed) {
  Arena *arena = panel->ui->arena;
  const Node *value = typed_value(arena, key, typed);
  Problems problems = {};
  Overrides config = panel->tuning->config;
  if (overrides_read_assignment(
          arena_format(arena, "%s=%s", key->name,
                       value ? flow_text(arena, value, (FlowStyle){}) : text_quoted(arena, typed)),
          &problems, &config)) {
    panel->tuning->config = config;
    panel->is_changed = true;
  }
  say(panel->tuner, &problems, "");
  problems_clear(&problems);
}

// The ranges are wide, so a slider is curved to have its default in the middle.
static double curve_of(const Key *key) {
  const double share = (key->initial[0] - key->low) / (key->high - key->low);
  return share > 0 && share < 1 ? log(share) / log(0.5) : key->high > 1 ? 3 : 1;
}

static void slide(Panel *panel, Area area, const Key *key, double value) {
  const double range = key->high - key->low;
  double share = pow((value - key->low) / range, 1 / curve_of(key));
  if (!ui_slider(panel->ui, area, &share)) return;
  const double slid =
      greater(key->low + range * pow(share, curve_of(key)), key->above_low ? key->low + 0.001 : key->low);
  const double grain = key->type == KEY_INTEGER ? 1 : greater(pow(10, floor(log10(slid)) - 2), 0.001);
  set(panel, key, flow_number(panel->ui->arena, grain * round(slid / grain)));
}

static void draw_value(Panel *panel, Area row, const Key *key, Color color) {
  Ui *ui = panel->ui;
  const char *text = key_value_text(ui->arena, key, &panel->own);
  if (key->type == KEY_FLAG || key->type == KEY_WORD) {
    if (ui_button(ui, row, text, false)) set(panel, key, key_next_word(key, text));
    return;
  }
  if (!key_is_vector(key)) slide(panel, ui_cut(ui, &row, 128), key, strtod(text, nullptr));
  const char *typed = ui_field(ui, row, text, color);
  if (typed) set(panel, key, typed);
}

static void draw_setting(Panel *panel, Column *column, int index) {
  Ui *ui = panel->ui;
  const Key *key = &SETTINGS_TABLE.keys[index];
  const Overrides *line = &panel->tuning->command_line,
                  *over = line->given >> index & 1 ? line : &panel->level->settings;
  const bool is_tuned =
      strcmp(key_value_text(ui->arena, key, &panel->own), key_default_text(ui->arena, key)) != 0;
  Area row = ui_row(ui, column, 21);
  const Area name = ui_cut(ui, &row, 158), reset = ui_cut(ui, &row, -21);
  ui_label(ui, name, key->name, is_tuned ? UI_NOTICE : UI_INK);
  ui_tip(ui, name, setting_help(ui->arena, key));
  draw_value(panel, row, key, is_tuned ? UI_NOTICE : UI_INK);
  if (is_tuned && ui_button(ui, reset, "↺", false)) set(panel, key, key_default_text(ui->arena, key));
  if (over->given >> index & 1)
    ui_paragraph(ui, column,
                 arena_format(ui->arena, "    %s overrides this with %s", over == line ? "--set" : "The level",
                              key_value_text(ui->arena, key, &over->values)),
                 UI_ERROR);
}

static void draw_heading(Panel *panel, Column *column) {
  Ui *ui = panel->ui;
  Area row = ui_row(ui, column, 24);
  if (ui_button(ui, ui_cut(ui, &row, -70), "Save", panel->tuner->is_unsaved)) {
    Problems problems = {};
    panel->tuner->is_unsaved &= !tuning_save_config(panel->tuning, &problems);
    say(panel->tuner, &problems,
        arena_format(ui->arena, "Saved in %s", panel->tuning->config_path ? panel->tuning->config_path : ""));
    problems_clear(&problems);
  }
  const bool resets = ui_button(ui, ui_cut(ui, &row, -80), "Reset all", false);
  for (const Key *key = SETTINGS_TABLE.keys; resets && key->name; key++)
    if (!key->personal) set(panel, key, key_default_text(ui->arena, key));
  ui_label(ui, row, "Tuning  ·  F1 closes", UI_ACCENT);
}

bool tuner_frame(Tuner *tuner, Ui *ui, Tuning *tuning, const Level *level) {
  Panel panel = {tuner, ui, tuning, level, settings_default(), false};
  settings_override(&panel.own, &tuning->config);
  const Settings in_force = tuning_settings(tuning, level);
  const double width = TUNER_WIDTH * ui->unit, top = round(236 * ui->unit);
  Column plots = ui_panel(ui, (Area){0, 0, width, top}, nullptr);
  draw_heading(&panel, &plots);
  scope_draw(&tuner->scope, &in_force, ui, &plots);
  Column rows = ui_panel(ui, (Area){0, top + 2, width, ui->canvas->height - top - 2}, &tuner->scrolled);
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) draw_setting(&panel, &rows, i);
  ui_end_panel(ui, &rows);
  if (*tuner->message) {
    Column note = ui_panel(ui, (Area){width + 4, 0, 1.2 * width, 66 * ui->unit}, nullptr);
    ui_paragraph(ui, &note, tuner->message, tuner->is_error ? UI_ERROR : UI_INK);
  }
  tuner->is_unsaved |= panel.is_changed;
  return panel.is_changed;
}
