// The tools that add things: any kind of object at a click, and a wall point by point.
#include "editor/session.h"
#include "game/palette.h"
#include "geom/closest.h"

constexpr double CLOSING_UNITS = 9;
constexpr double TRAIN_REACH = 3; // in metres, from the click to a track

typedef struct {
  double lift;       // of its `at` above the ground; NAN for a thing that stands on the floor by itself
  const char *other; // keys
} Starter;

static Starter starter_for(ObjectKind kind, bool is_table) {
  switch (kind) {
  case OBJECT_BOX: return (Starter){0.5, ", size: [1, 1, 1]"};
  case OBJECT_SPHERE: return (Starter){is_table ? 0 : 0.5, ", radius: 0.5"};
  case OBJECT_CAPSULE: return (Starter){0, ", from: [0, 0, 0], to: [0, 2, 0], radius: 0.3"};
  case OBJECT_MODEL: return (Starter){0, ", height: 2"};
  case OBJECT_TRACK: return (Starter){0, ", pieces: [{straight: {length: 10}}]"};
  case OBJECT_BALL: return (Starter){0.1, ""};
  case OBJECT_DRONE: return (Starter){is_table ? 0.35 : 1.2, ", velocity: [2, 0]"};
  case OBJECT_TARGET: return (Starter){is_table ? 0.1 : 1.5, ", radius: 0.5, bounces: 1"};
  case OBJECT_POLYGON: return (Starter){NAN, ", points: [[-0.5, 0.4], [0.5, 0.4], [0, -0.5]]"};
  default: return (Starter){kind >= OBJECT_CRATE ? NAN : 0, ""};
  }
}

// A train goes on the nearest track, facing along it.
static const char *train_keys(Arena *arena, const Level *level, Vec3 near) {
  Pose best = {near, ROTATION_NONE};
  double least = TRAIN_REACH;
  for (int i = 0; i < level->objects.count; i++)
    for (int j = 0; level->objects.items[i].work && j < level->objects.items[i].work->slots.count; j++) {
      const RailSlot *slot = &level->objects.items[i].work->slots.items[j];
      const Vec3 at = closest_on_segment(segment_between(slot->pose.at, slot_end(slot)),
                                         vec3(near.x, slot->pose.at.y, near.z));
      const double distance = vec3_length(vec3_flat(vec3_sub(at, near)));
      if (distance >= least) continue;
      best = (Pose){at, slot->pose.rotation};
      least = distance;
    }
  return arena_format(arena, "at: %s, toward: %s, speed: 4", vector_yaml(arena, best.at, false),
                      vector_yaml(arena, vec3_along(best.at, best.rotation.z, 4), false));
}

static const char *keys_for(const Session *session, Vec3 ground) {
  Arena *arena = session->arena;
  const Editor *editor = session->editor;
  const Level *level = session->manuscript->level;
  if (editor->adding == OBJECT_TRAIN) return train_keys(arena, level, ground);
  if (editor->adding == OBJECT_PANEL)
    return arena_format(arena, "corners: [%s, %s, %s, %s]",
                        vector_yaml(arena, vec3_add(ground, vec3(-1, 0, 0)), false),
                        vector_yaml(arena, vec3_add(ground, vec3(1, 0, 0)), false),
                        vector_yaml(arena, vec3_add(ground, vec3(1, 2, -0.5)), false),
                        vector_yaml(arena, vec3_add(ground, vec3(-1, 2, -0.5)), false));
  const Starter starter = starter_for(editor->adding, level->view == VIEW_TOP);
  const bool is_named = editor->adding == OBJECT_USE || editor->adding == OBJECT_MODEL;
  ground.y += starter.lift;
  return arena_format(arena, "%sat: %s%s",
                      is_named ? arena_format(arena, "%s: %s, ", editor->adding == OBJECT_USE ? "name" : "file",
                                              text_quoted(arena, editor->adding_name))
                               : "",
                      vector_yaml(arena, ground, isnan(ground.y) || ground.y == 0), starter.other);
}

// With Shift, the tool stays in hand.
void add_tool(const Session *session) {
  Editor *editor = session->editor;
  if (session->ui->is_over_panel) return;
  const Vec3 ground = session_ground(session);
  marks_draw_grid(session, ground);
  marks_draw_dot(session, ground, 9, PALETTE_WAITING);
  if (!session_is_clicked(session)) return;
  const bool is_added = session_add_object(session, arena_format(session->arena, "{%s: {%s}}",
                                                                 OBJECT_TABLE.kinds[editor->adding].name,
                                                                 keys_for(session, ground)));
  if (is_added && !ui_input_has_shift(&session->ui->input)) editor->tool = TOOL_SELECT;
}

void wall_tool_finish(const Session *session, bool is_closed) {
  Editor *editor = session->editor;
  Scroll points = {};
  for (int i = 0; i < editor->wall.count; i++)
    scroll_add(session->arena, &points, "%s,",
               vector_yaml(session->arena, editor->wall.items[i], editor->wall.items[i].y == 0));
  if (editor->wall.count > 1)
    session_add_object(session,
                       arena_format(session->arena, "{wall: {points: [%s], %sthickness: 0.3, height: %g}}",
                                    scroll_text(&points), is_closed ? "closed: true, " : "",
                                    session->manuscript->level->view == VIEW_TOP ? 0.6 : 2.5));
  editor->wall.count = 0;
}

// A click on the first point closes the wall, and one on the last ends it.
void wall_tool(const Session *session) {
  Editor *editor = session->editor;
  const Vec3 *points = editor->wall.items;
  const int count = editor->wall.count;
  Vec3 next = count ? session_point_on(session, points[0].y) : session_ground(session);
  const double grid = session_snapping(session).grid;
  next = vec3(snapped(next.x, grid), next.y, snapped(next.z, grid));
  for (int i = 0; i < count; i++) {
    if (i + 1 < count || !session->ui->is_over_panel)
      sketch_line(session->sketch, points[i], i + 1 < count ? points[i + 1] : next, 3,
                  (Ink){PALETTE_WAITING, 1});
    marks_draw_dot(session, points[i], 8, PALETTE_INK);
  }
  if (session->ui->is_over_panel) return;
  marks_draw_grid(session, next);
  marks_draw_dot(session, next, 9, PALETTE_WAITING);
  if (!session_is_clicked(session)) return;
  const bool closes =
      count > 2 && (vec3_coincide(next, points[0]) || session_is_near(session, points[0], CLOSING_UNITS));
  const bool ends = count && (vec3_coincide(next, points[count - 1]) ||
                              session_is_near(session, points[count - 1], CLOSING_UNITS));
  if (closes || ends) wall_tool_finish(session, closes);
  else ARRAY_PUSH(&editor->arena, &editor->wall, next);
}
