#include "field/kernel/prune.h"

#include <math.h>

static_assert(CELL_VECTORS <= FIELD_BATCH, "all the cells make one batch");

// Bounds on a value, and where its subtree starts.
typedef struct {
  Lanes low[CELL_VECTORS], high[CELL_VECTORS];
  int first;
} Interval;

// The cells as a warp's children see them.
typedef struct {
  Lanes3 centre[CELL_VECTORS];
  Lanes radius[CELL_VECTORS];
  float reach;
  int first;
} Frame;

static void bound_primitive(const Op *op, const Frame *frame, Interval *interval) {
  KERNEL(field_primitive)(op, frame->centre, CELL_VECTORS, interval->low);
  const float doubt = op_is_estimate(op) ? 1e9F : 0; // an estimate says nothing about its neighbourhood
  for (int i = 0; i < CELL_VECTORS; i++) {
    interval->high[i] = interval->low[i] + (frame->radius[i] + doubt);
    interval->low[i] -= frame->radius[i] + doubt;
  }
}

static void adjust(const Op *op, Interval *interval) {
  for (int i = 0; i < CELL_VECTORS; i++) {
    Lanes low = interval->low[i], high = interval->high[i];
    interval->low[i] = op->kind == OP_NEGATE  ? -high
                       : op->kind == OP_ONION ? lanes_positive(lanes_max(low, -high)) - op->size[0]
                                              : low * op->size[0];
    interval->high[i] = op->kind == OP_NEGATE  ? -low
                        : op->kind == OP_ONION ? lanes_max(high, -low) - op->size[0]
                                               : high * op->size[0];
  }
}

// An operand of a union matters only if it can come near both the other one and the surface. An intersection
// is the same upside down.
static inline Lanes least_band(const Op *op, const Interval *own, const Interval *other, int i, float reach) {
  bool unites = op->kind == OP_UNION;
  Lanes nearest = (unites ? own->low[i] : -own->high[i]) - (op->size[0] + 2 * reach);
  return lanes_select(lanes_less(unites ? other->high[i] : -other->low[i], nearest), lanes_of(INFINITY),
                      nearest);
}

static void bound_combination(const Op *op, Interval *a, const Interval *b, float reach, Verdict *verdict) {
  for (int i = 0; i < CELL_VECTORS; i++) {
    verdict->least_band[0][i] = least_band(op, a, b, i, reach);
    verdict->least_band[1][i] = least_band(op, b, a, i, reach);
    a->low[i] = op_combine(op, a->low[i], b->low[i]);
    a->high[i] = op_combine(op, a->high[i], b->high[i]);
  }
}

// Nothing carries across a seam, so a cell that straddles one grows to cover the whole spacing.
static inline void cover_seam(const Op *op, int axis, Lanes reach, Lanes *centre, Lanes *radius) {
  if (!op->seam[axis]) return;
  float half = op->size[axis] / 2;
  LaneMask straddles = lanes_less(lanes_of(half), lanes_abs(*centre) + reach);
  *centre = lanes_select(straddles, lanes_of(0), *centre);
  *radius = lanes_select(straddles, lanes_sqrt(*radius * *radius + half * half), *radius);
}

static void enter_warp(const Op *op, const Frame *outer, Frame *inner) {
  const float reach = inner->reach = outer->reach * op->stretch;
  KERNEL(field_warp)(op, outer->centre, CELL_VECTORS, inner->centre);
  for (int i = 0; i < CELL_VECTORS; i++) {
    inner->radius[i] = outer->radius[i] * op->stretch;
    cover_seam(op, 0, outer->radius[i] + reach, &inner->centre[i].x, &inner->radius[i]);
    cover_seam(op, 1, outer->radius[i] + reach, &inner->centre[i].y, &inner->radius[i]);
    cover_seam(op, 2, outer->radius[i] + reach, &inner->centre[i].z, &inner->radius[i]);
  }
}

static inline CellSet cells_where(LaneMask mask, int vector) {
  return (CellSet)mask_bits(mask) << (vector * LANE_COUNT);
}

