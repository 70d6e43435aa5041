#include "game/overlay.h"

#include "game/palette.h"

constexpr int MOST_OUTLINES = 600;
constexpr int MOST_RECENT_BOUNCES = 6;

constexpr double SHOWN_SECONDS = 3.0;
constexpr double ARROW_UNITS = 74.0;
constexpr double RAILWAY_REACH = 60.0;

static void outline_round(const Sketch *sketch, Capsule capsule, Ink ink) {
  Rotation axes = rotation_with_up(vec3_unit_or(capsule.spine.vector, VEC3_UP));
  Vec3 x = vec3_scale(axes.x, capsule.radius), y = vec3_scale(axes.y, capsule.radius),
       z = vec3_scale(axes.z, capsule.radius);
  for (int end = 0; end < 2; end++) {
    Vec3 centre = segment_at(capsule.spine, end), out = end ? y : vec3_negate(y), side = end ? x : z;
    sketch_arc(sketch, centre, x, z, 360, 1, ink);
    sketch_arc(sketch, centre, x, out, 180, 1, ink);
    sketch_arc(sketch, centre, z, out, 180, 1, ink);
    for (int sign = -1; sign <= 1; sign += 2)
      sketch_line(sketch, vec3_along(capsule.spine.start, side, sign),
                  vec3_along(segment_end(capsule.spine), side, sign), 1, ink);
  }
}

static void outline_wall(const Sketch *sketch, const Wall *wall, Ink ink) {
  Vec3 up = vec3(0, wall->height, 0);
  for (int end = 0; end < 2; end++) {
    Vec3 along = end ? wall->base.vector : vec3_negate(wall->base.vector),
         side = vec3_scale(vec3_side(wall->base.vector), end ? wall->radius : -wall->radius);
    for (int level = 0; level < 2; level++) {
      Vec3 centre = vec3_along(segment_at(wall->base, end), up, level), corner = vec3_add(centre, side);
      sketch_arc(sketch, centre, side, vec3_cross(VEC3_UP, side), 180, 1, ink);
      sketch_line(sketch, corner, vec3_sub(corner, along), 1, ink);
      if (!level) sketch_line(sketch, corner, vec3_add(corner, up), 1, ink);
    }
  }
}

static void outline_box(const Sketch *sketch, const Box *box, Ink ink) {
  for (int corner = 0; corner < 8; corner++)
    for (int bit = 1; bit < 8; bit *= 2)
      if (!(corner & bit)) sketch_line(sketch, box_corner(box, corner), box_corner(box, corner | bit), 1, ink);
}

void overlay_outline(const Sketch *sketch, const Solid *solid, Ink ink) {
  const Vec3 *corners[] = {&solid->triangle.a, &solid->triangle.b, &solid->triangle.c};
  if (solid->kind == SOLID_SPHERE)
    outline_round(sketch, (Capsule){{solid->sphere.centre, VEC3_ZERO}, solid->sphere.radius}, ink);
  if (solid->kind == SOLID_CAPSULE) outline_round(sketch, solid->capsule, ink);
  if (solid->kind == SOLID_WALL) outline_wall(sketch, &solid->wall, ink);
  if (solid->kind == SOLID_FIGURE)
    overlay_outline(sketch, &(Solid){SOLID_BOX, .box = figure_box(&solid->figure)}, ink);
  if (solid->kind == SOLID_BOX) outline_box(sketch, &solid->box, ink);
  for (int i = 0; solid->kind == SOLID_TRIANGLE && i < 3; i++)
    sketch_line(sketch, *corners[i], *corners[(i + 1) % 3], 1, ink);
}

typedef struct {
  const Sketch *sketch;
  const Course *course;
  const Colliders *colliders;
  Color color;
  int drawn;
} Outlining;

static double outline_collider(void *context, int item) {
  Outlining *outlining = context;
  const Collider *collider = &outlining->colliders->list.items[item];
  if (collider->part == NO_PART || !outlining->course->parts.items[collider->part].gone)
    overlay_outline(outlining->sketch, &collider->solid, (Ink){outlining->color, 0.8F});
  return ++outlining->drawn < MOST_OUTLINES ? INFINITY : -1;
}

