#include "field/carving.h"

#include "field/field.h"

// Splitting recurses, and pruning leaves a tape longer than this only in a distant crowd of shapes.
constexpr int LONGEST_SPLIT_TAPE = 400;

// Half the size of a cell, along an axis that does not repeat.
constexpr float ENDLESS = 1e7F;

typedef struct {
  Carvings *carvings;
  float least_spacing;
  Tape rest;
} Splitter;

static const Op *root_of(Tape tape) { return tape.ops[tape.count - 1]; }
static bool is_sharp(Tape tape, OpKind kind) {
  return root_of(tape)->kind == kind && root_of(tape)->size[0] == 0;
}
static Tape within_warp(Tape tape) { return (Tape){tape.ops + 1, tape.count - 2}; }

typedef struct {
  Tape first, second;
} Operands;

// Of the combination at its root. Walking back, the second has ended when no more values are wanted.
static Operands operands_of(Tape tape) {
  int start = tape.count - 1;
  for (int wanted = 1; wanted;) {
    const Op *op = tape.ops[--start];
    wanted += (op_combines(op) || op->kind == OP_END_WARP) - (op_is_primitive(op) || op_warps(op));
  }
  return (Operands){{tape.ops, start}, {tape.ops + start, tape.count - 1 - start}};
}

float repeat_spacing(const Op *repeat) {
  float least = ENDLESS;
  for (int i = 0; i < 3; i++) least = repeat->size[i] > 0 && repeat->size[i] < least ? repeat->size[i] : least;
  return least;
}

static bool is_coarse_repeat(const Splitter *splitter, Tape tape) {
  return root_of(tape)->kind == OP_END_WARP && tape.ops[0]->kind == OP_REPEAT &&
         repeat_spacing(tape.ops[0]) >= splitter->least_spacing;
}

static bool has_closed_form(const Op *op, bool is_cut) {
  return op->kind <= OP_CYLINDER || op->kind == OP_PLANE ||
         ((op->kind == OP_HOLES || op->kind == OP_TORUS) && !is_cut);
}

static void out_of_frame(const Op *frame, const float local[3], float outer[3]) {
  for (int i = 0; i < 3; i++)
    outer[i] = local[0] * frame->axes[0][i] + local[1] * frame->axes[1][i] + local[2] * frame->axes[2][i];
}

static Op placed_in(const Op *frame, const Op *op) {
  Op placed = *op;
  out_of_frame(frame, op->centre, placed.centre);
  for (int i = 0; i < 3; i++) {
    placed.centre[i] += frame->centre[i];
    out_of_frame(frame, op->axes[i], placed.axes[i]);
  }
  placed.turned |= frame->turned && op->kind != OP_SPHERE;
  return placed;
}

static float overhang_of(const Op *repeat, const Op *op) {
  Bounds extent = field_extent(op, 1);
  return 2 * (float)vec3_most(
                 vec3_times(vec3_max(vec3_negate(extent.low), extent.high), vec3_from(repeat->size + 3)));
}

static void add_term(Carving *carving, const Op *op, bool is_cut) {
  carving->terms[carving->count++] =
      (Term){carving->repeat ? placed_in(carving->repeat, op) : *op, is_cut, carving->repeat != nullptr};
}

// A torus is not convex. It is the disc that holds it, with all that is not the torus cut away.
static bool add_primitive(Carving *carving, const Op *op, bool is_cut) {
  const bool is_torus = op->kind == OP_TORUS;
  const int room = CARVING_MOST_TERMS - 1 - carving->count; // one is kept for add_cell
  if (!has_closed_form(op, is_cut) || room < (is_torus ? 2 : 1)) return false;
  if (is_torus) {
    Op disc = *op;
    disc.kind = OP_CYLINDER;
    disc.size[0] += op->size[1];
    add_term(carving, &disc, false);
  }
  add_term(carving, op, is_cut || is_torus || op->kind == OP_HOLES);
  if (carving->repeat && !is_cut)
    carving->overhang = fminf(carving->overhang, overhang_of(carving->repeat, op));
  return true;
}

