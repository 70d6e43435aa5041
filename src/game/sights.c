#include "game/sights.h"

#include "game/palette.h"

constexpr int MOST_LABELLED_TARGETS = 32;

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

static void label_targets(const Sketch *sketch, const Play *play) {
  const Sim *sim = play->sim;
  for (int i = 0; i < int_min(sim->triggers.count, MOST_LABELLED_TARGETS); i++) {
    const Part *part = &sim->course.parts.items[sim->triggers.items[i]];
    const Object *target = part->object;
    Pose pose = play_pose_of(play, part);
    Vec3 at = pose_apply(&pose, target->at);
    if (!target->bounces || part->on || part->space != sketch->vantage.space ||
        !is_in_sight(sketch, &sim->course, at))
      continue;
    double size = 2 * round(clamp(0.8 * target->radius / sketch_metres(sketch, at), 10, 40) / 2);
    sketch_word(sketch, at, arena_format(sketch->arena, "%d", target->bounces), size,
                (Ink){PALETTE_SHADE, 0.85F}, false);
  }
}

// From above the sphere is a ring, so a direction from the head is shown level.
static Vec3 on_sphere(const Sketch *sketch, const Play *play, Vec3 direction) {
  if (sketch->vantage.kind == CAMERA_TOP) direction = vec3_unit_or(vec3_flat(direction), direction);
  return reticle_point(reticle_on(direction), play->head, play->sim->settings.reticle.radius);
}

void sights_draw(const Sketch *sketch, const Play *play, bool show_raw) {
  label_targets(sketch, play);
  double radius = play->sim->settings.reticle.radius, size = RETICLE_SIZE * radius;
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
  draw_reticle(sketch, at, facing, size, 1.7, (Ink){play->aim_hits ? PALETTE_SHOT : PALETTE_SOLID, 1});
  if (!show_raw) return;
  sketch_line(sketch, raw, raw, 8, (Ink){PALETTE_SHADE, 0.6F});
  sketch_line(sketch, raw, raw, 5.5, (Ink){PALETTE_HAZARD, 1});
}
