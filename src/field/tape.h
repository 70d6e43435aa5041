// A distance field as a flat program. Its operations are whole shapes, in postfix order: a primitive pushes
// its distance, and a combination replaces the top two. Pruning makes shorter tapes from the same operations.
#pragma once

#include "field/shape.h"

// The most values, or repeated frames, that a tape holds at once.
constexpr int TAPE_DEEPEST = SHAPE_DEEPEST + 3;

// Round primitives stand along their own Y. No value changes faster than the point that it is asked about
// moves, unless it is an estimate.
typedef enum {
  OP_SPHERE,   // size: radius
  OP_BOX,      // size: the half extents less the rounding, then the rounding
  OP_CAPSULE,  // size: radius, half the spine
  OP_CYLINDER, // size: radius, half the height
  OP_CONE,     // size: its widest radius, half the height, then its side as a normal and an offset
  OP_PRISM, // size: radius, half the height, apothem, sides, then the cosine and sine of the angle between them
  OP_ELLIPSOID,  // size: the inverses of its radii, then the least radius
  OP_OCTAHEDRON, // size: radius
  OP_PLANE,      // this and those above are convex
  OP_TORUS,      // size: radius, tube
  OP_GYROID,     // size: periods a metre, 1 / its steepest slope, half the thickness
  OP_TERRAIN,    // size: hills a metre, the first octave's amplitude, octaves, 1 / its steepest slope
  OP_HOLES,      // all but one level of a Menger sponge's tunnels. size: cell, 1 / cell, half a tunnel
  OP_MANDELBULB, // an estimate. size: its unit, 1 / unit, iterations
  OP_MANDELBOX,  // likewise, and then its scale
  OP_UNION,      // size: smoothing, 1 / (4 × smoothing); zeros when sharp
  OP_INTERSECT,
  OP_NEGATE,
  OP_ONION,    // size: half the thickness
  OP_END_WARP, // size: 1 / the warp's stretch
  OP_REPEAT,   // this and the rest move the points, until their OP_END_WARP. size: the spacings, then their
               // inverses
  OP_SCALE,    // size: the inverses of its factors
  OP_MIRROR,   // size: the mirror's normal
  OP_TWIST,    // size: turns a metre, and the radius beyond which it stretches no further
  OP_BEND,     // likewise
} OpKind;

typedef struct {
  OpKind kind;
  int look;      // an index into the field's looks
  bool turned;   // or else the axes are the frame's own
  bool seam[3];  // a repeat whose distance may jump where cells meet along this axis
  float stretch; // a warp moves two points at most this many times as far apart as they were
  float centre[3], axes[3][3], size[6];
  float middle[3], half[3]; // of a box around a repeat's shape, within its cell
} Op;

typedef struct {
  const Op **ops;
  int count;
} Tape;

static inline bool op_is_primitive(const Op *op) { return op->kind <= OP_MANDELBOX; }
static inline bool op_is_estimate(const Op *op) {
  return op->kind == OP_MANDELBULB || op->kind == OP_MANDELBOX;
}
static inline bool op_warps(const Op *op) { return op->kind >= OP_REPEAT; }
static inline bool op_has_seam(const Op *op) { return op->seam[0] || op->seam[1] || op->seam[2]; }
static inline bool op_combines(const Op *op) { return op->kind == OP_UNION || op->kind == OP_INTERSECT; }

// Whether the distance is a convex function along any line.
static inline bool tape_is_convex(Tape tape) {
  for (int i = 0; i < tape.count; i++)
    if (tape.ops[i]->kind > OP_PLANE && tape.ops[i]->kind != OP_INTERSECT) return false;
  return true;
}
