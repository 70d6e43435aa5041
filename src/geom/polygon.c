#include "geom/polygon.h"

#include <string.h>

#include "geom/closest.h"

Vec3 polygon_normal(const Vec3 *corners, int count) {
  Vec3 sum = VEC3_ZERO;
  for (int i = 2; i < count; i++)
    sum = vec3_add(sum, triangle_normal(&(Triangle){corners[0], corners[i - 1], corners[i]}));
  return sum;
}

double polygon_warp(const Vec3 *corners, int count) {
  Vec3 normal = vec3_unit_or(polygon_normal(corners, count), VEC3_ZERO);
  double low = INFINITY, high = -INFINITY;
  for (int i = 0; i < count; i++) {
    low = lesser(low, vec3_dot(corners[i], normal));
    high = greater(high, vec3_dot(corners[i], normal));
  }
  return (high - low) / 2;
}

static bool straddles(Vec3 from, Vec3 to, Vec3 a, Vec3 b, Vec3 normal) {
  Vec3 side = vec3_unit_or(vec3_cross(vec3_sub(to, from), normal), VEC3_ZERO);
  double first = vec3_dot(vec3_sub(a, from), side), second = vec3_dot(vec3_sub(b, from), side);
  return lesser(first, second) < -TOLERANCE && greater(first, second) > TOLERANCE;
}

static bool crosses_itself(const Vec3 *corners, int count, Vec3 normal) {
  for (int i = 0; i < count; i++)
    for (int j = i + 2; j < count; j++) {
      Vec3 a = corners[i], b = corners[i + 1], c = corners[j], d = corners[(j + 1) % count];
      if (straddles(a, b, c, d, normal) && straddles(c, d, a, b, normal)) return true;
    }
  return false;
}

static Triangle corner_triangle(const Vec3 *ring, int count, int i) {
  return (Triangle){ring[(i + count - 1) % count], ring[i], ring[(i + 1) % count]};
}

static bool has_no_area(const Triangle *t) { return vec3_parallel(vec3_sub(t->b, t->a), vec3_sub(t->c, t->b)); }

// An ear is a corner that can be cut off: it turns the outline's way, and no other corner lies in it.
static bool is_ear(const Triangle *t, const Vec3 *ring, int count, Vec3 normal) {
  if (has_no_area(t)) return true;
  if (vec3_dot(triangle_normal(t), normal) < 0) return false;
  for (int i = 0; i < count; i++) {
    Vec3 offset = vec3_across(vec3_sub(ring[i], closest_on_triangle(t, ring[i])), normal);
    if (vec3_length(offset) <= TOLERANCE && !vec3_coincide(ring[i], t->a) && !vec3_coincide(ring[i], t->b) &&
        !vec3_coincide(ring[i], t->c))
      return false;
  }
  return true;
}

int polygon_triangulate(const Vec3 *corners, int count, Triangle *triangles) {
  Vec3 normal = vec3_unit_or(polygon_normal(corners, count), VEC3_ZERO), ring[POLYGON_MOST_CORNERS];
  if (count > POLYGON_MOST_CORNERS || vec3_is_zero(normal) || crosses_itself(corners, count, normal)) return 0;
  memcpy(ring, corners, sizeof(Vec3) * (size_t)count);
  int made = 0;
  for (int i = 1, tried = 0; count >= 3; i = (i + 1) % count) {
    if (tried++ > count) return 0;
    Triangle ear = corner_triangle(ring, count, i);
    if (!is_ear(&ear, ring, count, normal)) continue;
    if (!has_no_area(&ear)) triangles[made++] = ear;
    memmove(&ring[i], &ring[i + 1], sizeof(Vec3) * (size_t)(--count - i));
    tried = 0;
  }
  return made;
}
