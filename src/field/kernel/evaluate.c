// The one formula for each shape, which serves both the picture and collision.
#include "field/kernel/evaluate.h"

#include <stddef.h>

static inline Lanes length2(Lanes x, Lanes y) { return lanes_sqrt(x * x + y * y); }
static inline Lanes negative_part(Lanes x) { return lanes_min(x, lanes_of(0)); }

static inline Lanes sphere(Lanes3 p, const float *size) { return lanes3_length(p) - size[0]; }

static inline Lanes box(Lanes3 p, const float *size) {
  Lanes x = lanes_abs(p.x) - size[0], y = lanes_abs(p.y) - size[1], z = lanes_abs(p.z) - size[2];
  Lanes outside = lanes3_length((Lanes3){lanes_positive(x), lanes_positive(y), lanes_positive(z)});
  return outside + negative_part(lanes_max(x, lanes_max(y, z))) - size[3];
}

static inline Lanes capsule(Lanes3 p, const float *size) {
  return sphere((Lanes3){p.x, lanes_positive(lanes_abs(p.y) - size[1]), p.z}, size);
}

static inline Lanes cylinder(Lanes3 p, const float *size) {
  Lanes side = length2(p.x, p.z) - size[0], end = lanes_abs(p.y) - size[1];
  return length2(lanes_positive(side), lanes_positive(end)) + negative_part(lanes_max(side, end));
}

static inline Lanes plane(Lanes3 p, const float *size) {
  (void)size;
  return p.y;
}

static inline Lanes torus(Lanes3 p, const float *size) {
  return length2(length2(p.x, p.z) - size[0], p.y) - size[1];
}

static inline Lanes gyroid(Lanes3 p, const float *size) {
  Lanes3 turns = lanes3_scale(p, lanes_of(size[0]));
  Lanes3 sines = {lanes_sin_turns(turns.x), lanes_sin_turns(turns.y), lanes_sin_turns(turns.z)};
  Lanes3 cosines = {lanes_sin_turns(turns.y + 0.25F), lanes_sin_turns(turns.z + 0.25F),
                    lanes_sin_turns(turns.x + 0.25F)};
  return lanes_abs(lanes3_dot(sines, cosines)) * size[1] - size[2];
}

// A point is in a tunnel when two of its three offsets are small, so the middle one decides.
static inline Lanes holes(Lanes3 p, const float *size) {
  Lanes x = lanes_abs(lanes_fold(p.x, size[0], size[1])), y = lanes_abs(lanes_fold(p.y, size[0], size[1]));
  Lanes z = lanes_abs(lanes_fold(p.z, size[0], size[1]));
  return size[2] - lanes_max(lanes_min(x, y), lanes_min(lanes_max(x, y), z));
}

typedef Lanes Formula(Lanes3 point, const float *size);

// A sharp combination can be done as its second shape is worked out, which saves a trip through memory.
typedef enum { INTO_NEW, INTO_UNION, INTO_INTERSECTION } Into;

