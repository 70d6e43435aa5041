#include "sim/bogie.h"

// A slot that turns more sharply than this from the heading belongs to another line.
constexpr double LEAST_ALIGNMENT = 0.8;

// A bogie that fits the unset route of a switch so much better than the set one has come in by it.
constexpr double TRAILING_MARGIN = 0.15;

// A joint counts again for an axle that has been this far from it.
constexpr double JOINT_FORGOTTEN = 0.05;

// Metres over which a car's lean follows a change in the slots'.
constexpr double LEAN_SMOOTHING = 1.0;

// An axle is over a joint within this, as the joint's sphere may be as much as 0.2 m off the railhead.
constexpr double JOINT_REACH = JOINT_RADIUS + 0.25;

Hit bogie_obstacle(const Course *course, Line ray, double depth) {
  return query_cast_within(course, course_space_at(course, ray.point), ray, RAY_RADIUS,
                           LAYER_SOLID | LAYER_FLOOR, depth);
}

typedef struct {
  const RailSlot *slot;
  double misfit, depth;
} Candidate;

typedef struct {
  const Course *course;
  const Bogie *bogie;
  Line ray;
  Candidate active, idle; // the best of each; an idle slot is on the route that its switch is not set to
} Casting;

// The best aligned wins. Between slots that run side by side, it is the nearer.
static double consider_slot(void *context, int item) {
  Casting *casting = context;
  const Collider *collider = &casting->course->railway.still.list.items[item];
  const RailSlot *slot = collider->slot;
  Touch touch = {.time = BOGIE_RAY_LENGTH};
  if (!slot || fabs(vec3_dot(slot->pose.rotation.z, casting->bogie->heading)) < LEAST_ALIGNMENT ||
      vec3_dot(slot->pose.rotation.y, casting->bogie->up) < LEAST_ALIGNMENT ||
      !cast_ray(&collider->solid, casting->ray, &touch))
    return BOGIE_RAY_LENGTH;
  Vec3 local = pose_undo(&slot->pose, casting->bogie->at);
  double misfit = vec3_length(vec3_cross(slot->pose.rotation.z, casting->bogie->heading)) +
                  0.5 * sqrt(square(local.x) + square(local.y));
  Candidate *best = course_slot_is_active(casting->course, slot) ? &casting->active : &casting->idle;
  if (!best->slot || misfit < best->misfit) *best = (Candidate){slot, misfit, touch.time};
  return BOGIE_RAY_LENGTH;
}

// Coming from the wrong side, a train pushes the blades over, unless another holds them.
static bool force_switch(Course *course, const Bogie *bogie, const RailSlot *slot) {
  if (slot->signal < 0 || !bogie->slot || bogie->slot->signal == slot->signal ||
      course->switches[slot->signal].held_by)
    return false;
  Switch *points = &course->switches[slot->signal];
  points->thrown = !points->thrown;
  points->by_hand = points->thrown != course->signals[slot->signal];
  return true;
}

bool bogie_find_rail(Course *course, Bogie *bogie) {
  Casting casting = {course, bogie, .ray = bogie_ray(bogie->at, bogie->up)};
  bvh_visit_along(&course->railway.still.bvh, casting.ray, RAY_RADIUS, BOGIE_RAY_LENGTH, consider_slot,
                  &casting);
  Candidate found = casting.active, idle = casting.idle;
  bool is_trailing = idle.slot && (!found.slot || found.misfit > idle.misfit + TRAILING_MARGIN);
  if (is_trailing && force_switch(course, bogie, idle.slot)) found = idle;
  if (!found.slot || bogie_obstacle(course, casting.ray, found.depth - TOLERANCE).kind != HIT_NOTHING)
    return false;
  const Pose *pose = &found.slot->pose;
  bogie->at = vec3_along(pose->at, pose->rotation.z, vec3_dot(vec3_sub(bogie->at, pose->at), pose->rotation.z));
  bogie->heading = vec3_scale(pose->rotation.z, vec3_dot(pose->rotation.z, bogie->heading) < 0 ? -1 : 1);
  bogie->up = pose->rotation.y;
  bogie->slot = found.slot;
  return true;
}

void bogie_move(Course *course, Bogie *bogie, double metres) {
  bogie->at = vec3_along(bogie->at, bogie->heading, metres);
  bogie->blind = bogie_find_rail(course, bogie) ? 0 : bogie->blind + fabs(metres);
  bogie->lean = vec3_unit_or(vec3_mix(bogie->lean, bogie->up, fabs(metres) / LEAN_SMOOTHING), bogie->up);
}

static Vec3 feeler_of(const Bogie *bogie, Feeler feeler) {
  return vec3_along(bogie->at, bogie->heading,
                    feeler == FEELER_FRONT  ? AXLE_OFFSET
                    : feeler == FEELER_REAR ? -AXLE_OFFSET
                                            : 0);
}

typedef struct {
  const Course *course;
  const Bogie *before;
  Bogie *bogie;
  JointPassed *passed;
  void *context;
} Feeling;

constexpr double FEELING_REACH = AXLE_OFFSET + LONGEST_BOGIE_MOVE + JOINT_REACH;

// How far a feeler is beyond a joint, along the bogie's heading.
static double beyond_joint(const Bogie *bogie, Feeler feeler, const Joint *joint) {
  return vec3_dot(vec3_sub(feeler_of(bogie, feeler), joint->centre), bogie->heading);
}

static double feel_joint(void *context, int item) {
  const Feeling *feeling = context;
  Bogie *bogie = feeling->bogie;
  const Joint *joint = feeling->course->railway.still.list.items[item].joint;
  double way = vec3_dot(vec3_sub(bogie->at, feeling->before->at), bogie->heading) < 0 ? -1 : 1;
  for (Feeler feeler = 0; joint && feeler < FEELER_COUNT; feeler++) {
    double was = way * beyond_joint(feeling->before, feeler, joint),
           is = way * beyond_joint(bogie, feeler, joint);
    if (was >= 0 || is < 0 || bogie->passed[feeler] == joint) continue;
    Vec3 aside = vec3_across(vec3_sub(feeler_of(bogie, feeler), joint->centre), bogie->heading);
    if (vec3_length(aside) > JOINT_REACH) continue;
    bogie->passed[feeler] = joint;
    feeling->passed(feeling->context, joint, feeler, was / (was - is));
  }
  return FEELING_REACH;
}

void bogie_feel_joints(const Course *course, const Bogie *before, Bogie *bogie, JointPassed *passed,
                       void *context) {
  for (Feeler feeler = 0; feeler < FEELER_COUNT; feeler++)
    if (bogie->passed[feeler] && fabs(beyond_joint(before, feeler, bogie->passed[feeler])) > JOINT_FORGOTTEN)
      bogie->passed[feeler] = nullptr;
  bvh_visit_near(&course->railway.still.bvh, bogie->at, FEELING_REACH, feel_joint,
                 &(Feeling){course, before, bogie, passed, context});
}
