// A signed distance field: a shape, compiled as it stands at one time. It lives in the arena that compiled it.
// Its distance changes no faster than 1 m per metre, and so is a step that is safe to take. The exceptions are
// the fractals, which are estimates, and the seams of a lopsided `repeat`.
#pragma once

#include "field/tape.h"
#include "geom/bounds.h"

typedef struct {
  Tape tape;
  ARRAY(Look) looks;
  ARRAY(Op) ops; // which the tape points into
  const Shape *shape;
  bool changes; // with time
  double time;
} Field;

// At time 0. With `problems`, it also warns of each `repeat` whose shape leaves its cell.
Field field_compile(Arena *arena, const Shape *shape, Problems *problems);

// Compiles it again in place, if it changes.
void field_set_time(Field *field, double time);

// A tape for the same field with a ball cut out of it.
Tape field_carved(Arena *arena, const Field *field, Vec3 centre, double radius);

// extent.c: a box around all that some operations make solid. It may be endless, and need not be tight.
// A smooth join between shapes that understate their distances may bulge out of it.
Bounds field_extent(const Op *ops, int count);

// touch.c: in doubles, with the same bits on every processor.
double field_distance(const Field *field, Vec3 point);
