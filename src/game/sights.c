#include "game/sights.h"

#include "game/palette.h"

constexpr int MOST_SIGNS = 32;
constexpr double WIDEST_SIGNED = 6;

// Of the ring, as a share of the sphere's radius, so that it looks the same size on any sphere.
constexpr double RETICLE_SIZE = 0.019;

// A ring with four ticks, in the plane at right angles to the filtered normal: when the normal lags behind the
// point, it is seen to tilt.
static void draw_reticle(const Sketch *sketch, Vec3 at, Rotation facing, double size, double width, Ink ink) {
  Vec3 u = vec3_scale(facing.x, size), v = vec3_scale(facing.y, size);
  const Vec3 ticks[] = {u, v, vec3_negate(u), vec3_negate(v)};
  sketch_arc(sketch, at, u, v, 360, width, ink);
  for (int i = 0; i < COUNT_OF(ticks); i++)
    sketch_line(sketch, vec3_along(at, ticks[i], 1), vec3_along(at, ticks[i], 1.6), width, ink);
}

static bool is_in_sight(const Sketch *sketch, const Course *course, Vec3 point) {
  Vec3 eye = sketch->vantage.camera.pose.at;
  int space = sketch->vantage.space;
  return sketch->vantage.kind == CAMERA_TOP ||
         query_cast(course, (Line){eye, vec3_sub(point, eye)}, RAY_RADIUS, 1, &space).kind == HIT_NOTHING;
}

static void draw_sign(const Sketch *sketch, const Play *play, Vec3 at, double radius, const char *sign,
                      Color color) {
  const Vec3 eye = sketch->vantage.camera.pose.at;
  const double size = 0.8 * radius / sketch_metres(sketch, at);
  if (size > 2 && is_in_sight(sketch, &play->sim->course,
                              vec3_along(at, vec3_unit_or(vec3_sub(eye, at), VEC3_UP),
                                         color == PALETTE_SHADE ? 0 : 2 * radius)))
    sketch_word(sketch, at, sign, 2 * round(clamp(size, 10, 40) / 2), (Ink){color, 0.85F},
                color != PALETTE_SHADE);
}

// A target shows the bounces that it wants; and it, or a plate, a tick once it is on.
static void label_triggers(const Sketch *sketch, const Play *play) {
  const Sim *sim = play->sim;
  for (int i = 0; i < int_min(sim->triggers.count, MOST_SIGNS); i++) {
    const Part *part = &sim->course.parts.items[sim->triggers.items[i]];
    const Object *object = part->object;
    const Pose pose = play_pose_of(play, part);
    if (part->space != sketch->vantage.space || object->kind == OBJECT_LEVER || (!object->bounces && !part->on))
      continue;
    draw_sign(sketch, play,
              vec3_along(pose_apply(&pose, object->at), VEC3_UP, object->kind == OBJECT_PLATE ? 0.1 : 0),
              object->radius, part->on ? "✓" : arena_format(sketch->arena, "%d", object->bounces),
              object->kind == OBJECT_PLATE ? PALETTE_INK : PALETTE_SHADE);
  }
}

static const char *sign_of(const Object *object) {
  const Material *material = object->material;
  if (!object_blocks(object)) return nullptr;
  if (material->swallows || object->hazard) return "×";
  return material->breaks                                         ? "◇"
         : material->restitution > 1                              ? "+"
         : material->restitution < 0.7 && !object_is_ball(object) ? "≈"
                                                                  : nullptr;
}

// What a colour says of a thing, its sign says too. A floor is too large to have one.
static void label_materials(const Sketch *sketch, const Play *play) {
  const Sim *sim = play->sim;
  const Course *course = &sim->course;
  for (int i = 0, signs = 0; i < sim->level->objects.count && signs < MOST_SIGNS; i++) {
    const Object *object = &sim->level->objects.items[i];
    const Part *part =
        course->object_parts[i] == NO_PART ? nullptr : &course->parts.items[course->object_parts[i]];
    if (!sign_of(object) || !object->solids.count || course->object_spaces[i] != sketch->vantage.space ||
        (part && part->gone))
      continue;
    const Bounds bounds = solid_bounds(&object->solids.items[object->solids.count / 2]);
    const Pose pose = part ? play_pose_of(play, part) : POSE_ORIGIN;
    const Vec3 size = bounds_size(bounds);
    if (lesser(size.x, size.z) > WIDEST_SIGNED) continue;
    draw_sign(sketch, play, pose_apply(&pose, bounds_centre(bounds)), clamp(vec3_most(size) / 2, 0.2, 0.7),
              sign_of(object), PALETTE_INK);
    signs++;
  }
  for (int i = 0; i < int_min(sim->hazards.count, MOST_SIGNS); i++) {
    const Ball *ball = &sim->balls.items[sim->hazards.items[i]];
    if (ball->space == sketch->vantage.space)
      draw_sign(sketch, play, ball_position(ball, play->time), 1.5 * ball->radius, "×", PALETTE_INK);
  }
}

static double distance_for(const Sketch *sketch, const Play *play) {
  return sketch->vantage.kind == CAMERA_TOP ? play->sim->settings.reticle.radius : play_reticle_distance(play);
}

// From above the sphere is a ring, so a direction from the head is shown level.
static Vec3 on_sphere(const Sketch *sketch, const Play *play, Vec3 direction) {
  if (sketch->vantage.kind == CAMERA_TOP) direction = vec3_unit_or(vec3_flat(direction), direction);
  return reticle_point(reticle_on(direction), play->head, distance_for(sketch, play));
}

void sights_draw(const Sketch *sketch, const Play *play, bool show_raw, bool is_on_target) {
  label_triggers(sketch, play);
  if (play->sim->settings.access.symbols) label_materials(sketch, play);
  double radius = distance_for(sketch, play), size = RETICLE_SIZE * radius;
  Vec3 at = on_sphere(sketch, play, play->reticle.direction), raw = on_sphere(sketch, play, play->raw_aim);
  Rotation facing = rotation_facing(play->reticle.normal);
  Spot centre;
  if (sketch->vantage.kind == CAMERA_TOP && sketch_spot(sketch, play->head, &centre)) {
    canvas_ring(sketch->canvas, centre, radius / view_pixel_size(&sketch->view), 1.2 * sketch->unit,
                (Ink){PALETTE_INK, 0.35F});
    facing.y = vec3_cross(VEC3_UP, facing.x); // it lies down to be seen
    size = 6.5 * sketch_metres(sketch, at);
  }
  draw_reticle(sketch, at, facing, size, 3.6, (Ink){PALETTE_SHADE, 0.3F});
  draw_reticle(sketch, at, facing, size, 1.7,
               (Ink){is_on_target     ? PALETTE_LIT
                     : play->aim_hits ? PALETTE_SHOT
                                      : PALETTE_SOLID,
                     1});
  if (is_on_target) sketch_line(sketch, at, at, 7, (Ink){PALETTE_LIT, 1});
  if (!show_raw) return;
  sketch_line(sketch, raw, raw, 8, (Ink){PALETTE_SHADE, 0.6F});
  sketch_line(sketch, raw, raw, 5.5, (Ink){PALETTE_HAZARD, 1});
}
