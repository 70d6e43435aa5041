// Flattens a shape tree into a tape. Each operation carries its whole placement, so groups cost nothing.
#include "field/field.h"

typedef struct {
  Arena *arena;
  Field field;
  ARRAY(const Op *) ops;
} Compiler;

// What a shape inherits from those around it.
typedef struct {
  Pose pose;
  int color;
} Setting;

static Op *emit(Compiler *compiler, OpKind kind, const Setting *setting, Vec3 size) {
  Op *op = ARENA_NEW(compiler->arena, Op, 1);
  const Rotation *turn = &setting->pose.rotation;
  const Vec3 axes[] = {turn->x, turn->y, turn->z};
  *op = (Op){.kind = kind, .color = setting->color};
  for (int i = 0; i < 3; i++) {
    op->centre[i] = (float)setting->pose.at.axis[i];
    op->size[i] = (float)size.axis[i];
    for (int j = 0; j < 3; j++) {
      op->axes[i][j] = (float)axes[i].axis[j];
      op->turned |= op->axes[i][j] != (float)(i == j);
    }
  }
  bool looks_the_same = kind == OP_SPHERE ||
                        ((kind == OP_CAPSULE || kind == OP_CYLINDER || kind == OP_PLANE || kind == OP_TORUS) &&
                         vec3_is_zero(vec3_sub(turn->y, VEC3_UP)));
  op->turned &= !looks_the_same;
  ARRAY_PUSH(compiler->arena, &compiler->ops, op);
  return op;
}

static Setting stood_along(Setting setting, Vec3 centre, Vec3 axis) {
  Pose local = {centre, rotation_with_up(vec3_unit_or(axis, VEC3_UP))};
  setting.pose = pose_compose(&setting.pose, &local);
  return setting;
}

static void emit_primitive(Compiler *compiler, const Shape *s, Setting setting) {
  switch (s->kind) {
  case SHAPE_SPHERE: emit(compiler, OP_SPHERE, &setting, vec3(s->radius, 0, 0)); break;
  case SHAPE_BOX:
    emit(compiler, OP_BOX, &setting, vec3_sub(vec3_scale(s->size, 0.5), vec3_all(s->round)))->size[3] =
        (float)s->round;
    break;
  case SHAPE_CAPSULE:
    setting = stood_along(setting, vec3_mix(s->from, s->to, 0.5), vec3_sub(s->to, s->from));
    emit(compiler, OP_CAPSULE, &setting, vec3(s->radius, vec3_distance(s->from, s->to) / 2, 0));
    break;
  case SHAPE_CYLINDER: emit(compiler, OP_CYLINDER, &setting, vec3(s->radius, s->height / 2, 0)); break;
  case SHAPE_TORUS: emit(compiler, OP_TORUS, &setting, vec3(s->radius, s->tube, 0)); break;
  case SHAPE_PLANE:
    setting = stood_along(setting, VEC3_ZERO, s->normal);
    emit(compiler, OP_PLANE, &setting, VEC3_ZERO);
    break;
  default:
    emit(compiler, OP_GYROID, &setting, vec3(1 / s->period, s->period / (2 * PI * sqrt(3)), s->thickness / 2));
  }
}

// As separate operations, a sponge's levels can be pruned one by one.
static void emit_menger(Compiler *compiler, const Shape *shape, const Setting *setting) {
  double cell = shape->side;
  emit(compiler, OP_BOX, setting, vec3_all(cell / 2));
  for (int level = 0; level < shape->depth; level++) {
    emit(compiler, OP_HOLES, setting, vec3(cell, 1 / cell, cell / 6));
    emit(compiler, OP_INTERSECT, setting, VEC3_ZERO);
    cell /= 3;
  }
}

static void emit_shape(Compiler *compiler, const Shape *shape, Setting setting);

static void emit_combination(Compiler *compiler, const Shape *shape, const Setting *setting) {
  Vec3 smoothing = shape->smooth > TOLERANCE ? vec3(shape->smooth, 0.25 / shape->smooth, 0) : VEC3_ZERO;
  emit_shape(compiler, &shape->of.items[0], *setting);
  for (int i = 1; i < shape->of.count; i++) {
    emit_shape(compiler, &shape->of.items[i], *setting);
    if (shape->kind == SHAPE_SUBTRACT) emit(compiler, OP_NEGATE, setting, VEC3_ZERO);
    emit(compiler, shape->kind == SHAPE_UNION ? OP_UNION : OP_INTERSECT, setting, smoothing);
  }
}

// Whether an operation is plainly its own mirror image across the frame's plane at right angles to an axis.
static bool is_mirrored(const Op *op, int axis) {
  if (!op_is_primitive(op) && op->kind != OP_REPEAT) return true;
  if (op->kind == OP_PLANE) return op->axes[1][axis] == 0;
  bool aligned = !op->turned;
  for (int i = 0; i < 3 && op->kind != OP_REPEAT; i++) aligned |= fabsf(op->axes[i][axis]) == 1;
  return op->kind != OP_GYROID && op->centre[axis] == 0 && aligned;
}

static void emit_repeat(Compiler *compiler, const Shape *shape, const Setting *setting) {
  Op *repeat = emit(compiler, OP_REPEAT, setting, shape->every);
  for (int axis = 0; axis < 3; axis++)
    repeat->size[3 + axis] = repeat->size[axis] > 0 ? 1 / repeat->size[axis] : 0;
  int first = compiler->ops.count;
  emit_shape(compiler, &shape->of.items[0], (Setting){POSE_ORIGIN, setting->color});
  for (int i = first; i < compiler->ops.count; i++)
    for (int axis = 0; axis < 3; axis++)
      repeat->seam[axis] |= repeat->size[axis] > 0 && !is_mirrored(compiler->ops.items[i], axis);
  emit(compiler, OP_END_REPEAT, setting, VEC3_ZERO);
}

// Looks only among the latest, which keeps compiling linear. A colour that is listed twice does no harm.
static int index_of_color(Compiler *compiler, Color color) {
  enum { REMEMBERED = 64 };
  Field *field = &compiler->field;
  for (int i = int_max(field->colors.count - REMEMBERED, 0); i < field->colors.count; i++)
    if (field->colors.items[i] == color) return i;
  ARRAY_PUSH(compiler->arena, &field->colors, color);
  return field->colors.count - 1;
}

static void emit_shape(Compiler *compiler, const Shape *shape, Setting setting) {
  setting.pose = pose_compose(&setting.pose, &(Pose){shape->at, rotation_from_degrees(shape->rotate)});
  if (shape->color != COLOR_UNSET) setting.color = index_of_color(compiler, shape->color);
  if (shape->kind == SHAPE_REPEAT) emit_repeat(compiler, shape, &setting);
  else if (shape->kind == SHAPE_MENGER) emit_menger(compiler, shape, &setting);
  else if (shape->kind >= SHAPE_UNION) emit_combination(compiler, shape, &setting);
  else emit_primitive(compiler, shape, setting);
}

Field field_compile(Arena *arena, const Shape *shape) {
  Compiler compiler = {.arena = arena};
  emit_shape(&compiler, shape, (Setting){POSE_ORIGIN, index_of_color(&compiler, COLOR_WHITE)});
  compiler.field.tape = (Tape){compiler.ops.items, compiler.ops.count};
  return compiler.field;
}
