// The law of reflection. Every bounce in Carom goes through this one function.
#pragma once

#include "geom/vec3.h"

// r = d − (1 + e)(d·n)n, for a velocity d in world space and a unit normal n. With restitution e = 1 the angle
// out equals the angle in. `friction` is the share of the speed along the surface that the bounce takes away.
static inline Vec3 reflect(Vec3 d, Vec3 n, double restitution, double friction) {
  Vec3 r = vec3_along(d, n, -(1 + restitution) * vec3_dot(d, n));
  return friction > 0 ? vec3_along(r, vec3_across(d, n), -friction) : r;
}
