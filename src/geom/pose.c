#include "geom/pose.h"

static Vec3 turn(Vec3 v, Vec3 axis, SinCos angle) {
  Vec3 across = vec3_across(v, axis);
  return vec3_along(vec3_along(vec3_sub(v, across), across, angle.cos), vec3_cross(axis, v), angle.sin);
}

Rotation rotation_about(Vec3 axis, double degrees) {
  if (degrees == 0) return ROTATION_NONE;
  SinCos angle = maths_sin_cos(degrees);
  Rotation none = ROTATION_NONE;
  return (Rotation){turn(none.x, axis, angle), turn(none.y, axis, angle), turn(none.z, axis, angle)};
}

Rotation rotation_from_degrees(Vec3 degrees) {
  Rotation none = ROTATION_NONE;
  Rotation x = rotation_about(none.x, degrees.x), y = rotation_about(none.y, degrees.y),
           z = rotation_about(none.z, degrees.z);
  Rotation x_then_y = rotation_compose(&y, &x);
  return rotation_compose(&z, &x_then_y);
}

Rotation rotation_facing(Vec3 forward) {
  Vec3 right = vec3_side(forward);
  return (Rotation){right, vec3_cross(right, forward), vec3_negate(forward)};
}

Rotation rotation_with_up(Vec3 up) {
  Vec3 side = vec3_side(up);
  return (Rotation){side, up, vec3_cross(side, up)};
}

Rotation rotation_compose(const Rotation *outer, const Rotation *inner) {
  return (Rotation){rotation_apply(outer, inner->x), rotation_apply(outer, inner->y),
                    rotation_apply(outer, inner->z)};
}

Pose pose_compose(const Pose *outer, const Pose *inner) {
  return (Pose){pose_apply(outer, inner->at), rotation_compose(&outer->rotation, &inner->rotation)};
}

Pose pose_inverse(const Pose *pose) {
  const Rotation *r = &pose->rotation;
  Rotation none = ROTATION_NONE;
  return (Pose){pose_undo(pose, VEC3_ZERO),
                {rotation_undo(r, none.x), rotation_undo(r, none.y), rotation_undo(r, none.z)}};
}
