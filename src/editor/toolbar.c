// The panel of tools and commands.
#include "editor/session.h"

static void take_kind(const Session *session, ObjectKind kind, const char *name) {
  session->editor->adding = kind;
  session->editor->adding_name = name ? arena_format(&session->editor->arena, "%s", name) : nullptr;
  session_take_tool(session, TOOL_ADD);
}

Area toolbar_half(const Ui *ui, Column *column, Area *row, int index) {
  if (index % 2) return *row;
  *row = ui_row(ui, column, UI_ROW);
  return ui_cut(ui, row, (row->width / ui->unit - UI_GAP) / 2);
}

static void draw_commands(const Session *session, Column *column) {
  static const char *const TOOLS[] = {"1 select", "2 wall", "3 track"};
  Ui *ui = session->ui;
  Editor *editor = session->editor;
  const Snapping snapping = editor_snapping(editor);
  Area row = {};
  for (int i = 0; i < COUNT_OF(TOOLS); i++)
    if (ui_button(ui, toolbar_half(ui, column, &row, i), TOOLS[i], editor->tool == (Tool)i))
      session_take_tool(session, (Tool)i);
  if (ui_button(ui, row, "save", manuscript_is_unsaved(session->manuscript))) session_save(session, SIDE_ASK);
  if (ui_button(ui, toolbar_half(ui, column, &row, 0), "undo", false)) session_step_history(session, false);
  if (ui_button(ui, row, "redo", false)) session_step_history(session, true);
  if (ui_button(ui, toolbar_half(ui, column, &row, 0), "duplicate", false)) session_duplicate(session);
  if (ui_button(ui, row, "delete", false)) session_remove_selection(session);
  const char *grid = snapping.grid > 0 ? arena_format(ui->arena, "grid %g", snapping.grid) : "no grid";
  const char *angle = snapping.angle > 0 ? arena_format(ui->arena, "turn %g°", snapping.angle) : "turn free";
  if (ui_button(ui, toolbar_half(ui, column, &row, 0), grid, false)) editor->grid_choice++;
  if (ui_button(ui, row, angle, false)) editor->angle_choice++;
}

// A wall has its own tool, and a model and a `use` need a name.
static void draw_kinds(const Session *session, Column *column) {
  Ui *ui = session->ui;
  const Editor *editor = session->editor;
  Area row = {};
  int count = 0;
  for (ObjectKind kind = OBJECT_PANEL; OBJECT_TABLE.kinds[kind].name; kind++) {
    if (kind == OBJECT_MODEL || kind == OBJECT_USE) continue;
    const Area area = toolbar_half(ui, column, &row, count++);
    ui_tip(ui, area, OBJECT_TABLE.kinds[kind].help);
    if (ui_button(ui, area, OBJECT_TABLE.kinds[kind].name, editor->tool == TOOL_ADD && editor->adding == kind))
      take_kind(session, kind, nullptr);
  }
  row = ui_row(ui, column, UI_ROW);
  ui_label(ui, ui_cut(ui, &row, 44), "model", UI_INK);
  ui_tip(ui, row, "Type a file's path, from the level's folder, and press Enter.");
  const char *file =
      ui_field(ui, row, editor->tool == TOOL_ADD && editor->adding == OBJECT_MODEL ? editor->adding_name : "",
               UI_ACCENT);
  if (file) take_kind(session, OBJECT_MODEL, file);
}

static void draw_groups(const Session *session, Column *column) {
  const Editor *editor = session->editor;
  Area row = {};
  if (session->manuscript->level->groups.count)
    ui_label(session->ui, ui_row(session->ui, column, 20), "Use a group", UI_ACCENT);
  for (int i = 0; i < session->manuscript->level->groups.count; i++) {
    const char *name = session->manuscript->level->groups.items[i].name.text;
    const bool is_on =
        editor->tool == TOOL_ADD && editor->adding == OBJECT_USE && same_word(editor->adding_name, name);
    if (ui_button(session->ui, toolbar_half(session->ui, column, &row, i), name, is_on))
      take_kind(session, OBJECT_USE, name);
  }
}

void toolbar_draw(const Session *session, Area area) {
  Ui *ui = session->ui;
  Column column = ui_panel(ui, area, &session->editor->toolbar_scrolled);
  ui_label(ui, ui_row(ui, &column, 20), "Editor  ·  F2 plays", UI_ACCENT);
  draw_commands(session, &column);
  const bool lays_track = session->editor->tool == TOOL_TRACK;
  ui_label(ui, ui_row(ui, &column, 20), lays_track ? "Lay a piece" : "Add", UI_ACCENT);
  if (lays_track) {
    track_tool_buttons(session, &column);
  } else {
    draw_kinds(session, &column);
    draw_groups(session, &column);
  }
  ui_end_panel(ui, &column);
}
