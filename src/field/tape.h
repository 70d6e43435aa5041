// A distance field as a flat program. Its operations are whole shapes, in postfix order: a primitive pushes
// its distance, and a combination replaces the top two. Pruning makes shorter tapes from the same operations.
#pragma once

#include <stdbool.h>

#include "field/shape.h"

// The most values, or repeated frames, that a tape holds at once.
enum { TAPE_DEEPEST = SHAPE_DEEPEST + 3 };

// Round primitives stand along their own Y.
typedef enum {
  OP_SPHERE,   // size: radius
  OP_BOX,      // size: the half extents less the rounding, then the rounding
  OP_CAPSULE,  // size: radius, half the spine
  OP_CYLINDER, // size: radius, half the height
  OP_PLANE,    // this and those above are convex
  OP_TORUS,    // size: radius, tube
  OP_GYROID,   // size: periods a metre, 1 / its steepest slope, half the thickness
  OP_HOLES,    // all but one level of a Menger sponge's tunnels. size: cell, 1 / cell, half a tunnel
  OP_UNION,    // size: smoothing, 1 / (4 × smoothing); zeros when sharp
  OP_INTERSECT,
  OP_NEGATE,
  OP_REPEAT, // size: the spacings, then their inverses, or zeros. Holds until its OP_END_REPEAT
  OP_END_REPEAT,
} OpKind;

typedef struct {
  OpKind kind;
  int color;    // an index into the field's colours
  bool turned;  // or else the axes are the frame's own
  bool seam[3]; // a repeat whose distance may jump where cells meet along this axis
  float centre[3], axes[3][3], size[6];
} Op;

typedef struct {
  const Op **ops;
  int count;
} Tape;

static inline bool op_is_primitive(const Op *op) { return op->kind <= OP_HOLES; }
static inline bool op_combines(const Op *op) { return op->kind == OP_UNION || op->kind == OP_INTERSECT; }

// Whether the distance is a convex function along any line.
static inline bool tape_is_convex(Tape tape) {
  for (int i = 0; i < tape.count; i++)
    if (tape.ops[i]->kind > OP_PLANE && tape.ops[i]->kind != OP_INTERSECT) return false;
  return true;
}
