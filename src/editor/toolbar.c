// The panel of tools and commands, and the keys that do the same.
#include "editor/session.h"

static void take_tool(const Session *session, Tool tool) {
  Editor *editor = session->editor;
  wall_tool_finish(session, false);
  editor->tool = tool;
  editor->has_rail_end = editor->drag.is_on = false;
  manuscript_drop(session->manuscript);
}

static void take_kind(const Session *session, ObjectKind kind, const char *name) {
  session->editor->adding = kind;
  session->editor->adding_name = name ? arena_format(&session->editor->arena, "%s", name) : nullptr;
  take_tool(session, TOOL_ADD);
}

Area toolbar_half(const Ui *ui, Column *column, Area *row, int index) {
  if (index % 2) return *row;
  *row = ui_row(ui, column, 21);
  return ui_cut(ui, row, (row->width / ui->unit - 3) / 2);
}

static void delete_selection(const Session *session) {
  const Address address = address_above(session->editor->selection.address, 1);
  session_remove(session, &address);
}

static void draw_commands(const Session *session, Column *column) {
  static const char *const TOOLS[] = {"1 select", "2 wall", "3 track"};
  Ui *ui = session->ui;
  Editor *editor = session->editor;
  const Snapping snapping = editor_snapping(editor);
  Area row = {};
  for (int i = 0; i < COUNT_OF(TOOLS); i++)
    if (ui_button(ui, toolbar_half(ui, column, &row, i), TOOLS[i], editor->tool == (Tool)i))
      take_tool(session, (Tool)i);
  if (ui_button(ui, row, "save", manuscript_is_unsaved(session->manuscript))) session_save(session, SIDE_ASK);
  for (int i = 0; i < 2; i++)
    if (ui_button(ui, toolbar_half(ui, column, &row, i), i ? "redo" : "undo", false))
      session_step_history(session, i);
  if (ui_button(ui, toolbar_half(ui, column, &row, 0), "duplicate", false)) session_duplicate(session);
  if (ui_button(ui, row, "delete", false)) delete_selection(session);
  editor->grid +=
      ui_button(ui, toolbar_half(ui, column, &row, 0),
                snapping.grid > 0 ? arena_format(ui->arena, "grid %g", snapping.grid) : "no grid", false);
  editor->angle += ui_button(
      ui, row, snapping.angle > 0 ? arena_format(ui->arena, "turn %g°", snapping.angle) : "turn free", false);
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
  row = ui_row(ui, column, 21);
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
  Column column = ui_panel(ui, area, &session->editor->scrolled[1]);
  ui_label(ui, ui_row(ui, &column, 20), "Editor  ·  F2 plays", UI_ACCENT);
  draw_commands(session, &column);
  const bool lays_track = session->editor->tool == TOOL_TRACK;
  ui_label(ui, ui_row(ui, &column, 20), lays_track ? "Lay a piece" : "Add", UI_ACCENT);
  (lays_track ? track_tool_buttons : draw_kinds)(session, &column);
  if (!lays_track) draw_groups(session, &column);
  ui_end_panel(ui, &column);
}

// One thing at a time: a drag, then a wall, then a tool, and then the selection.
static void back_out(const Session *session) {
  Editor *editor = session->editor;
  if (editor->drag.is_on || editor->wall.count) editor->wall.count = 0, take_tool(session, editor->tool);
  else if (editor->tool != TOOL_SELECT) take_tool(session, TOOL_SELECT);
  else session_select(session, (Selection){});
}

static void turn(const Session *session, double sign) {
  Editor *editor = session->editor;
  const double degrees = sign * greater(editor_snapping(editor).angle, 1);
  const Rotation by = rotation_about(VEC3_UP, degrees);
  if (editor->tool == TOOL_TRACK) editor->rail_end.rotation = rotation_compose(&by, &editor->rail_end.rotation);
  else session_nudge(session, VEC3_ZERO, degrees);
}

// Along whichever of the world's axes are nearest to the view's.
static void nudge(const Session *session, Vec3 way) {
  const Vec3 look = session->editor->orbit.look;
  const Rotation facing = rotation_about(VEC3_UP, session->editor->orbit.kind == CAMERA_TOP
                                                      ? 0
                                                      : snapped(degrees_of(atan2(-look.x, -look.z)), 90));
  session_nudge(session,
                vec3_scale(rotation_apply(&facing, way), greater(editor_snapping(session->editor).grid, 0.01)),
                0);
}

static void take_command(const Session *session, SDL_Keycode key) {
  if (key == SDLK_s) session_save(session, SIDE_ASK);
  if (key == SDLK_d) session_duplicate(session);
  if (key == SDLK_z && session->editor->wall.count) session->editor->wall.count--;
  else if (key == SDLK_z || key == SDLK_y)
    session_step_history(session, key == SDLK_y || ui_input_has_shift(&session->ui->input));
}

void toolbar_take_key(const Session *session) {
  Editor *editor = session->editor;
  const SDL_Keycode key = session->ui->input.key;
  if (ui_input_has_control(&session->ui->input)) {
    take_command(session, key);
    return;
  }
  switch (key) {
  case SDLK_1:
  case SDLK_2:
  case SDLK_3: take_tool(session, (Tool)(key - SDLK_1)); break;
  case SDLK_TAB:
    editor->orbit.kind = editor->orbit.kind == CAMERA_TOP ? CAMERA_FIRST_PERSON : CAMERA_TOP;
    break;
  case SDLK_g: editor->grid++; break;
  case SDLK_ESCAPE: back_out(session); break;
  case SDLK_RETURN: wall_tool_finish(session, false); break;
  case SDLK_BACKSPACE:
  case SDLK_DELETE:
    if (editor->wall.count) editor->wall.count--;
    else delete_selection(session);
    break;
  case SDLK_q:
  case SDLK_e: turn(session, key == SDLK_q ? 1 : -1); break;
  case SDLK_LEFT:
  case SDLK_RIGHT: nudge(session, vec3(key == SDLK_LEFT ? -1 : 1, 0, 0)); break;
  case SDLK_UP:
  case SDLK_DOWN: nudge(session, vec3(0, 0, key == SDLK_UP ? -1 : 1)); break;
  case SDLK_PAGEUP:
  case SDLK_PAGEDOWN: nudge(session, vec3(0, key == SDLK_PAGEUP ? 1 : -1, 0)); break;
  default: break;
  }
}
