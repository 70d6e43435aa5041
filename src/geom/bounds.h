// Boxes along the world's axes, for ruling things out cheaply.
#pragma once

#include "geom/primitives.h"

typedef struct {
  Vec3 low, high;
} Bounds;

#define BOUNDS_EMPTY ((Bounds){vec3_all(INFINITY), vec3_all(-INFINITY)})

static inline Bounds bounds_around(Vec3 centre, double reach) {
  return (Bounds){vec3_sub(centre, vec3_all(reach)), vec3_add(centre, vec3_all(reach))};
}
static inline Bounds bounds_join(Bounds a, Bounds b) {
  return (Bounds){vec3_min(a.low, b.low), vec3_max(a.high, b.high)};
}
static inline Bounds bounds_with(Bounds bounds, Vec3 point) {
  return bounds_join(bounds, (Bounds){point, point});
}
static inline Bounds bounds_of_triangle(const Triangle *t) {
  return bounds_with(bounds_with((Bounds){t->a, t->a}, t->b), t->c);
}
static inline Bounds bounds_grown(Bounds bounds, double margin) {
  return (Bounds){vec3_sub(bounds.low, vec3_all(margin)), vec3_add(bounds.high, vec3_all(margin))};
}

static inline bool bounds_are_empty(Bounds bounds) { return bounds.low.x > bounds.high.x; }
static inline Vec3 bounds_centre(Bounds bounds) { return vec3_mix(bounds.low, bounds.high, 0.5); }
static inline Vec3 bounds_size(Bounds bounds) { return vec3_sub(bounds.high, bounds.low); }

// Zero for a point inside.
static inline double bounds_distance_squared(const Bounds *bounds, Vec3 point) {
  return vec3_length_squared(vec3_sub(point, vec3_min(vec3_max(point, bounds->low), bounds->high)));
}
