// Runs a tape over a batch of points.
#include "field/kernel/evaluate.h"

#include "field/kernel/formulas.h"

typedef Lanes Formula(Lanes3 point, const float *size);

// A sharp combination can be done as its second shape is worked out, which saves a trip through memory.
typedef enum { INTO_NEW, INTO_UNION, INTO_INTERSECTION } Into;

static INLINED void apply_as(Formula *formula, const Op *op, bool turned, Into into,
                             const Lanes3 *restrict points, int count, Lanes *restrict distances) {
  Op own = *op;
  own.turned = turned;
  for (int i = 0; i < count; i++) {
    Lanes distance = formula(op_local_point(&own, points[i]), own.size);
    distances[i] = into == INTO_NEW     ? distance
                   : into == INTO_UNION ? lanes_min(distances[i], distance)
                                        : lanes_max(distances[i], distance);
  }
}

// Each case becomes a loop of its own, with no branch in it.
static INLINED void apply(Formula *formula, const Op *op, Into into, const Lanes3 *points, int count,
                          Lanes *distances) {
  if (op->turned) apply_as(formula, op, true, into, points, count, distances);
  else apply_as(formula, op, false, into, points, count, distances);
}

static INLINED void primitive(const Op *op, Into into, const Lanes3 *points, int count, Lanes *distances) {
  switch (op->kind) {
  case OP_SPHERE: apply(sphere, op, into, points, count, distances); break;
  case OP_BOX: apply(box, op, into, points, count, distances); break;
  case OP_CAPSULE: apply(capsule, op, into, points, count, distances); break;
  case OP_CYLINDER: apply(cylinder, op, into, points, count, distances); break;
  case OP_CONE: apply(cone, op, into, points, count, distances); break;
  case OP_PRISM: apply(prism, op, into, points, count, distances); break;
  case OP_ELLIPSOID: apply(ellipsoid, op, into, points, count, distances); break;
  case OP_OCTAHEDRON: apply(octahedron, op, into, points, count, distances); break;
  case OP_TERRAIN: apply(terrain, op, into, points, count, distances); break;
  case OP_MANDELBULB: apply(mandelbulb, op, into, points, count, distances); break;
  case OP_MANDELBOX: apply(mandelbox, op, into, points, count, distances); break;
  case OP_PLANE: apply(plane, op, into, points, count, distances); break;
  case OP_TORUS: apply(torus, op, into, points, count, distances); break;
  case OP_GYROID: apply(gyroid, op, into, points, count, distances); break;
  default: apply(holes, op, into, points, count, distances);
  }
}

[[gnu::flatten]] void KERNEL(field_primitive)(const Op *op, const Lanes3 *points, int count, Lanes *distances) {
  primitive(op, INTO_NEW, points, count, distances);
}

[[gnu::flatten, gnu::noinline]] static void primitive_into(const Op *op, const Op *combination,
                                                           const Lanes3 *points, int count, Lanes *distances) {
  if (combination->kind == OP_UNION) primitive(op, INTO_UNION, points, count, distances);
  else primitive(op, INTO_INTERSECTION, points, count, distances);
}

// A stack of batches whose bottom entry is the caller's own array, so that the result needs no copying.
typedef struct {
  Lanes *bottom;
  Lanes above[TAPE_DEEPEST][FIELD_BATCH];
} Stack;

static inline Lanes *entry(Stack *stack, int level) {
  return level > 0 ? stack->above[level - 1] : stack->bottom;
}

// Of equal distances the earlier shape keeps its look.
static inline void pick_looks(const Op *op, const Lanes *a, const Lanes *b, int count, Lanes *kept,
                              const Lanes *other) {
  for (int i = 0; i < count; i++)
    kept[i] =
        lanes_select(op->kind == OP_UNION ? lanes_less(b[i], a[i]) : lanes_less(a[i], b[i]), other[i], kept[i]);
}

