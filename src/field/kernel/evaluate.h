// Runs tapes. Each operation is applied to a whole batch of points before the next, so dispatch costs little.
#pragma once

#include "base/lanes.h"
#include "field/tape.h"

// The most vectors in one call.
constexpr int FIELD_BATCH = 16;

void KERNEL(field_distances)(Tape tape, const Lanes3 *points, int count, Lanes *distances);
// Also gives the look's index for the primitive that decides each distance.
void KERNEL(field_looks)(Tape tape, const Lanes3 *points, int count, Lanes *distances, Lanes *looks);
void KERNEL(field_primitive)(const Op *op, const Lanes3 *points, int count, Lanes *distances);

// Moves points into the frame that a warp gives its shape.
void KERNEL(field_warp)(const Op *op, const Lanes3 *points, int count, Lanes3 *warped);

static inline Lanes3 op_local_vector(const Op *op, Lanes3 v) {
  return op->turned ? lanes3_onto(op->axes, v) : v;
}
static inline Lanes3 op_outer_vector(const Op *op, Lanes3 v) {
  return op->turned ? lanes3_from(op->axes, v) : v;
}
static inline Lanes3 op_local_point(const Op *op, Lanes3 point) {
  return op_local_vector(op, lanes3_sub(point, lanes3_of(op->centre)));
}

// Never falls as either value rises, so it also carries bounds through.
static inline Lanes op_combine(const Op *op, Lanes a, Lanes b) {
  Lanes sharp = op->kind == OP_UNION ? lanes_min(a, b) : lanes_max(a, b);
  Lanes overlap = lanes_positive(op->size[0] - lanes_abs(a - b));
  return sharp + overlap * overlap * (op->kind == OP_UNION ? -op->size[1] : op->size[1]);
}
