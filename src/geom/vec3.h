// Points and vectors: right-handed, Y up, in metres.
#pragma once

#include <math.h>

#include "base/maths.h"

// Lengths closer than this are the same, and so are directions whose angle in radians is smaller.
constexpr double TOLERANCE = 1e-6;

typedef union {
  struct {
    double x, y, z;
  };
  double axis[3];
} Vec3;

// A macro, so that it can stand beside cglm's type of the same name.
#define vec3(x, y, z) ((Vec3){{(x), (y), (z)}})

static inline Vec3 vec3_all(double value) { return vec3(value, value, value); }

#define VEC3_ZERO vec3(0, 0, 0)
#define VEC3_UP vec3(0, 1, 0)

static inline Vec3 vec3_add(Vec3 a, Vec3 b) { return vec3(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) { return vec3(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline Vec3 vec3_scale(Vec3 v, double s) { return vec3(v.x * s, v.y * s, v.z * s); }
static inline Vec3 vec3_negate(Vec3 v) { return vec3(-v.x, -v.y, -v.z); }
static inline Vec3 vec3_min(Vec3 a, Vec3 b) {
  return vec3(lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z));
}
static inline Vec3 vec3_max(Vec3 a, Vec3 b) {
  return vec3(greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z));
}
static inline Vec3 vec3_along(Vec3 from, Vec3 direction, double t) {
  return vec3_add(from, vec3_scale(direction, t));
}
static inline Vec3 vec3_mix(Vec3 a, Vec3 b, double share) { return vec3_along(a, vec3_sub(b, a), share); }

static inline Vec3 vec3_times(Vec3 a, Vec3 b) { return vec3(a.x * b.x, a.y * b.y, a.z * b.z); }
static inline Vec3 vec3_abs(Vec3 v) { return vec3(fabs(v.x), fabs(v.y), fabs(v.z)); }
static inline double vec3_least(Vec3 v) { return lesser(v.x, lesser(v.y, v.z)); }
static inline double vec3_most(Vec3 v) { return greater(v.x, greater(v.y, v.z)); }

// Its shadow on the floor.
static inline Vec3 vec3_flat(Vec3 v) { return vec3(v.x, 0, v.z); }

static inline double vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
  return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec3_length_squared(Vec3 v) { return vec3_dot(v, v); }
static inline double vec3_length(Vec3 v) { return sqrt(vec3_dot(v, v)); }
static inline double vec3_distance(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }
static inline bool vec3_is_zero(Vec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }
static inline bool vec3_coincide(Vec3 a, Vec3 b) { return vec3_distance(a, b) <= TOLERANCE; }

// The zero vector has no direction, so the caller says what to use in its place.
static inline Vec3 vec3_unit_or(Vec3 v, Vec3 otherwise) {
  double length = vec3_length(v);
  return length > 0 ? vec3_scale(v, 1 / length) : otherwise;
}

// What is left of `v` without its part along a unit normal.
static inline Vec3 vec3_across(Vec3 v, Vec3 normal) { return vec3_along(v, normal, -vec3_dot(v, normal)); }

// These two judge the angle alone, whatever the lengths. The zero vector passes both.
static inline bool vec3_perpendicular(Vec3 a, Vec3 b) {
  return fabs(vec3_dot(a, b)) <= TOLERANCE * vec3_length(a) * vec3_length(b);
}
static inline bool vec3_parallel(Vec3 a, Vec3 b) {
  return vec3_length(vec3_cross(a, b)) <= TOLERANCE * vec3_length(a) * vec3_length(b);
}

// A level unit vector at right angles to `v`: its right-hand side, for someone looking along it.
static inline Vec3 vec3_side(Vec3 v) { return vec3_unit_or(vec3(-v.z, 0, v.x), vec3(1, 0, 0)); }

// Meshes and the renderer keep floats.
static inline Vec3 vec3_from(const float v[3]) { return vec3(v[0], v[1], v[2]); }
static inline void floats_of(Vec3 v, float out[3]) {
  for (int i = 0; i < 3; i++) out[i] = (float)v.axis[i];
}
