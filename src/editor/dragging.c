// The select tool: a click picks a thing, and a drag moves it or one of its handles.
#include "editor/session.h"
#include "geom/closest.h"

constexpr double HANDLE_UNITS = 9;
constexpr double LEAST_DRAG_UNITS = 4;
constexpr double LEAST_SLOPE = 0.45;
constexpr double RAIL_SNAP_UNITS = 22;

// Where knobs crowd together, widening the search by steps finds one of the nearest.
static const Handle *handle_under_pointer(const Session *session, const Handles *handles) {
  for (int reach = 1; reach <= 3; reach++)
    for (int i = 0; i < handles->count; i++)
      if (session_is_near(session, handles->items[i].at, HANDLE_UNITS * reach / 3)) return &handles->items[i];
  return nullptr;
}

// A level plane at the eye's height is seen edge on, and a pixel's move would go for miles. So it is tipped
// towards the eye, and only the level part of a move counts.
static Vec3 level_point(const Session *session, Vec3 through) {
  const Line ray = session_ray(session);
  const Vec3 back = vec3_unit_or(vec3_sub(ray.point, through), VEC3_UP);
  if (view_is_parallel(&session->sketch->view) || fabs(back.y) > LEAST_SLOPE)
    return session_point_on(session, through.y);
  const Vec3 normal =
      vec3_along(vec3(0, back.y < -0.05 ? -1 : 1, 0), vec3_flat(back), LEAST_SLOPE - fabs(back.y));
  const Vec3 point = line_at(ray, vec3_dot(vec3_sub(through, ray.point), normal) /
                                      lesser(vec3_dot(ray.direction, normal), -0.05));
  return vec3(point.x, through.y, point.z);
}

static Vec3 point_for_drag(const Session *session, const Drag *drag, Vec3 through) {
  if (drag->handle.kind != HANDLE_LENGTH && !drag->is_upright) return level_point(session, through);
  const Line rail = {through, drag->is_upright ? VEC3_UP : drag->handle.axis};
  return closest_between_lines(rail, session_ray(session)).first;
}

static void begin_drag(const Session *session, Handle handle) {
  Drag *drag = &session->editor->drag;
  const bool can_rise = handle.kind == HANDLE_BODY || handle.kind == HANDLE_POINT;
  *drag = (Drag){.is_on = true,
                 .handle = handle,
                 .pressed_at = session->ui->input.pointer,
                 .is_upright = can_rise && ui_input_has_shift(&session->ui->input) &&
                               !view_is_parallel(&session->sketch->view)};
  drag->grabbed = point_for_drag(session, drag, handle.at);
}

static void remove_point(const Session *session, const Handle *handle) {
  Patch patch;
  const Form form = session_form(session, &patch);
  const Node *points = node_value(form.map, handle->key);
  patch_remove(&patch, form.map->original, points, points->children[handle->index]);
  session_change(session, &session->editor->selection.address, &patch);
}

// A level that gives no player has none to move until it does.
static void select_player(const Session *session) {
  const Selection player = selection_of_player();
  if (!address_find(session->manuscript, &player.address).node) {
    const Viewpoint *start = session->manuscript->level->player;
    Patch patch = manuscript_patch(session->manuscript, 0, session->arena);
    patch_set(&patch, patch.root, "player",
              patch_value(session->arena, arena_format(session->arena, "{at: %s, look_at: %s, fly: true}",
                                                       vector_yaml(session->arena, start->at, false),
                                                       vector_yaml(session->arena, start->look_at, false))));
    session_change(session, &player.address, &patch);
  }
  session_select(session, player);
}

static void press(const Session *session) {
  Editor *editor = session->editor;
  const Level *level = session->manuscript->level;
  const bool is_double = session->ui->input.clicks % 2 == 0;
  const Subject subject = subject_find(session->manuscript, level, &editor->selection);
  const Handles handles = handles_of(session->sketch, level, &subject);
  const Handle *handle = handle_under_pointer(session, &handles);
  editor->message[0] = 0;
  if (handle) {
    if (is_double && handle->kind == HANDLE_POINT && handle->index >= 0) remove_point(session, handle);
    else begin_drag(session, *handle);
    return;
  }
  const Pick pick = pick_at(session->sketch, &session->play->sim->course, session->ui->input.pointer);
  if (!pick.is_hit) session_select(session, (Selection){});
  else if (!pick.object) select_player(session);
  else
    session_select(session, selection_for_click(&editor->arena, session->manuscript, &editor->selection,
                                                pick.object, is_double));
  if (pick.is_hit) begin_drag(session, (Handle){HANDLE_BODY, .at = pick.at});
}

// A track whose back end, Rail.B, comes near a free end of another snaps onto it.
static bool snaps_to_rail(const Session *session, const Form *form, const Subject *subject, Vec3 step) {
  const Object *track = subject->object;
  if (!track || (track->kind != OBJECT_TRACK && track->kind != OBJECT_RAIL) || track->from_middle ||
      subject->frame)
    return false;
  const RailEnds ends = free_rail_ends(session->arena, session->manuscript->level, track);
  for (int i = 0; i < ends.count; i++) {
    const Pose end = ends.items[i].pose;
    if (vec3_length(vec3_flat(vec3_sub(end.at, vec3_add(track->at, step)))) >
        RAIL_SNAP_UNITS * sketch_metres(session->sketch, end.at))
      continue;
    form_set_pose(form, end);
    return true;
  }
  return false;
}

// Each frame of a drag starts again from the text as it was when the drag began.
static void continue_drag(const Session *session) {
  Editor *editor = session->editor;
  Drag *drag = &editor->drag;
  const Spot at = session->ui->input.pointer;
  drag->has_moved |=
      hypot(at.x - drag->pressed_at.x, at.y - drag->pressed_at.y) > LEAST_DRAG_UNITS * session->ui->unit;
  const Subject subject = subject_find(session->manuscript, session->manuscript->level, &editor->selection);
  Patch patch;
  const Form form = session_form(session, &patch);
  const Vec3 step = vec3_sub(point_for_drag(session, drag, drag->grabbed), drag->grabbed);
  if (!drag->has_moved || !form.map || !subject_exists(&subject) || vec3_distance(step, drag->step) == 0)
    return;
  drag->step = step;
  if (!session_may_move(session, &subject)) return;
  if (drag->handle.kind != HANDLE_BODY || !snaps_to_rail(session, &form, &subject, step))
    handle_pull(&drag->handle, &form, &subject, subject_pose(&subject, session->manuscript->level), step,
                session_snapping(session));
  session_try(session, &editor->selection.address, &patch);
}

void select_tool(const Session *session) {
  Drag *drag = &session->editor->drag;
  if (session_is_clicked(session)) press(session);
  if (!drag->is_on) return;
  continue_drag(session);
  if (drag->has_moved && drag->handle.kind != HANDLE_TURN)
    marks_draw_grid(session, vec3_add(drag->grabbed, drag->step));
  if (session->ui->input.is_down) return;
  drag->is_on = false;
  manuscript_keep(session->manuscript);
}
