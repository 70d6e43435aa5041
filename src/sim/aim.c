#include "sim/aim.h"

Barrel aim_barrel(const Course *course, const Settings *settings, Vec3 head, Vec3 look) {
  Vec3 offset = settings->aim.muzzle;
  if (course->flat) {
    head.y = settings->shot.radius;
    look = vec3_unit_or(vec3_flat(look), vec3(0, 0, -1));
    offset.y = 0;
  }
  return (Barrel){head, pose_apply(&(Pose){head, rotation_facing(look)}, vec3(offset.x, offset.y, -offset.z)),
                  look};
}

// Goes as far towards the muzzle as it can, and returns whether something stopped it.
static bool reach_muzzle(const Course *course, Barrel barrel, double radius, Vec3 *at, int *space) {
  Line arm = {barrel.eye, vec3_sub(barrel.muzzle, barrel.eye)};
  *space = course_space_at(course, barrel.eye);
  Hit hit = query_cast(course, arm, radius, 1, space);
  *at = hit.kind == HIT_NOTHING ? barrel.muzzle : line_at(arm, hit.touch.time);
  return hit.kind != HIT_NOTHING;
}

bool aim_hit(const Course *course, Barrel barrel, Vec3 *hit) {
  int space;
  if (reach_muzzle(course, barrel, RAY_RADIUS, hit, &space)) return true;
  Line ray = {barrel.muzzle, barrel.direction};
  Hit found = query_cast(course, ray, RAY_RADIUS, 4 * FARTHEST, &space);
  *hit = line_at(ray, found.touch.time);
  return found.kind != HIT_NOTHING;
}

Launch aim_launch(const Course *course, const Settings *settings, Barrel barrel, const Player *player) {
  Launch launch = {.velocity = vec3_along(player->train == NO_TRAIN ? VEC3_ZERO : player->velocity,
                                          barrel.direction, settings->shot.speed)};
  reach_muzzle(course, barrel, settings->shot.radius, &launch.at, &launch.space);
  return launch;
}

Vec3 aim_across_table(const Settings *settings, Vec3 head, Vec3 point, Vec3 otherwise) {
  Vec3 offset = vec3_flat(vec3_sub(point, head));
  double right = settings->aim.muzzle.x, ahead_squared = vec3_length_squared(offset) - square(right);
  if (ahead_squared <= 0) return otherwise;
  Vec3 straight = vec3_unit_or(offset, otherwise);
  return vec3_unit_or(vec3_along(vec3_scale(straight, sqrt(ahead_squared)), vec3_side(straight), -right),
                      otherwise);
}
