// The shapes that everything else is built on. All are plain values, and any may be degenerate: a segment of
// no length, a triangle with its corners in line, a flat box.
#pragma once

#include "geom/pose.h"

typedef struct {
  Vec3 point, direction;
} Line;

typedef struct {
  Vec3 start, vector;
} Segment;

typedef struct {
  Vec3 centre;
  double radius;
} Sphere;

constexpr double CAPSULE_DEFAULT_RADIUS = 0.5;

typedef struct {
  Segment spine;
  double radius;
} Capsule;

// The points whose dot product with the unit normal is `offset`. As a solid, all that lies behind them.
typedef struct {
  Vec3 normal;
  double offset;
} Plane;

typedef struct {
  Vec3 a, b, c;
} Triangle;

typedef struct {
  Pose pose;
  Vec3 half; // of its size
} Box;

// An upright slab on a level base line, with round ends and a flat top.
typedef struct {
  Segment base;
  double radius, height; // the radius is half its thickness
} Wall;

// The path of a thing in free flight: a parabola, or a straight line without acceleration.
typedef struct {
  Vec3 at, velocity, acceleration;
} Arc;

static inline Vec3 line_at(Line line, double t) { return vec3_along(line.point, line.direction, t); }

static inline Segment segment_between(Vec3 start, Vec3 end) { return (Segment){start, vec3_sub(end, start)}; }
static inline Vec3 segment_at(Segment segment, double share) {
  return vec3_along(segment.start, segment.vector, share);
}
static inline Vec3 segment_end(Segment segment) { return vec3_add(segment.start, segment.vector); }

static inline Plane plane_through(Vec3 point, Vec3 normal) { return (Plane){normal, vec3_dot(point, normal)}; }
static inline double plane_height(Plane plane, Vec3 point) {
  return vec3_dot(plane.normal, point) - plane.offset;
}

// Twice the area long, towards the side from which the corners run anticlockwise.
static inline Vec3 triangle_normal(const Triangle *t) {
  return vec3_cross(vec3_sub(t->b, t->a), vec3_sub(t->c, t->a));
}

// Bits 0, 1 and 2 of `corner` choose the side along X, Y and Z.
static inline Vec3 box_corner(const Box *box, int corner) {
  Vec3 h = box->half;
  return pose_apply(&box->pose,
                    vec3(corner & 1 ? h.x : -h.x, corner & 2 ? h.y : -h.y, corner & 4 ? h.z : -h.z));
}

static inline Vec3 arc_at(const Arc *arc, double t) {
  return vec3_along(arc->at, vec3_along(arc->velocity, arc->acceleration, t / 2), t);
}
static inline Vec3 arc_velocity(const Arc *arc, double t) {
  return vec3_along(arc->velocity, arc->acceleration, t);
}
static inline Arc arc_after(const Arc *arc, double t) {
  return (Arc){arc_at(arc, t), arc_velocity(arc, t), arc->acceleration};
}

// How far its first `t` seconds stray from their chord.
static inline double arc_sag(const Arc *arc, double t) { return vec3_length(arc->acceleration) * t * t / 8; }

// No less than the length of its first `t` seconds.
static inline double arc_length_bound(const Arc *arc, double t) {
  return (vec3_length(arc->velocity) + vec3_length(arc->acceleration) * t / 2) * t;
}
