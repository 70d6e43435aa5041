// A signed distance field: compiled from a shape, drawn by the renderer, and touched through the functions
// here. It lives in the arena that compiled it. No operation changes faster than 1 m per metre, apart from
// the seams of a lopsided repeat, so a distance is also a step that is safe to take.
#pragma once

#include "base/array.h"
#include "field/tape.h"
#include "geom/sweep.h"

typedef struct {
  Tape tape;
  ARRAY(Color) colors;
} Field;

Field field_compile(Arena *arena, const Shape *shape);

// These compute in doubles, and give the same bits on every processor.
double field_distance(const Field *field, Vec3 point);
Proximity field_proximity(const Field *field, Vec3 point);

// As sweep_sphere. A sphere that slides along the surface touches once it is FIELD_SLOP deep.
#define FIELD_SLOP 2e-4
bool field_sweep(const Field *field, const Arc *path, double radius, Touch *touch);
