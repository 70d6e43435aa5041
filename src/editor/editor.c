#include "editor/session.h"

// In units.
constexpr double TOOLBAR_WIDTH = 176;
constexpr double INSPECTOR_WIDTH = 290;

Editor *editor_create(Level *level, const char *safe_folder) {
  Arena arena = {};
  Editor *editor = ARENA_NEW(&arena, Editor, 1);
  editor->arena = arena;
  editor->manuscript = manuscript_open(level, safe_folder);
  if (!editor_report_refusal(editor) && manuscript_is_unsaved(&editor->manuscript))
    editor_say(editor, UI_NOTICE,
               "Unsaved changes from last time are restored. Save keeps them, and undo drops them.");
  return editor;
}

void editor_destroy(Editor *editor) {
  if (!editor) return;
  manuscript_close(&editor->manuscript);
  problems_clear(&editor->problems);
  level_free(editor->problems_level);
  Arena arena = editor->arena;
  arena_free(&arena);
}

// The top view is fitted to the room between the panels.
void editor_enter(Editor *editor, const Play *play, CameraKind camera) {
  const Camera above = camera_vantage(play, CAMERA_TOP, 1.3).camera;
  const double shift = above.half_height * (INSPECTOR_WIDTH - TOOLBAR_WIDTH) / 720;
  if (editor->view.half_height == 0)
    editor->view = (EditorView){.centre = vec3_add(above.pose.at, vec3(shift, 0, 0)), above.half_height};
  editor->view.kind = camera;
  editor->view.eye = play->head;
  editor->view.look = editor->aim = play->look;
}

void editor_leave(Editor *editor) {
  editor->drag.is_on = false;
  manuscript_drop(&editor->manuscript);
}

CameraKind editor_camera(const Editor *editor) { return editor->view.kind; }
Manuscript *editor_manuscript(Editor *editor) { return &editor->manuscript; }
Vec3 editor_aim(const Editor *editor) { return editor->aim; }

void editor_follow_disk(Editor *editor, const Level *fresh) {
  editor->drag.is_on = false;
  manuscript_follow_disk(&editor->manuscript, fresh, SIDE_ASK);
  editor_report_refusal(editor);
}

static void aim_at_pointer(const Session *session) {
  const Sim *sim = session->play->sim;
  Editor *editor = session->editor;
  const Pick pick = pick_at(session->sketch, &sim->course, session->ui->input.pointer);
  const Vec3 point = pick.is_hit ? pick.at : line_at(session_ray(session), 100);
  editor->aim = view_is_parallel(&session->sketch->view)
                    ? aim_across_table(&sim->settings, sim->player.head, point, editor->aim)
                    : vec3_unit_or(vec3_sub(point, sim->player.head), editor->aim);
}

bool editor_frame(Editor *editor, Ui *ui, const Play *play, const Sketch *sketch, double seconds) {
  static void (*const TOOLS[])(const Session *) = {select_tool, wall_tool, track_tool, add_tool};
  const Session session = {editor, &editor->manuscript, ui, sketch, play, ui->arena};
  const double width = ui->canvas->width, height = ui->canvas->height, left = round(TOOLBAR_WIDTH * ui->unit),
               right = round(INSPECTOR_WIDTH * ui->unit);
  // The scene is drawn on before the panels are, so it goes by where they were in the last frame.
  ui->is_over_panel = ui->input.pointer.x < left || ui->input.pointer.x >= width - right ||
                      ui->input.pointer.y >= editor->status_top;
  const bool moves = session_move_view(&session, seconds);
  if (ui->input.held && ui->input.held[SDL_SCANCODE_F] && !ui_is_typing(ui)) aim_at_pointer(&session);
  marks_draw(&session);
  TOOLS[editor->tool](&session);
  if (ui->input.key && !ui_is_typing(ui)) shortcuts_take_key(&session);
  toolbar_draw(&session, (Area){0, 0, left, height});
  inspector_draw(&session, (Area){width - right, 0, right, height});
  editor->status_top =
      status_draw(&session, (Area){left + 2, 0, greater(width - left - right - 4, 300 * ui->unit), height});
  return moves;
}