// In a large level, those near the player.
static void outline_colliders(const Sketch *sketch, const Play *play) {
  const Course *course = &play->sim->course;
  const Space *space = &course->spaces.items[sketch->vantage.space];
  bvh_visit_near(&space->still.bvh, play->head, INFINITY, outline_collider,
                 &(Outlining){sketch, course, &space->still, PALETTE_LIT, 0});
  bvh_visit_near(&space->moving.bvh, play->head, INFINITY, outline_collider,
                 &(Outlining){sketch, course, &space->moving, PALETTE_WAITING, 0});
  for (int i = 1; i < course->spaces.count; i++)
    overlay_outline(sketch, &course->spaces.items[i].skin, (Ink){PALETTE_BEAM, 0.8F});
}

static void draw_arrow(const Sketch *sketch, Vec3 from, Vec3 to, Ink ink) {
  Vec3 back = vec3_scale(vec3_sub(from, to), 0.16),
       side = vec3_scale(vec3_cross(back, sketch->vantage.camera.pose.rotation.z), 0.45);
  sketch_line(sketch, from, to, 2, ink);
  for (int sign = -1; sign <= 1; sign += 2)
    sketch_line(sketch, to, vec3_along(vec3_add(to, back), side, sign), 2, ink);
}

// Marks the angle between the normal and a unit vector that points away from the bounce.
static void draw_angle(const Sketch *sketch, const Event *bounce, Vec3 away, const char *name, double length,
                       Ink ink) {
  double degrees = degrees_of(acos(clamp(vec3_dot(away, bounce->normal), -1, 1)));
  Vec3 across = vec3_unit_or(vec3_across(away, bounce->normal), VEC3_ZERO);
  sketch_arc(sketch, bounce->at, vec3_scale(bounce->normal, length / 2), vec3_scale(across, length / 2),
             degrees, 1.3, ink);
  Vec3 place = vec3_along(vec3_along(bounce->at, away, 1.2 * length), across, 0.4 * length);
  sketch_word(sketch, place, arena_format(sketch->arena, "%s %.1f°", name, degrees), 14, ink, true);
}

static void draw_bounce(const Sketch *sketch, const Event *bounce, float opacity) {
  double length = ARROW_UNITS * sketch_metres(sketch, bounce->at);
  Vec3 back = vec3_negate(vec3_unit_or(bounce->in, VEC3_ZERO)), out = vec3_unit_or(bounce->out, VEC3_ZERO);
  Ink d = {PALETTE_WAITING, opacity}, n = {PALETTE_INK, opacity}, r = {PALETTE_BEAM, opacity};
  draw_arrow(sketch, vec3_along(bounce->at, back, length), bounce->at, d);
  draw_arrow(sketch, bounce->at, vec3_along(bounce->at, bounce->normal, 0.8 * length), n);
  draw_arrow(sketch, bounce->at, vec3_along(bounce->at, out, length), r);
  sketch_word(sketch, vec3_along(bounce->at, bounce->normal, 0.95 * length), "n", 14, n, true);
  draw_angle(sketch, bounce, back, "d", length, d);
  draw_angle(sketch, bounce, out, "r", length, r);
}

static void draw_axes(const Sketch *sketch, const Pose *pose, double length) {
  const Color colors[] = {0xff5555, 0x55ff55, 0x5599ff};
  for (int i = 0; i < 3; i++)
    sketch_line(sketch, pose->at, pose_apply(pose, vec3_scale(vec3(i == 0, i == 1, i == 2), length)), 2,
                (Ink){colors[i], 1});
}

static double outline_trackwork(void *context, int item) {
  constexpr int MOST_SLOTS = 120;
  Outlining *outlining = context;
  const Collider *collider = &outlining->colliders->list.items[item];
  bool is_idle = collider->slot && !course_slot_is_active(outlining->course, collider->slot);
  overlay_outline(outlining->sketch, &collider->solid,
                  (Ink){is_idle           ? PALETTE_HAZARD
                        : collider->joint ? PALETTE_WAITING
                                          : PALETTE_BEAM,
                        is_idle ? 0.35F : 0.8F});
  if (collider->slot) draw_axes(outlining->sketch, &collider->slot->pose, 0.5);
  return ++outlining->drawn < MOST_SLOTS ? RAILWAY_REACH : -1;
}