// From the leaves up. Returns the cells that are not empty.
static CellSet bound(Tape tape, const Cells *cells, Verdict *verdicts) {
  Interval stack[TAPE_DEEPEST], *next = stack;
  Frame frames[TAPE_DEEPEST], *frame = frames;
  frame->reach = cells->reach;
  for (int i = 0; i < CELL_VECTORS; i++) {
    frame->centre[i] = cells->centre[i];
    frame->radius[i] = cells->radius[i];
  }
  for (int at = 0; at < tape.count; at++) {
    const Op *op = tape.ops[at];
    if (op_is_primitive(op)) {
      bound_primitive(op, frame, next);
      (next++)->first = at;
    } else if (op_combines(op)) {
      next--;
      bound_combination(op, next - 1, next, frame->reach, &verdicts[at]);
    } else if (op_warps(op)) {
      enter_warp(op, frame, frame + 1);
      (++frame)->first = at;
      continue;
    } else {
      adjust(op, next - 1);
      if (op->kind == OP_END_WARP) next[-1].first = (frame--)->first;
    }
    verdicts[at].first = next[-1].first;
  }
  CellSet occupied = 0;
  for (int i = 0; i < CELL_VECTORS; i++)
    occupied |= cells_where(lanes_less(stack[0].low[i], cells->band[i]), i);
  return occupied;
}

// `bands[0]` comes in as the combination's own. Smoothing widens an operand's band, unless that operand is
// there alone. Without that exception, the band would grow with every member of a long smooth union.
static void share_band(const Op *op, Lanes bands[2][CELL_VECTORS], Verdict *verdict) {
  verdict->needed[0] = verdict->needed[1] = 0;
  for (int i = 0; i < CELL_VECTORS; i++) {
    Lanes band = bands[0][i];
    LaneMask first = lanes_less(verdict->least_band[0][i], band),
             second = lanes_less(verdict->least_band[1][i], band);
    verdict->needed[0] |= cells_where(first, i);
    verdict->needed[1] |= cells_where(second, i);
    bands[0][i] = lanes_select(mask_except(first, second), band, band + op->size[0]);
    bands[1][i] = lanes_select(mask_except(second, first), band, band + op->size[0]);
  }
}

// From an adjusted value's band to that of the value before.
static void pass_band(const Op *op, Lanes band[CELL_VECTORS]) {
  if (op->kind == OP_NEGATE) return;
  for (int i = 0; i < CELL_VECTORS; i++)
    band[i] = op->kind == OP_ONION ? band[i] + op->size[0] : band[i] / op->size[0];
}

CellSet KERNEL(field_judge)(Tape tape, const Cells *cells, Verdict *verdicts) {
  CellSet occupied = bound(tape, cells, verdicts);
  if (!occupied) return 0;
  Lanes bands[TAPE_DEEPEST][CELL_VECTORS];
  for (int i = 0; i < CELL_VECTORS; i++) bands[0][i] = cells->band[i];
  for (int at = tape.count - 1, top = 0; at >= 0; at--) {
    if (op_combines(tape.ops[at])) share_band(tape.ops[at], &bands[top++], &verdicts[at]);
    else if (op_is_primitive(tape.ops[at])) top--;
    else if (!op_warps(tape.ops[at])) pass_band(tape.ops[at], bands[top]);
  }
  return occupied;
}

// Walks down from the root, so the new tape is written from its end.
Tape KERNEL(field_prune)(Tape tape, const Verdict *verdicts, CellSet cells, const Op **room) {
  int waiting[2 * TAPE_DEEPEST], depth = 0, start = tape.count;
  waiting[depth++] = tape.count - 1;
  while (depth > 0) {
    int at = waiting[--depth];
    const Op *op = tape.ops[at];
    bool first = true, second = true;
    if (op_combines(op)) {
      second = verdicts[at].needed[1] & cells;
      first = !second || verdicts[at].needed[0] & cells;
      if (first) waiting[depth++] = verdicts[at - 1].first - 1;
    }
    if (op->kind == OP_END_WARP) waiting[depth++] = verdicts[at].first;
    if (second && !op_is_primitive(op) && !op_warps(op)) waiting[depth++] = at - 1;
    if (first && second) room[--start] = op;
  }
  return (Tape){room + start, tape.count - start};
}
