// A world's shape as its author wrote it: a tree of primitives and the ways to combine them.
#pragma once

#include "base/color.h"
#include "geom/vec3.h"

enum { SHAPE_DEEPEST = 24 };

typedef enum {
  SHAPE_SPHERE,
  SHAPE_BOX,
  SHAPE_CAPSULE,
  SHAPE_CYLINDER,
  SHAPE_TORUS,
  SHAPE_PLANE,
  SHAPE_GYROID,
  SHAPE_MENGER,
  SHAPE_UNION,
  SHAPE_SUBTRACT,
  SHAPE_INTERSECT,
  SHAPE_REPEAT,
} ShapeKind;

typedef struct Shape Shape;

typedef struct {
  Shape *items;
  int count;
} Shapes;

// Each kind reads only its own measures.
struct Shape {
  ShapeKind kind;
  Vec3 at, rotate;
  Color color; // COLOR_UNSET takes the parent's
  double radius, height, tube, round, period, thickness, side, smooth;
  int depth;
  Vec3 size, from, to, normal, every;
  Shapes of;
};
