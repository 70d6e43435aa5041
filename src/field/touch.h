// Collision with a field that is placed in the world, and that may move or change.
#pragma once

#include "field/field.h"
#include "geom/sweep.h"

// A field at the start and the end of a short time, with its distances blended between.
typedef struct {
  const Field *fields[2];
  Pose poses[2];
  double seconds; // 0 for one that stays as it is at its end
} FieldSpan;

// A safe step, which may be much shorter than the true gap.
double field_span_distance(const FieldSpan *span, Vec3 point, double time);

// The true gap, if that is within `reach`; or else some value above `reach`, and any normal.
Proximity field_proximity(const FieldSpan *span, Vec3 point, double time, double reach);

// How fast the surface near a point advances along its normal.
double field_advance(const FieldSpan *span, Vec3 point, double time);

// A sphere that slides along the surface touches once it is this deep.
constexpr double FIELD_SLOP = 2e-4;

// As sweep_sphere, for a path that starts `start` seconds into the span.
bool field_sweep(const FieldSpan *span, double start, const Arc *path, double radius, Touch *touch);
