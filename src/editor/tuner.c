#include "editor/tuner.h"

#include "editor/dial.h"
#include "level/typed.h"

typedef struct {
  Tuner *tuner;
  Ui *ui;
  Tuning *tuning;
  const Level *level;
  Settings own; // the user's, whatever overrides them
  bool is_changed;
} Panel;

static void report(Tuner *tuner, const Problems *problems, const char *otherwise) {
  tuner->is_error = problems->errors;
  SDL_utf8strlcpy(tuner->message, problems->errors ? problems->list.items[0].text : otherwise,
                  sizeof tuner->message);
}

static void set(Panel *panel, const Key *key, const char *typed) {
  Problems problems = {};
  panel->is_changed |= overrides_set_typed(panel->ui->arena, key, typed, &problems, &panel->tuning->config);
  report(panel->tuner, &problems, "");
  problems_clear(&problems);
}

static void draw_setting(Panel *panel, Column *column, int index) {
  Ui *ui = panel->ui;
  const Key *key = &SETTINGS_TABLE.keys[index];
  const Overrides *line = &panel->tuning->command_line,
                  *over = line->given[index] ? line : &panel->level->settings;
  const bool is_tuned =
      strcmp(key_value_text(ui->arena, key, &panel->own), key_default_text(ui->arena, key)) != 0;
  Area row = ui_row(ui, column, UI_ROW);
  const Area name = ui_cut(ui, &row, 158), reset = ui_cut(ui, &row, -UI_ROW);
  ui_label(ui, name, key->name, is_tuned ? UI_NOTICE : UI_INK);
  ui_tip(ui, name, setting_help(ui->arena, key));
  const char *typed = dial_draw(ui, row, key, &panel->own, is_tuned ? UI_NOTICE : UI_INK);
  if (typed) set(panel, key, typed);
  if (is_tuned && ui_button(ui, reset, "↺", false)) set(panel, key, key_default_text(ui->arena, key));
  if (over->given[index])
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
    report(
        panel->tuner, &problems,
        arena_format(ui->arena, "Saved in %s", panel->tuning->config_path ? panel->tuning->config_path : ""));
    problems_clear(&problems);
  }
  const bool resets = ui_button(ui, ui_cut(ui, &row, -80), "Reset all", false);
  for (const Key *key = SETTINGS_TABLE.keys; resets && key->name; key++)
    if (!key->personal) set(panel, key, key_default_text(ui->arena, key));
  ui_label(ui, row, "Tuning  ·  F1 closes", UI_ACCENT);
}

bool tuner_frame(Tuner *tuner, Ui *ui, Tuning *tuning, const Level *level) {
  Panel panel = {tuner, ui, tuning, level, settings_of(&tuning->config), false};
  const Settings in_force = tuning_settings(tuning, level);
  const double width = TUNER_WIDTH * ui->unit, top = round(236 * ui->unit);
  Column plots = ui_panel(ui, (Area){0, 0, width, top}, nullptr);
  draw_heading(&panel, &plots);
  scope_draw(&tuner->scope, &in_force, ui, &plots);
  Column rows = ui_panel(ui, (Area){0, top + 2, width, ui->canvas->height - top - 2}, &tuner->scrolled);
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++)
    if (!setting_is_binding(&SETTINGS_TABLE.keys[i])) draw_setting(&panel, &rows, i);
  ui_end_panel(ui, &rows);
  if (*tuner->message) {
    Column note = ui_panel(ui, (Area){width + 4, 0, 1.2 * width, 66 * ui->unit}, nullptr);
    ui_paragraph(ui, &note, tuner->message, tuner->is_error ? UI_ERROR : UI_INK);
  }
  tuner->is_unsaved |= panel.is_changed;
  return panel.is_changed;
}
