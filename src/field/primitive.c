// From a primitive's keys to the numbers that its formula wants.
#include "field/compiler.h"

Op *compiler_emit(Compiler *compiler, OpKind kind, const Setting *setting, Vec3 size) {
  const Rotation *turn = &setting->pose.rotation;
  Op op = {.kind = kind, .look = setting->look, .stretch = 1};
  floats_of(setting->pose.at, op.centre);
  floats_of(size, op.size);
  for (int i = 0; i < 3; i++) {
    floats_of(rotation_axis(turn, i), op.axes[i]);
    for (int j = 0; j < 3; j++) op.turned |= op.axes[i][j] != (float)(i == j);
  }
  // A turn that the shape would not show is not worth making.
  bool is_round =
      kind == OP_CAPSULE || kind == OP_CYLINDER || kind == OP_CONE || kind == OP_PLANE || kind == OP_TORUS;
  op.turned &= kind != OP_SPHERE && !(is_round && vec3_is_zero(vec3_sub(turn->y, VEC3_UP)));
  ARRAY_PUSH(compiler->arena, &compiler->field->ops, op);
  return &compiler->field->ops.items[compiler->field->ops.count - 1];
}

static void emit_six(Compiler *compiler, OpKind kind, const Setting *setting, Vec3 size, Vec3 more) {
  Op *op = compiler_emit(compiler, kind, setting, size);
  floats_of(more, op->size + 3);
}

static Setting stood_along(Setting setting, Vec3 centre, Vec3 axis) {
  return setting_moved(setting, (Pose){centre, rotation_with_up(vec3_unit_or(axis, VEC3_UP))});
}

static void emit_cone(Compiler *compiler, const Shape *s, const Setting *setting) {
  Vec3 side = vec3_unit_or(vec3(s->height, s->radius - s->top, 0), VEC3_UP);
  emit_six(compiler, OP_CONE, setting, vec3(greater(s->radius, s->top), s->height / 2, side.x),
           vec3(side.y, side.x * (s->radius + s->top) / 2, 0));
}

static void emit_prism(Compiler *compiler, const Shape *s, const Setting *setting) {
  SinCos step = maths_sin_cos(360.0 / s->count);
  emit_six(compiler, OP_PRISM, setting,
           vec3(s->radius, s->height / 2, s->radius * maths_sin_cos(180.0 / s->count).cos),
           vec3(s->count, step.cos, step.sin));
}

// The octaves' amplitudes add up to half the height, and each is 0.8 times as steep as the last.
static void emit_terrain(Compiler *compiler, const Shape *s, const Setting *setting) {
  double heights = 0, slopes = 0;
  for (int i = 0; i < s->depth; i++) {
    heights = 1 + 0.4 * heights;
    slopes = 1 + 0.8 * slopes;
  }
  double amplitude = s->height / 2 / heights, steepest = 3 * amplitude / s->period * slopes;
  emit_six(compiler, OP_TERRAIN, setting, vec3(1 / s->period, amplitude, s->depth),
           vec3(1 / sqrt(1 + square(steepest)), 0, 0));
}

// As separate operations, a sponge's levels can be pruned one by one.
static void emit_menger(Compiler *compiler, const Shape *shape, const Setting *setting) {
  double cell = shape->side;
  compiler_emit(compiler, OP_BOX, setting, vec3_all(cell / 2));
  for (int level = 0; level < shape->depth; level++) {
    compiler_emit(compiler, OP_HOLES, setting, vec3(cell, 1 / cell, cell / 6));
    compiler_emit(compiler, OP_INTERSECT, setting, VEC3_ZERO);
    cell /= 3;
  }
}

// An estimate cannot be pruned, but the plain shape around it can, and takes the estimate with it.
static void emit_fractal(Compiler *compiler, const Shape *s, const Setting *setting) {
  bool is_bulb = s->kind == SHAPE_MANDELBULB;
  double fold = copysign(greater(fabs(s->fold), 1.1), s->fold);
  double unit = is_bulb ? s->radius / 1.15 : s->side / (fold < 0 ? 4 : 4 * (fold + 1) / (fold - 1));
  compiler_emit(compiler, is_bulb ? OP_SPHERE : OP_BOX, setting,
                is_bulb ? vec3(s->radius, 0, 0) : vec3_all(s->side / 2));
  emit_six(compiler, is_bulb ? OP_MANDELBULB : OP_MANDELBOX, setting, vec3(unit, 1 / unit, s->depth),
           vec3(fold, 0, 0));
  compiler_emit(compiler, OP_INTERSECT, setting, VEC3_ZERO);
}

void compiler_emit_primitive(Compiler *compiler, const Shape *s, Setting setting) {
  switch (s->kind) {
  case SHAPE_SPHERE: compiler_emit(compiler, OP_SPHERE, &setting, vec3(s->radius, 0, 0)); break;
  case SHAPE_BOX:
    emit_six(compiler, OP_BOX, &setting, vec3_sub(vec3_scale(s->size, 0.5), vec3_all(s->round)),
             vec3(s->round, 0, 0));
    break;
  case SHAPE_CAPSULE:
    setting = stood_along(setting, vec3_mix(s->from, s->to, 0.5), vec3_sub(s->to, s->from));
    compiler_emit(compiler, OP_CAPSULE, &setting, vec3(s->radius, vec3_distance(s->from, s->to) / 2, 0));
    break;
  case SHAPE_CYLINDER: compiler_emit(compiler, OP_CYLINDER, &setting, vec3(s->radius, s->height / 2, 0)); break;
  case SHAPE_CONE: emit_cone(compiler, s, &setting); break;
  case SHAPE_ELLIPSOID:
    emit_six(compiler, OP_ELLIPSOID, &setting, vec3(2 / s->size.x, 2 / s->size.y, 2 / s->size.z),
             vec3(vec3_least(s->size) / 2, 0, 0));
    break;
  case SHAPE_PRISM: emit_prism(compiler, s, &setting); break;
  case SHAPE_OCTAHEDRON: compiler_emit(compiler, OP_OCTAHEDRON, &setting, vec3(s->radius, 0, 0)); break;
  case SHAPE_TORUS: compiler_emit(compiler, OP_TORUS, &setting, vec3(s->radius, s->tube, 0)); break;
  case SHAPE_PLANE:
    setting = stood_along(setting, VEC3_ZERO, s->normal);
    compiler_emit(compiler, OP_PLANE, &setting, VEC3_ZERO);
    break;
  case SHAPE_GYROID:
    compiler_emit(compiler, OP_GYROID, &setting,
                  vec3(1 / s->period, s->period / (2 * PI * sqrt(3)), s->thickness / 2));
    break;
  case SHAPE_TERRAIN: emit_terrain(compiler, s, &setting); break;
  case SHAPE_MENGER: emit_menger(compiler, s, &setting); break;
  default: emit_fractal(compiler, s, &setting);
  }
}
