// Ray casts and sphere sweeps: when does a thing on its way first touch a solid?
//
// One method serves every convex solid. The plane that touches the solid at its nearest point has the whole
// solid behind it, so it is safe to fly until that plane is reached, and then to ask again. A face takes one
// such hop; an edge or a curve takes a few, as the error squares each time.
#pragma once

#include "geom/solid.h"

// A sphere has touched once it is this far in. So one that slides along a surface does not catch on the next
// piece of it, and one that starts overlapping may leave but not go deeper.
constexpr double SWEEP_DEPTH = 1e-9;

// Rays have this much body, so that none slips between two triangles that share an edge.
constexpr double RAY_RADIUS = 1e-8;

typedef struct {
  double time; // for a ray, in lengths of its direction
  Vec3 normal; // unit, pointing out of the solid
} Touch;

// A solid's steady travel, and its turning about a pivot that travels with it.
typedef struct {
  Vec3 velocity, pivot;
  Vec3 axis;   // unit
  double spin; // degrees a second
} Motion;

// `touch->time` comes in as the latest time of interest. These return true, and overwrite it, on an earlier
// touch; so asking several solids in turn leaves the first.
bool sweep_sphere(const Solid *solid, const Arc *path, double radius, Touch *touch);
bool sweep_sphere_at_moving(const Solid *solid, const Motion *motion, const Arc *path, double radius,
                            Touch *touch);
bool cast_ray(const Solid *solid, Line ray, Touch *touch);

// When a gap that changes as gap + rate·t + acceleration·t²/2 first closes, or INFINITY.
static inline double time_to_close(double gap, double rate, double acceleration) {
  if (acceleration == 0) return rate < 0 ? gap / -rate : INFINITY;
  double discriminant = rate * rate - 2 * acceleration * gap;
  // Each form of the root avoids subtracting nearly equal numbers.
  if (rate < 0) return discriminant >= 0 ? 2 * gap / (sqrt(discriminant) - rate) : INFINITY;
  return acceleration < 0 ? (rate + sqrt(discriminant)) / -acceleration : INFINITY;
}

// What a motion has done to a solid after `time`.
Pose motion_pose(const Motion *motion, double time);
// The velocity that it gives, at that time, to whatever is at `point`.
Vec3 motion_velocity_at(const Motion *motion, Vec3 point, double time);
Proximity motion_proximity(const Solid *solid, const Motion *motion, Vec3 point, double time);
