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
                   low_pass(reticle.normal, target, filter.normal_tau, seconds), target, reticle.turning};
}

// The speed is smoothed as a vector, so that a tremor's back and forth cancels out.
Reticle reticle_filter_one_euro(Reticle reticle, Vec3 target, OneEuro filter, double seconds) {
  constexpr double SPEED_CUTOFF = 1;
  if (seconds <= 0) return reticle;
  const Vec3 turning = vec3_scale(vec3_sub(target, reticle.last_target), degrees_of(1 / seconds));
  reticle.turning = vec3_mix(reticle.turning, turning, 1 - exp(-2 * PI * SPEED_CUTOFF * seconds));
  const double tau = reticle_tau_for(one_euro_cutoff(reticle, filter));
  return reticle_filter(reticle, target, (ReticleFilter){tau, tau}, seconds);
}
