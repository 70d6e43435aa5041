// What the editor draws within the scene: the selection and its handles, links, the player, and the grid.
#include "editor/session.h"
#include "game/overlay.h"
#include "game/palette.h"

constexpr int MOST_OUTLINES = 120;
constexpr int MOST_LINKS = 300;
constexpr int GRID_REACH = 7;

void marks_draw_dot(const Session *session, Vec3 at, double size, Color color) {
  sketch_line(session->sketch, at, at, size + 3, (Ink){PALETTE_SHADE, 0.8F});
  sketch_line(session->sketch, at, at, size, (Ink){color, 1});
}

void marks_draw_grid(const Session *session, Vec3 around) {
  const double grid = session_snapping(session).grid;
  if (session->ui->is_over_panel || grid < 5 * sketch_metres(session->sketch, around)) return;
  for (int x = -GRID_REACH; x <= GRID_REACH; x++)
    for (int z = -GRID_REACH; z <= GRID_REACH; z++) {
      const Vec3 at = vec3(snapped(around.x, grid) + x * grid, around.y, snapped(around.z, grid) + z * grid);
      sketch_line(session->sketch, at, at, 3,
                  (Ink){PALETTE_INK, (float)clamp(1 - hypot(x, z) / GRID_REACH, 0, 0.7)});
    }
}

static void draw_link(const Session *session, Vec3 from, Vec3 to) {
  const Ink ink = {PALETTE_DRONE, 0.9F};
  const Vec3 back =
      vec3_scale(vec3_unit_or(vec3_sub(from, to), VEC3_UP), 11 * sketch_metres(session->sketch, to));
  sketch_line(session->sketch, from, to, 2, ink);
  for (int side = -1; side <= 1; side += 2)
    sketch_line(session->sketch, to, vec3_along(vec3_add(to, back), vec3_cross(back, VEC3_UP), 0.5 * side), 2,
                ink);
}

// Where a signal works on an object, or NAN if it does not.
static Vec3 place_worked(const Object *object, int signal) {
  for (int i = 0; object->work && i < object->work->slots.count; i++)
    if (object->work->slots.items[i].signal == signal) return object->work->slots.items[i].pose.at;
  return !object->work && object->signal == signal ? bounds_centre(object_bounds(object)) : vec3_all(NAN);
}

static void draw_links(const Session *session, const Level *level) {
  int links = 0;
  for (int i = 0; i < level->objects.count; i++) {
    const Object *trigger = &level->objects.items[i];
    for (int j = 0; j < trigger->triggers.count && links++ < MOST_LINKS; j++)
      for (int k = 0; k < level->objects.count && links < MOST_LINKS; k++) {
        const Vec3 to = place_worked(&level->objects.items[k], trigger->signals[j]);
        if (isnan(to.x)) continue;
        draw_link(session, trigger->at, to);
        links++;
      }
  }
}

static void draw_outline(const Session *session, const Level *level, const Subject *subject) {
  const Ink ink = {PALETTE_WAITING, 1};
  int solids = 0;
  for (int i = 0; i < level->objects.count; i++)
    solids += subject_holds(subject, &level->objects.items[i]) ? level->objects.items[i].solids.count : 0;
  if (!solids || solids > MOST_OUTLINES || subject->object->kind == OBJECT_TRAIN) {
    const Bounds bounds = bounds_grown(subject->bounds, solids == 1 ? 1 : 0);
    overlay_outline(session->sketch,
                    &(Solid){SOLID_BOX, .box = {{bounds_centre(bounds), ROTATION_NONE},
                                                vec3_scale(bounds_size(bounds), 0.5)}},
                    ink);
    return;
  }
  for (int i = 0; i < level->objects.count; i++)
    for (int j = 0;
         subject_holds(subject, &level->objects.items[i]) && j < level->objects.items[i].solids.count; j++)
      overlay_outline(session->sketch, &level->objects.items[i].solids.items[j], ink);
}

static void draw_handles(const Session *session, const Level *level, const Subject *subject) {
  static const Color COLORS[] = {[HANDLE_TURN] = PALETTE_LIT,
                                 [HANDLE_LENGTH] = PALETTE_WAITING,
                                 [HANDLE_POINT] = PALETTE_INK,
                                 [HANDLE_NEW_POINT] = PALETTE_SOLID};
  const Handles handles = handles_of(session->sketch, level, subject);
  for (int i = 0; i < handles.count; i++) {
    const Handle *handle = &handles.items[i];
    const Vec3 centre = subject_pose(subject, level).at, arm = vec3_sub(handle->at, centre);
    if (handle->kind == HANDLE_TURN)
      sketch_arc(session->sketch, centre, arm, vec3_cross(VEC3_UP, arm), 360, 1, (Ink){PALETTE_LIT, 0.55F});
    marks_draw_dot(session, handle->at,
                   (handle->kind == HANDLE_NEW_POINT ? 5 : 9) + 3 * session_is_near(session, handle->at, 9),
                   COLORS[handle->kind]);
  }
}

void marks_draw(const Session *session) {
  const Level *level = session->play->sim->level;
  const Subject subject = subject_find(session->manuscript, level, &session->editor->selection);
  const Solid body = player_body(level->player->at);
  if (vec3_distance(level->player->at, session->sketch->vantage.camera.pose.at) > 1)
    overlay_outline(session->sketch, &body, (Ink){PALETTE_BEAM, 0.8F});
  draw_links(session, level);
  if (!subject_exists(&subject)) return;
  draw_outline(session, level, &subject);
  if (session->editor->tool == TOOL_SELECT) draw_handles(session, level, &subject);
}
