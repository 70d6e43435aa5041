// A bogie finds its way by casting a ray down. It takes its place and its heading from the transform of the
// slot that the ray hits, never from the point hit, and it knows of no other track.
#pragma once

#include "sim/event.h"
#include "sim/query.h"

// The ray starts this far above the railhead, and goes this far.
constexpr double BOGIE_RAY_HEIGHT = 0.5;
constexpr double BOGIE_RAY_LENGTH = 1.0;

// Without rail for this far, it has derailed.
constexpr double LONGEST_BLIND_RUN = 2.0;

static inline Line bogie_ray(Vec3 at, Vec3 up) {
  return (Line){vec3_along(at, up, BOGIE_RAY_HEIGHT), vec3_negate(up)};
}

// What lies on the ray before `depth`. Track, trains, balls and the player do not count.
Hit bogie_obstacle(const Course *course, Line ray, double depth);

// Settles on the slot beneath it, if there is one. Returns whether there was.
bool bogie_find_rail(Course *course, Bogie *bogie);

// A move along its heading, short enough not to leap a slot.
constexpr double LONGEST_BOGIE_MOVE = 0.2;
void bogie_move(Course *course, Bogie *bogie, double metres);

typedef void JointPassed(void *context, const Joint *joint, Feeler feeler, double share);

// Tells of each joint that an axle has swept over since the bogie was as `before`, and at what share of the
// way.
void bogie_feel_joints(const Course *course, const Bogie *before, Bogie *bogie, JointPassed *passed,
                       void *context);