// One of the factors may be a union or a repeat. It is handed back as `sum`, to be multiplied out.
static bool add_terms(const Splitter *splitter, Carving *carving, Tape tape, bool is_cut, Tape *sum) {
  const Op *root = root_of(tape);
  if (op_is_primitive(root)) return add_primitive(carving, root, is_cut);
  if (root->kind == OP_NEGATE)
    return add_terms(splitter, carving, (Tape){tape.ops, tape.count - 1}, !is_cut, sum);
  if (is_sharp(tape, is_cut ? OP_UNION : OP_INTERSECT)) {
    Operands operands = operands_of(tape);
    return add_terms(splitter, carving, operands.first, is_cut, sum) &&
           add_terms(splitter, carving, operands.second, is_cut, sum);
  }
  if (is_cut || sum->count) return false;
  *sum = tape;
  return is_sharp(tape, OP_UNION) || (!carving->repeat && is_coarse_repeat(splitter, tape));
}

// Cuts a copy off at the sides of its cell. A lone convex shape that is its own mirror image may overhang a
// little instead, as that part lies within its neighbour.
static void add_cell(Carving *carving) {
  const Op *repeat = carving->repeat;
  bool merges = carving->count == 1 && !op_has_seam(repeat);
  if (carving->overhang <= (merges ? 1.3F : 1)) return;
  Op cell = *repeat;
  cell.kind = OP_BOX;
  cell.look = carving->terms[carving->count - 1].op.look;
  for (int i = 0; i < 3; i++) cell.size[i] = repeat->size[i] > 0 ? 0.50001F * repeat->size[i] : ENDLESS;
  cell.size[3] = 0;
  carving->terms[carving->count++] = (Term){cell, .repeats = true};
}

// Adds what the tape has in common with `factor`. After a failure, the carvings that it added are to be
// dropped.
static bool add_carvings(Splitter *splitter, Tape tape, const Carving *factor) {
  if (is_sharp(tape, OP_UNION)) {
    Operands operands = operands_of(tape);
    return add_carvings(splitter, operands.first, factor) && add_carvings(splitter, operands.second, factor);
  }
  Carving carving = *factor;
  Tape sum = {};
  if (!carving.repeat && is_coarse_repeat(splitter, tape)) {
    carving.repeat = tape.ops[0];
    sum = within_warp(tape);
  } else if (!add_terms(splitter, &carving, tape, false, &sum)) {
    return false;
  }
  if (sum.count) return add_carvings(splitter, sum, &carving);
  if (splitter->carvings->count == MOST_CARVINGS) return false;
  if (carving.repeat) add_cell(&carving);
  splitter->carvings->items[splitter->carvings->count++] = carving;
  return true;
}

static bool became_carvings(Splitter *splitter, Tape tape, const Op *repeat) {
  int before = splitter->carvings->count;
  bool became = add_carvings(splitter, tape, &(Carving){.repeat = repeat, .overhang = ENDLESS});
  if (!became) splitter->carvings->count = before;
  return became;
}

static void leave(Splitter *splitter, const Op *op) { splitter->rest.ops[splitter->rest.count++] = op; }

// Returns whether any of the tape is left.
static bool split(Splitter *splitter, Tape tape, const Op *repeat) {
  if (is_sharp(tape, OP_UNION)) {
    Operands operands = operands_of(tape);
    bool first = split(splitter, operands.first, repeat), second = split(splitter, operands.second, repeat);
    if (first && second) leave(splitter, root_of(tape));
    return first || second;
  }
  if (!repeat && is_coarse_repeat(splitter, tape)) {
    leave(splitter, tape.ops[0]);
    bool is_left = split(splitter, within_warp(tape), tape.ops[0]);
    if (is_left) leave(splitter, root_of(tape));
    else splitter->rest.count--;
    return is_left;
  }
  if (became_carvings(splitter, tape, repeat)) return false;
  for (int i = 0; i < tape.count; i++) leave(splitter, tape.ops[i]);
  return true;
}

Tape field_split(Tape tape, float least_spacing, Carvings *carvings, const Op **room) {
  carvings->count = 0;
  if (tape.count > LONGEST_SPLIT_TAPE) return tape;
  Splitter splitter = {carvings, least_spacing, {room, 0}};
  split(&splitter, tape, nullptr);
  return splitter.rest;
}
