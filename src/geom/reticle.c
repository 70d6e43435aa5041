#include "geom/reticle.h"

// new = old + (target − old)·α, taken along the great circle. Along the chord, an about-turn would pass
// through the head, and a large turn would depend on the frame rate.
static Vec3 low_pass(Vec3 old, Vec3 target, double tau, double seconds) {
  double alpha = 1 - pow(1 - tau, 60 * seconds);
  Vec3 across = vec3_across(target, old);
  double angle = atan2(vec3_length(across), vec3_dot(old, target));
  if (angle < 1e-9) return target;
  Vec3 towards = vec3_length(across) > 1e-12 ? vec3_unit_or(across, old) : vec3_side(old);
  return vec3_unit_or(vec3_along(vec3_scale(old, cos(angle * alpha)), towards, sin(angle * alpha)), target);
}

Reticle reticle_filter(Reticle reticle, Vec3 target, ReticleFilter filter, double seconds) {
  return (Reticle){low_pass(reticle.direction, target, filter.point_tau, seconds),
                   low_pass(reticle.normal, target, filter.normal_tau, seconds)};
}
