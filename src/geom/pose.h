// Rotations, and poses: where a thing is and which way it is turned.
#pragma once

#include "geom/vec3.h"

// The turned thing's own axes, as seen from outside.
typedef struct {
  Vec3 x, y, z;
} Rotation;

typedef struct {
  Vec3 at;
  Rotation rotation;
} Pose;

#define ROTATION_NONE ((Rotation){vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)})
#define POSE_ORIGIN ((Pose){VEC3_ZERO, ROTATION_NONE})

// Anticlockwise, seen from the tip of the unit axis.
Rotation rotation_about(Vec3 axis, double degrees);
// About X, then Y, then Z.
Rotation rotation_from_degrees(Vec3 degrees);
// An upright viewer who faces along a unit vector: X is to the right, and Z points back.
Rotation rotation_facing(Vec3 forward);
// One whose Y is this unit vector.
Rotation rotation_with_up(Vec3 up);

// 0 is X, 1 is Y and 2 is Z.
static inline Vec3 rotation_axis(const Rotation *r, int axis) {
  return axis == 0 ? r->x : axis == 1 ? r->y : r->z;
}

static inline Vec3 rotation_apply(const Rotation *r, Vec3 v) {
  return vec3_along(vec3_along(vec3_scale(r->x, v.x), r->y, v.y), r->z, v.z);
}
static inline Vec3 rotation_undo(const Rotation *r, Vec3 v) {
  return vec3(vec3_dot(r->x, v), vec3_dot(r->y, v), vec3_dot(r->z, v));
}
static inline Vec3 pose_apply(const Pose *pose, Vec3 local) {
  return vec3_add(pose->at, rotation_apply(&pose->rotation, local));
}
static inline Vec3 pose_undo(const Pose *pose, Vec3 point) {
  return rotation_undo(&pose->rotation, vec3_sub(point, pose->at));
}

// `inner` is given in the frame of `outer`; the result is in the frame that `outer` is given in.
Rotation rotation_compose(const Rotation *outer, const Rotation *inner);
Pose pose_compose(const Pose *outer, const Pose *inner);
Pose pose_inverse(const Pose *pose);
