// Any one convex primitive, and the few questions about it from which casts, sweeps and overlaps follow.
// A figure, made of a mesh, can be swept at and measured to; for the other questions it is the box around it.
#pragma once

#include "geom/bounds.h"
#include "geom/primitives.h"

typedef enum {
  SOLID_SPHERE,
  SOLID_CAPSULE,
  SOLID_PLANE,
  SOLID_TRIANGLE,
  SOLID_BOX,
  SOLID_WALL,
  SOLID_FIGURE
} SolidKind;

typedef struct Body Body;

// See figure.h.
typedef struct {
  Pose pose;
  Vec3 scale; // no factor is zero
  const Body *body;
} Figure;

typedef struct {
  SolidKind kind;
  union {
    Sphere sphere;
    Capsule capsule;
    Plane plane;
    Triangle triangle;
    Box box;
    Wall wall;
    Figure figure;
  };
} Solid;

// The nearest surface point is `gap` behind the asking point along `normal`.
typedef struct {
  double gap;  // negative inside
  Vec3 normal; // unit, pointing out of the solid
} Proximity;

Proximity solid_proximity(const Solid *solid, Vec3 point);

// The solid's farthest point in a direction. A plane has none, and no bounds either.
Vec3 solid_support(const Solid *solid, Vec3 direction);
Bounds solid_bounds(const Solid *solid);
// A wall stays upright, so its pose may turn only about Y.
Solid solid_moved(const Solid *solid, const Pose *pose);
// Whether no part of `inner` sticks out by more than the tolerance. A wall as `inner` counts as the box around
// it. `outer` must not be a figure.
bool solid_contains(const Solid *outer, const Solid *inner);
