#include "geom/sweep.h"

#include "geom/figure.h"

// Only a tangent graze converges slowly, halving its distance each hop. Running out counts as a touch, which
// is safe: the caller finds nothing to bounce off, and sweeps on from there.
constexpr int MOST_HOPS = 64;

constexpr double ARRIVED = SWEEP_DEPTH / 1000;

Pose motion_pose(const Motion *motion, double time) {
  Rotation turn = rotation_about(motion->axis, motion->spin * time);
  return (Pose){
      vec3_sub(vec3_along(motion->pivot, motion->velocity, time), rotation_apply(&turn, motion->pivot)), turn};
}

Vec3 motion_velocity_at(const Motion *motion, Vec3 point, double time) {
  Vec3 arm = vec3_sub(point, vec3_along(motion->pivot, motion->velocity, time));
  return vec3_along(motion->velocity, vec3_cross(motion->axis, arm), radians_of(motion->spin));
}

Proximity motion_proximity(const Solid *solid, const Motion *motion, Vec3 point, double time) {
  Pose pose = motion_pose(motion, time);
  Proximity near = solid_proximity(solid, pose_undo(&pose, point));
  return (Proximity){near.gap, rotation_apply(&pose.rotation, near.normal)};
}

// A plane that turns with its solid closes in faster than a still one. This bounds the extra acceleration:
// the Coriolis and centripetal terms, and the swing of the path's own acceleration onto the normal.
static double turning_allowance(const Motion *motion, const Arc *now, double time, double left, Vec3 normal) {
  double rate = radians_of(fabs(motion->spin)), pull = vec3_length(vec3_cross(motion->axis, now->acceleration));
  double speed = vec3_length(vec3_cross(motion->axis, vec3_sub(now->velocity, motion->velocity))) + pull * left;
  Vec3 arm = vec3_sub(now->at, vec3_along(motion->pivot, motion->velocity, time));
  double reach = vec3_length(vec3_cross(motion->axis, arm)) + speed * left;
  return rate * vec3_length(vec3_cross(motion->axis, normal)) * (2 * speed + rate * reach + pull * left);
}

static inline bool sweep(const Solid *solid, const Motion *motion, const Arc *path, double radius,
                         Touch *touch) {
  if (solid->kind == SOLID_FIGURE) return figure_sweep(&solid->figure, motion, path, radius, touch);
  double time = 0;
  double level = 0; // the gap at which it touches; see SWEEP_DEPTH
  for (int hop = 0;; hop++) {
    Arc now = arc_after(path, time);
    Proximity near = motion ? motion_proximity(solid, motion, now.at, time) : solid_proximity(solid, now.at);
    if (hop == 0) level = lesser(near.gap, radius) - SWEEP_DEPTH;
    if (near.gap - level <= ARRIVED || hop == MOST_HOPS) {
      *touch = (Touch){time, near.normal};
      return true;
    }
    double rate = vec3_dot(now.velocity, near.normal), pull = vec3_dot(now.acceleration, near.normal);
    if (motion) {
      rate -= vec3_dot(motion_velocity_at(motion, now.at, time), near.normal);
      pull -= turning_allowance(motion, &now, time, touch->time - time, near.normal);
    }
    time += time_to_close(near.gap - level, rate, pull);
    if (time >= touch->time) return false;
  }
}

bool sweep_sphere(const Solid *solid, const Arc *path, double radius, Touch *touch) {
  return sweep(solid, nullptr, path, radius, touch);
}

bool sweep_sphere_at_moving(const Solid *solid, const Motion *motion, const Arc *path, double radius,
                            Touch *touch) {
  return sweep(solid, motion, path, radius, touch);
}

bool cast_ray(const Solid *solid, Line ray, Touch *touch) {
  return sweep_sphere(solid, &(Arc){.at = ray.point, .velocity = ray.direction}, RAY_RADIUS, touch);
}