// Colliders, slot axes, named snap points, and each bogie's ray: green while it finds rail.
static void outline_railway(const Sketch *sketch, const Play *play) {
  const Course *course = &play->sim->course;
  bvh_visit_near(&course->railway.still.bvh, play->head, RAILWAY_REACH, outline_trackwork,
                 &(Outlining){sketch, course, &course->railway.still, 0, 0});
  bvh_visit_near(&course->railway.moving.bvh, play->head, INFINITY, outline_collider,
                 &(Outlining){sketch, course, &course->railway.moving, PALETTE_WAITING, 0});
  for (int i = 0; i < course->level->objects.count; i++) {
    const Trackwork *work = course->level->objects.items[i].work;
    for (int j = 0; work && j < work->snaps.count; j++) {
      const SnapPoint *snap = &work->snaps.items[j];
      if (vec3_distance(snap->pose.at, play->head) > RAILWAY_REACH) continue;
      draw_axes(sketch, &snap->pose, 1.2);
      sketch_word(sketch, pose_apply(&snap->pose, vec3(0, 1.5, 0)), snap->name, 14, (Ink){PALETTE_INK, 1},
                  true);
    }
  }
  for (int i = 0; i < course->trains.count; i++)
    for (int j = 0; j < train_bogie_count(&course->trains.items[i]); j++) {
      const Bogie *bogie = &course->trains.items[i].bogies[j];
      Line ray = bogie_ray(bogie->at, bogie->up);
      sketch_line(sketch, ray.point, line_at(ray, BOGIE_RAY_LENGTH), 4,
                  (Ink){bogie->blind > 0 ? PALETTE_HAZARD : PALETTE_LIT, 1});
    }
}

void overlay_draw(const Sketch *sketch, const Play *play, const Preview *preview) {
  const Effects *effects = &play->effects;
  outline_colliders(sketch, play);
  outline_railway(sketch, play);
  for (int i = 0; i < preview->bounces.count; i++) draw_bounce(sketch, &preview->bounces.items[i], 1);
  for (int64_t i = effects->event_count - 1, shown = 0;
       i >= 0 && i >= effects->event_count - KEPT_EVENTS && shown < MOST_RECENT_BOUNCES; i--) {
    const KeptEvent *kept = &effects->events[i % KEPT_EVENTS];
    double left = SHOWN_SECONDS - (play->time - kept->event.time);
    if (kept->event.kind != EVENT_BOUNCE || kept->space != sketch->vantage.space || left <= 0) continue;
    draw_bounce(sketch, &kept->event, (float)lesser(left, 1));
    shown++;
  }
}

Line overlay_marched_ray(const Play *play) {
  const Barrel barrel = vec3_is_zero(play->last_fired.direction) ? play->barrel : play->last_fired;
  return (Line){barrel.muzzle, barrel.direction};
}

March overlay_march(const Field *field, const Pose *pose, Line ray) {
  March march = {};
  for (double distance = 1;
       march.steps < MOST_MARCHED_STEPS && distance > 0.01 && march.depths[march.steps] < 100; march.steps++) {
    distance = field_distance(field, pose_undo(pose, line_at(ray, march.depths[march.steps])));
    march.depths[march.steps + 1] = march.depths[march.steps] + distance;
  }
  return march;
}

void overlay_draw_march(const Sketch *sketch, const Field *field, const Pose *pose, Line ray) {
  const Rotation *facing = &sketch->vantage.camera.pose.rotation;
  const March march = overlay_march(field, pose, ray);
  for (int i = 0; i < march.steps; i++) {
    const Vec3 at = line_at(ray, march.depths[i]);
    const double distance = march.depths[i + 1] - march.depths[i];
    sketch_arc(sketch, at, vec3_scale(facing->x, distance), vec3_scale(facing->y, distance), 360, 1.3,
               (Ink){PALETTE_INK, 0.75F});
    sketch_line(sketch, at, at, 5, (Ink){PALETTE_WAITING, 1});
  }
  const Vec3 end = line_at(ray, march.depths[march.steps]);
  sketch_line(sketch, ray.point, end, 1.5, (Ink){PALETTE_WAITING, 1});
  sketch_word(sketch, vec3_along(end, VEC3_UP, 30 * sketch_metres(sketch, end)),
              arena_format(sketch->arena, say(sketch->language, "%d steps"), march.steps), 14,
              (Ink){PALETTE_INK, 1}, true);
}