static inline __attribute__((always_inline)) void apply_as(Formula *formula, const Op *op, bool turned,
                                                           Into into, const Lanes3 *restrict points, int count,
                                                           Lanes *restrict distances) {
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
static inline __attribute__((always_inline)) void apply(Formula *formula, const Op *op, Into into,
                                                        const Lanes3 *points, int count, Lanes *distances) {
  if (op->turned) apply_as(formula, op, true, into, points, count, distances);
  else apply_as(formula, op, false, into, points, count, distances);
}

static inline __attribute__((always_inline)) void primitive(const Op *op, Into into, const Lanes3 *points,
                                                            int count, Lanes *distances) {
  switch (op->kind) {
  case OP_SPHERE: apply(sphere, op, into, points, count, distances); break;
  case OP_BOX: apply(box, op, into, points, count, distances); break;
  case OP_CAPSULE: apply(capsule, op, into, points, count, distances); break;
  case OP_CYLINDER: apply(cylinder, op, into, points, count, distances); break;
  case OP_PLANE: apply(plane, op, into, points, count, distances); break;
  case OP_TORUS: apply(torus, op, into, points, count, distances); break;
  case OP_GYROID: apply(gyroid, op, into, points, count, distances); break;
  default: apply(holes, op, into, points, count, distances);
  }
}

__attribute__((flatten)) void KERNEL(field_primitive)(const Op *op, const Lanes3 *points, int count,
                                                      Lanes *distances) {
  primitive(op, INTO_NEW, points, count, distances);
}

static __attribute__((flatten, noinline)) void
primitive_into(const Op *op, const Op *combination, const Lanes3 *points, int count, Lanes *distances) {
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

// Of equal distances the earlier shape keeps its colour.
static inline void pick_colors(const Op *op, const Lanes *a, const Lanes *b, int count, Lanes *kept,
                               const Lanes *other) {
  for (int i = 0; i < count; i++)
    kept[i] =
        lanes_select(op->kind == OP_UNION ? lanes_less(b[i], a[i]) : lanes_less(a[i], b[i]), other[i], kept[i]);
}

static inline void combine(const Op *restrict op, Lanes *restrict a, const Lanes *restrict b, int count) {
  const Op unite = {OP_UNION, .size = {op->size[0], op->size[1]}},
           intersect = {OP_INTERSECT, .size = {op->size[0], op->size[1]}};
  for (int i = 0; op->kind == OP_UNION && i < count; i++) a[i] = op_combine(&unite, a[i], b[i]);
  for (int i = 0; op->kind != OP_UNION && i < count; i++) a[i] = op_combine(&intersect, a[i], b[i]);
}

static inline void repeat(const Op *op, const Lanes3 *restrict points, int count, Lanes3 *restrict folded) {
  const Op own = *op;
  for (int i = 0; i < count; i++) folded[i] = op_repeated_point(&own, points[i]);
}

static inline __attribute__((always_inline)) void run(Tape tape, const Lanes3 *points, int count, Stack *values,
                                                      Stack *colors) {
  Lanes3 frames[TAPE_DEEPEST][FIELD_BATCH];
  int top = -1, repeats = 0;
  for (int at = 0; at < tape.count; at++) {
    const Op *op = tape.ops[at];
    const Lanes3 *frame = repeats > 0 ? frames[repeats - 1] : points;
    if (op_is_primitive(op) && !colors && at + 1 < tape.count && op_combines(tape.ops[at + 1]) &&
        tape.ops[at + 1]->size[0] == 0) {
      primitive_into(op, tape.ops[++at], frame, count, entry(values, top));
    } else if (op_is_primitive(op)) {
      KERNEL(field_primitive)(op, frame, count, entry(values, ++top));
      for (int i = 0; colors && i < count; i++) entry(colors, top)[i] = lanes_of((float)op->color);
    } else if (op_combines(op)) {
      top--;
      if (colors)
        pick_colors(op, entry(values, top), entry(values, top + 1), count, entry(colors, top),
                    entry(colors, top + 1));
      combine(op, entry(values, top), entry(values, top + 1), count);
    } else if (op->kind == OP_NEGATE) {
      for (int i = 0; i < count; i++) entry(values, top)[i] *= -1;
    } else if (op->kind == OP_REPEAT) repeat(op, frame, count, frames[repeats++]);
    else repeats--;
  }
}

void KERNEL(field_distances)(Tape tape, const Lanes3 *points, int count, Lanes *distances) {
  Stack values;
  values.bottom = distances;
  run(tape, points, count, &values, NULL);
}

// −1 if there are several.
static int only_color(Tape tape) {
  int color = -1;
  for (int i = 0; i < tape.count; i++) {
    if (!op_is_primitive(tape.ops[i])) continue;
    if (color >= 0 && tape.ops[i]->color != color) return -1;
    color = tape.ops[i]->color;
  }
  return color;
}

void KERNEL(field_colors)(Tape tape, const Lanes3 *points, int count, Lanes *distances, Lanes *colors) {
  int color = only_color(tape);
  if (color >= 0) {
    for (int i = 0; i < count; i++) colors[i] = lanes_of((float)color);
    KERNEL(field_distances)(tape, points, count, distances);
    return;
  }
  Stack values, indices;
  values.bottom = distances;
  indices.bottom = colors;
  run(tape, points, count, &values, &indices);
}
