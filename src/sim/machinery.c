#include "sim/machinery.h"

static void read_signals(Course *course) {
  for (int i = 0; i < course->level->signal_count; i++) course->signals[i] = false;
  for (int i = 0; course->level->signal_count && i < course->parts.count; i++) {
    const Part *part = &course->parts.items[i];
    for (int j = 0; part->on && j < part->object->triggers.count; j++)
      course->signals[part->object->signals[j]] = true;
  }
}

static bool is_powered(const Course *course, const Object *object, bool without_trigger) {
  return object->signal < 0 ? without_trigger : course->signals[object->signal];
}

// Turned about an axis through the point that was authored at `home` and is now at `pivot`.
static Pose pose_about(Vec3 home, Vec3 pivot, Vec3 axis, double degrees) {
  Rotation turn = rotation_about(axis, degrees);
  return (Pose){vec3_sub(pivot, rotation_apply(&turn, home)), turn};
}

// From 0 at the start of the way to 1 at its end.
static double progress(const Movement *movement, double travel) {
  double leg = movement->seconds + movement->pause, along = movement->repeat ? fmod(travel, 2 * leg) : travel;
  return along < leg ? lesser(along / movement->seconds, 1) : greater(1 - (along - leg) / movement->seconds, 0);
}

static void step_mover(Part *part, bool powered) {
  const Movement *movement = part->driver->motion;
  double from = progress(movement, part->travel), spin = powered ? movement->spin : 0;
  if (movement->repeat) part->travel += powered ? STEP_SECONDS : 0;
  else part->travel = clamp(part->travel + (powered ? STEP_SECONDS : -STEP_SECONDS), 0, movement->seconds);
  double to = progress(movement, part->travel), rate = (to - from) * STEPS_PER_SECOND;
  part->spun = fmod(part->spun + spin * STEP_SECONDS, 360);
  part->motion = (Motion){vec3_scale(movement->slide, rate), vec3_along(movement->pivot, movement->slide, from),
                          movement->axis, movement->turn * rate + spin};
  part->end = pose_about(movement->pivot, vec3_along(movement->pivot, movement->slide, to), movement->axis,
                         movement->turn * to + part->spun);
}

void machinery_move_prop(Part *part, Vec3 centre, double degrees) {
  part->motion = (Motion){vec3_scale(vec3_sub(centre, part->centre), STEPS_PER_SECOND), part->centre, VEC3_UP,
                          (degrees - part->spun) * STEPS_PER_SECOND};
  part->end = pose_about(part->home, centre, VEC3_UP, degrees);
  part->centre = centre;
  part->spun = degrees;
}

static void coast(Part *part) {
  double kept = maths_exp(-part->object->drag * STEP_SECONDS), swing = fabs(part->object->swing);
  double degrees = part->spun + degrees_of(part->turning) * STEP_SECONDS;
  machinery_move_prop(part, vec3_along(part->centre, part->velocity, STEP_SECONDS),
                      prop_swings(part->object) ? clamp(degrees, -swing, swing) : degrees);
  part->velocity = vec3_scale(part->velocity, kept);
  part->turning *= kept;
}

// A flipper, or a door with a trigger, goes where it is told whatever is in the way.
static void drive(Part *part, bool powered) {
  const double flipper_speed = 900, door_speed = 120; // degrees a second
  double most = (part->object->kind == OBJECT_FLIPPER ? flipper_speed : door_speed) * STEP_SECONDS;
  double turn = clamp((powered ? part->object->swing : 0) - part->spun, -most, most);
  machinery_move_prop(part, part->centre, part->spun + turn);
  part->turning = radians_of(turn) * STEPS_PER_SECOND;
}

void machinery_step(Course *course, bool use_held) {
  read_signals(course);
  for (int i = 0; course->has_movers && i < course->parts.count; i++) {
    Part *part = &course->parts.items[i];
    const Object *object = part->object;
    part->start = part->end;
    if (part->driver) step_mover(part, is_powered(course, part->driver, true));
    else if (prop_is_driven(object)) drive(part, is_powered(course, object, use_held));
  }
}

void machinery_coast_props(Course *course) {
  for (int i = 0; course->has_movers && i < course->parts.count; i++)
    if (part_is_free(&course->parts.items[i])) coast(&course->parts.items[i]);
}