// With the kind as a constant, each loop has no branch in it.
static inline void combine(const Op *restrict op, Lanes *restrict a, const Lanes *restrict b, int count) {
  const Op unite = {OP_UNION, .size = {op->size[0], op->size[1]}},
           intersect = {OP_INTERSECT, .size = {op->size[0], op->size[1]}};
  if (op->kind == OP_UNION)
    for (int i = 0; i < count; i++) a[i] = op_combine(&unite, a[i], b[i]);
  else
    for (int i = 0; i < count; i++) a[i] = op_combine(&intersect, a[i], b[i]);
}

typedef Lanes3 Warp(Lanes3 point, const float *size);

static INLINED void warp_by(Warp *warp, const Op *op, const Lanes3 *restrict points, int count,
                            Lanes3 *restrict warped) {
  const Op own = *op;
  for (int i = 0; i < count; i++) warped[i] = warp(op_local_point(&own, points[i]), own.size);
}

[[gnu::flatten]] void KERNEL(field_warp)(const Op *op, const Lanes3 *points, int count, Lanes3 *warped) {
  switch (op->kind) {
  case OP_REPEAT: warp_by(repeat, op, points, count, warped); break;
  case OP_SCALE: warp_by(scale, op, points, count, warped); break;
  case OP_MIRROR: warp_by(mirror, op, points, count, warped); break;
  case OP_TWIST: warp_by(twist, op, points, count, warped); break;
  default: warp_by(bend, op, points, count, warped);
  }
}

// For the operations that change one value: a negation, an onion and the end of a warp.
static inline void adjust(const Op *op, Lanes *values, int count) {
  const float size = op->size[0], factor = op->kind == OP_NEGATE ? -1 : size;
  if (op->kind == OP_ONION)
    for (int i = 0; i < count; i++) values[i] = lanes_abs(values[i]) - size;
  else if (factor != 1)
    for (int i = 0; i < count; i++) values[i] *= factor;
}

static INLINED void run(Tape tape, const Lanes3 *points, int count, Stack *values, Stack *looks) {
  Lanes3 frames[TAPE_DEEPEST][FIELD_BATCH];
  int top = -1, warps = 0;
  for (int at = 0; at < tape.count; at++) {
    const Op *op = tape.ops[at];
    const Lanes3 *frame = warps > 0 ? frames[warps - 1] : points;
    if (op_is_primitive(op) && !looks && at + 1 < tape.count && op_combines(tape.ops[at + 1]) &&
        tape.ops[at + 1]->size[0] == 0) {
      primitive_into(op, tape.ops[++at], frame, count, entry(values, top));
    } else if (op_is_primitive(op)) {
      KERNEL(field_primitive)(op, frame, count, entry(values, ++top));
      for (int i = 0; looks && i < count; i++) entry(looks, top)[i] = lanes_of((float)op->look);
    } else if (op_combines(op)) {
      top--;
      if (looks)
        pick_looks(op, entry(values, top), entry(values, top + 1), count, entry(looks, top),
                   entry(looks, top + 1));
      combine(op, entry(values, top), entry(values, top + 1), count);
    } else if (op_warps(op)) {
      KERNEL(field_warp)(op, frame, count, frames[warps++]);
    } else {
      adjust(op, entry(values, top), count);
      warps -= op->kind == OP_END_WARP;
    }
  }
}

void KERNEL(field_distances)(Tape tape, const Lanes3 *points, int count, Lanes *distances) {
  Stack values;
  values.bottom = distances;
  run(tape, points, count, &values, nullptr);
}

// −1 if there are several.
static int only_look(Tape tape) {
  int look = -1;
  for (int i = 0; i < tape.count; i++) {
    if (!op_is_primitive(tape.ops[i])) continue;
    if (look >= 0 && tape.ops[i]->look != look) return -1;
    look = tape.ops[i]->look;
  }
  return look;
}

void KERNEL(field_looks)(Tape tape, const Lanes3 *points, int count, Lanes *distances, Lanes *looks) {
  int look = only_look(tape);
  if (look >= 0) {
    for (int i = 0; i < count; i++) looks[i] = lanes_of((float)look);
    KERNEL(field_distances)(tape, points, count, distances);
    return;
  }
  Stack values, indices;
  values.bottom = distances;
  indices.bottom = looks;
  run(tape, points, count, &values, &indices);
}
