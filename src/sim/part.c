#include "sim/part.h"

Pose part_pose(const Part *part, double time) {
  Pose moved = motion_pose(&part->motion, time);
  return pose_compose(&moved, &part->start);
}

static double leverage(const Part *part, Vec3 point, Vec3 push) {
  return vec3_cross(vec3_sub(point, part->centre), push).y;
}

double part_mobility(const Part *part, Vec3 point, Vec3 direction) {
  return part->inverse_mass * vec3_length_squared(vec3_flat(direction)) +
         part->inverse_moment * square(leverage(part, point, direction));
}

void part_push(Part *part, Vec3 point, Vec3 impulse) {
  part->velocity = vec3_along(part->velocity, vec3_flat(impulse), part->inverse_mass);
  part->turning += part->inverse_moment * leverage(part, point, impulse);
}

Vec3 part_free_velocity(const Part *part, Vec3 point) {
  return vec3_along(part->velocity, vec3_cross(VEC3_UP, vec3_sub(point, part->centre)), part->turning);
}
