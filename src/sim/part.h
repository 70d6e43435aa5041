// What has become of an object that can change: a mover, a prop, a car, a trigger, or a thing that breaks.
#pragma once

#include "geom/sweep.h"
#include "level/object.h"

typedef struct {
  const Object *object;
  const Object *driver; // whose `motion` it follows: its own, or that of a shell that carries it; or null
  int space;
  bool on;   // a target that is lit, a lever that is thrown, a plate that is pressed
  bool gone; // broken
  int hits;
  double changed_at; // when `on`, `gone` or `hits` last did

  Pose start, end; // what takes it from where it was authored to where this step starts, and ends
  Motion motion;   // from the one to the other
  double travel;   // a mover's seconds along its way
  double spun;     // its degrees of spin, or a prop's

  // A prop answers an impulse in these at once, and moves accordingly from the next step.
  double inverse_mass, inverse_moment;
  Vec3 home, centre; // of mass, or its hinge: as authored, and at the end of the step
  Vec3 velocity;
  double turning; // radians a second about Y
} Part;

static inline bool object_is_trigger(const Object *object) {
  return object->kind == OBJECT_TARGET || object->kind == OBJECT_LEVER || object->kind == OBJECT_PLATE;
}

static inline bool motion_is_still(const Motion *motion) {
  return motion->spin == 0 && vec3_is_zero(motion->velocity);
}

// Where a part is, this long into the step.
Pose part_pose(const Part *part, double time);

static inline void part_switch(Part *part, bool on, double time) {
  if (part->on != on) part->changed_at = time;
  part->on = on;
}

// A prop that answers impulses, as it is not driven.
static inline bool part_is_free(const Part *part) { return part->inverse_moment > 0; }

// How readily a prop gives way at a point, along a unit direction: the speed that it gains for a unit impulse.
double part_mobility(const Part *part, Vec3 point, Vec3 direction);
void part_push(Part *part, Vec3 point, Vec3 impulse);
// With the pushes of this step, which its `motion` does not have yet.
Vec3 part_free_velocity(const Part *part, Vec3 point);
