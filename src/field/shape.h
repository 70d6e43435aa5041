// A world's shape as its author wrote it: a tree of primitives, and the ways to combine and warp them.
#pragma once

#include "base/color.h"
#include "base/problems.h"
#include "geom/vec3.h"

// With copies and named shapes written out.
constexpr int SHAPE_DEEPEST = 24;
constexpr int SHAPE_MOST = 50000;

typedef enum {
  SHAPE_SPHERE,
  SHAPE_BOX,
  SHAPE_CAPSULE,
  SHAPE_CYLINDER,
  SHAPE_CONE,
  SHAPE_ELLIPSOID,
  SHAPE_PRISM,
  SHAPE_OCTAHEDRON,
  SHAPE_TORUS,
  SHAPE_PLANE,
  SHAPE_GYROID,
  SHAPE_TERRAIN,
  SHAPE_MENGER,
  SHAPE_MANDELBULB,
  SHAPE_MANDELBOX,
  SHAPE_UNION, // this and the rest are made of other shapes
  SHAPE_SUBTRACT,
  SHAPE_INTERSECT,
  SHAPE_REPEAT,
  SHAPE_ARRAY,
  SHAPE_RING,
  SHAPE_SCALE,
  SHAPE_MIRROR,
  SHAPE_TWIST,
  SHAPE_BEND,
  SHAPE_ONION,
  SHAPE_USE,
} ShapeKind;

// In a shape, COLOR_UNSET and NAN take the parent's value.
typedef struct {
  Color color;
  double checker, stripes, glow, mirror, mottle;
} Look;

// One of a shape's numbers as it changes with time: it swings between two values, and drifts at a rate.
typedef struct {
  size_t offset; // within the shape
  double from, to, seconds, phase, spin;
} Wave;

typedef struct Shape Shape;

typedef struct {
  Shape *items;
  int count;
} Shapes;

// Each kind reads only its own measures.
struct Shape {
  ShapeKind kind;
  Mark mark;
  Vec3 at, rotate;
  Look look;
  double radius, height, top, tube, round, period, thickness, side, smooth, rate, fold;
  int depth, count;
  Vec3 size, from, to, normal, every, copies;
  Name name; // of the shape that a `use` stands for, which is then its `of`
  Shapes of;
  ARRAY(Wave) waves;
};

// A copy whose numbers are as they stand at that time.
static inline Shape shape_at_time(const Shape *shape, double time) {
  Shape now = *shape;
  for (const Wave *wave = shape->waves.items; wave && wave < shape->waves.items + shape->waves.count; wave++) {
    double share = (1 - maths_sin_cos(360 * time / wave->seconds + wave->phase).cos) / 2;
    *(double *)((char *)&now + wave->offset) = wave->from + (wave->to - wave->from) * share + wave->spin * time;
  }
  return now;
}

// How many times each of its `of` appears.
static inline double shape_copies(const Shape *shape) {
  return shape->kind == SHAPE_ARRAY  ? shape->copies.x * shape->copies.y * shape->copies.z
         : shape->kind == SHAPE_RING ? shape->count
                                     : 1;
}
