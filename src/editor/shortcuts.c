// What each key does, when no field is being typed in.
#include "editor/session.h"

// One thing at a time: a drag, then a wall, then a tool, and then the selection.
static void back_out(const Session *session) {
  Editor *editor = session->editor;
  const bool is_busy = editor->drag.is_on || editor->wall.count;
  editor->wall.count = 0;
  if (is_busy) session_take_tool(session, editor->tool);
  else if (editor->tool != TOOL_SELECT) session_take_tool(session, TOOL_SELECT);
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
  const Vec3 look = session->editor->view.look;
  const Rotation facing = rotation_about(
      VEC3_UP, session->editor->view.kind == CAMERA_TOP ? 0 : snapped(degrees_of(atan2(-look.x, -look.z)), 90));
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

void shortcuts_take_key(const Session *session) {
  Editor *editor = session->editor;
  const SDL_Keycode key = session->ui->input.key;
  if (ui_input_has_control(&session->ui->input)) {
    take_command(session, key);
    return;
  }
  switch (key) {
  case SDLK_1:
  case SDLK_2:
  case SDLK_3: session_take_tool(session, (Tool)(key - SDLK_1)); break;
  case SDLK_TAB: editor->view.kind = editor->view.kind == CAMERA_TOP ? CAMERA_FIRST_PERSON : CAMERA_TOP; break;
  case SDLK_g: editor->grid_choice++; break;
  case SDLK_ESCAPE: back_out(session); break;
  case SDLK_RETURN: wall_tool_finish(session, false); break;
  case SDLK_BACKSPACE:
  case SDLK_DELETE:
    if (editor->wall.count) editor->wall.count--;
    else session_remove_selection(session);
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
