// A reticle on a sphere around the head, for a muzzle that is not at the eye.
//
// It sits where the line from the head to the aim's hit crosses the sphere, so it covers the hit exactly. Its
// point and its normal each pass a low-pass filter. Both are kept as directions from the head: walking then
// adds no lag, and the point cannot leave the sphere.
#pragma once

#include "geom/vec3.h"

typedef struct {
  Vec3 direction;            // unit, from the head to the reticle
  Vec3 normal;               // unit, away from the head
  Vec3 last_target, turning; // for the 1€ filter; the second is smoothed, in degrees a second
} Reticle;

// The share of the remaining way that each filter covers in 1/60 s; 1 turns it off.
typedef struct {
  double point_tau, normal_tau;
} ReticleFilter;

// The unfiltered direction. Casting from the hit back to the head meets the sphere at this same place, and
// this also holds for a hit within the sphere. A hit at the head itself gives `otherwise`.
static inline Vec3 reticle_project(Vec3 head, Vec3 hit, Vec3 otherwise) {
  return vec3_unit_or(vec3_sub(hit, head), otherwise);
}

static inline Reticle reticle_on(Vec3 target) { return (Reticle){target, target, target, VEC3_ZERO}; }
static inline Vec3 reticle_point(Reticle reticle, Vec3 head, double radius) {
  return vec3_along(head, reticle.direction, radius);
}

// The reticle `seconds` later, on its way to a unit direction. The result does not depend on the frame rate.
Reticle reticle_filter(Reticle reticle, Vec3 target, ReticleFilter filter, double seconds);

// The 1€ filter of Casiez, Roussel and Vogel: a low pass whose cutoff, in hertz, rises with the target's speed.
typedef struct {
  double min_cutoff, beta;
} OneEuro;

static inline double one_euro_cutoff(Reticle reticle, OneEuro filter) {
  return filter.min_cutoff + filter.beta * vec3_length(reticle.turning);
}

// The tau of a low pass with that cutoff.
static inline double reticle_tau_for(double cutoff) { return 1 - exp(-2 * PI * cutoff / 60); }

Reticle reticle_filter_one_euro(Reticle reticle, Vec3 target, OneEuro filter, double seconds);
