// Questions to the collision world: what is in the way, and what is near.
#pragma once

#include "sim/course.h"

// A sphere on its way through one space.
typedef struct {
  Arc path;
  double radius;
  int space;
  unsigned layers;
  double into_step;  // how far the movers have got when the path starts
  bool instant;      // they do not move on while it is followed, as for a ray
  bool within_space; // it takes no notice of skins
  const Part *ignored;
  int bounces; // a target that asks for more is not met
} Probe;

typedef enum { HIT_NOTHING, HIT_COLLIDER, HIT_FIELD, HIT_SKIN } HitKind;

// The normal points back to the probe's side. The skin is met by a sphere's centre.
typedef struct {
  HitKind kind;
  Touch touch;
  const Collider *collider;
  const Space *space; // whose skin or field it is
} Hit;

static inline Hit hit_nothing(double limit) { return (Hit){.touch.time = limit}; }

// Each overwrites `hit` if it finds an earlier one. Within a shell, a curved path must be short, as one that
// leaves the shell and comes back is not noticed.
void query_sweep_still(const Course *course, const Probe *probe, Hit *hit);
void query_sweep_moving(const Course *course, const Probe *probe, Hit *hit);

// One solid, given where the step starts.
bool query_sweep_solid(const Solid *solid, const Motion *motion, const Probe *probe, Touch *touch);

// Follows a straight path as things stand at the end of the step, through any skins that let it pass.
// `space` comes in as the one that it starts in, and leaves as the one that it ends in.
Hit query_cast(const Course *course, Line line, double radius, double limit, int *space);

// The same within one space, whose skin is no obstacle, and at the given layers alone.
Hit query_cast_within(const Course *course, int space, Line line, double radius, unsigned layers, double limit);

// Whether a sphere can cross into a space here; if not, the skin is solid.
bool query_has_room(const Course *course, int space, Vec3 point, double radius);

typedef struct {
  Proximity near; // with nothing in reach, the gap is the reach
  const Collider *collider;
} Nearest;

// The nearest solid, as things stand at the end of the step.
Nearest query_nearest(const Course *course, int space, Vec3 point, double reach);

// How far a ball's centre can go without meeting anything that stands still, targets and skins included.
double query_clearance(const Course *course, int space, Vec3 point, double radius, double reach);

// Whether any mover may come within reach during the step; or only one that is in motion.
bool query_mover_near(const Course *course, int space, Vec3 point, double reach, bool in_motion);
