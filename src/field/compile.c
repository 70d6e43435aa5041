// Flattens a shape tree into a tape. Each operation carries its whole placement, so groups cost nothing. How
// many operations there are does not depend on the time, so a field that changes is compiled again in place.
#include "field/compiler.h"

// A twist or bend of a shape that has no end is cut off at this radius, unless it has one of its own.
constexpr double WIDEST_TWIST = 50.0;

// In metres. A shape that reaches this far has no end, and a repeat that is finer than this does not repeat.
constexpr double FARTHEST = 1e6;
constexpr double FINEST_REPEAT = 1e-3;

static void emit_shape(Compiler *compiler, const Shape *shape, Setting setting);

static Vec3 smoothing_of(const Shape *shape) {
  return shape->smooth > TOLERANCE ? vec3(shape->smooth, 0.25 / shape->smooth, 0) : VEC3_ZERO;
}

static void emit_combination(Compiler *compiler, const Shape *shape, const Setting *setting) {
  emit_shape(compiler, &shape->of.items[0], *setting);
  for (int i = 1; i < shape->of.count; i++) {
    emit_shape(compiler, &shape->of.items[i], *setting);
    if (shape->kind == SHAPE_SUBTRACT) compiler_emit(compiler, OP_NEGATE, setting, VEC3_ZERO);
    compiler_emit(compiler, shape->kind == SHAPE_UNION ? OP_UNION : OP_INTERSECT, setting, smoothing_of(shape));
  }
}

static Pose pose_of_copy(const Shape *shape, int copy) {
  if (shape->kind == SHAPE_RING) return (Pose){VEC3_ZERO, rotation_about(VEC3_UP, 360.0 * copy / shape->count)};
  Pose pose = POSE_ORIGIN;
  for (int i = 0; i < 3; i++) {
    int count = (int)shape->copies.axis[i];
    pose.at.axis[i] = (copy % count - (count - 1) / 2.0) * shape->every.axis[i];
    copy /= count;
  }
  return pose;
}

// Folding space would leave seams. A plain union has none, and pruning leaves only the copies that are near.
static void emit_copies(Compiler *compiler, const Shape *shape, const Setting *setting) {
  for (int copy = 0; copy < shape_copies(shape); copy++) {
    emit_shape(compiler, &shape->of.items[0], setting_moved(*setting, pose_of_copy(shape, copy)));
    if (copy) compiler_emit(compiler, OP_UNION, setting, smoothing_of(shape));
  }
}

// Whether an operation is plainly its own mirror image across the frame's plane at right angles to an axis.
static bool is_mirrored(const Op *op, int axis) {
  if (!op_is_primitive(op) && !op_warps(op)) return true;
  if (op->kind == OP_PLANE) return op->axes[1][axis] == 0;
  if (op->kind == OP_REPEAT || op->kind == OP_SCALE) return op->centre[axis] == 0 && !op->turned;
  if (op->kind == OP_CONE && op->axes[1][axis] != 0) return false;
  bool aligned = !op->turned;
  for (int i = 0; i < 3; i++) aligned |= fabsf(op->axes[i][axis]) == 1;
  bool symmetric = (op->kind <= OP_TORUS && op->kind != OP_PRISM) || op->kind == OP_HOLES;
  return symmetric && op->centre[axis] == 0 && aligned;
}

// Completes a repeat, once the `inner` operations of its shape have been emitted after it.
static void fit_repeat(Compiler *compiler, const Shape *shape, Op *repeat, int inner) {
  Bounds extent = field_extent(repeat + 1, inner);
  for (int axis = 0; axis < 3; axis++) {
    if (shape->every.axis[axis] < FINEST_REPEAT) repeat->size[axis] = 0;
    const double every = repeat->size[axis];
    const double low = greater(extent.low.axis[axis], -FARTHEST),
                 high = lesser(extent.high.axis[axis], FARTHEST);
    const double reach = greater(-low, high);
    repeat->middle[axis] = every == 0 ? (float)(low + high) / 2 : 0;
    repeat->half[axis] = (float)(every == 0 ? (high - low) / 2 : lesser(reach, every / 2));
    if (every == 0) continue;
    repeat->size[3 + axis] = 1 / repeat->size[axis];
    for (int i = 1; i <= inner; i++) repeat->seam[axis] |= !is_mirrored(repeat + i, axis);
    // What a symmetric shape loses is made up by its neighbour, as with struts that run on from cell to cell.
    if (compiler->problems && repeat->seam[axis] && reach > every * 0.5001 && reach < FARTHEST)
      problems_warning(compiler->problems, shape->mark,
                       "this repeat's shape reaches %.3g m along %c, past the side of its cell at %.3g m, and "
                       "is cut off there; an `array` is not",
                       reach, 'X' + axis, every / 2);
  }
}

// A twist of s radians a metre shears by σ = s × radius, which stretches by (σ + √(σ² + 4)) / 2. A bend
// stretches by 1 + σ at most.
static void fit_twist(const Shape *shape, Op *warp, int inner) {
  Bounds extent = field_extent(warp + 1, inner);
  Vec3 far = vec3_max(vec3_negate(extent.low), extent.high);
  far.axis[shape->kind == SHAPE_TWIST ? 1 : 2] = 0;
  double radius = isnan(shape->radius) ? lesser(1.02 * vec3_length(far) + 0.01, WIDEST_TWIST) : shape->radius;
  double shear = radians_of(fabs(shape->rate)) * radius;
  warp->size[1] = (float)radius;
  warp->stretch = (float)(shape->kind == SHAPE_TWIST ? (shear + sqrt(square(shear) + 4)) / 2 : 1 + shear);
}

static void emit_warp_start(Compiler *compiler, const Shape *s, const Setting *setting) {
  switch (s->kind) {
  case SHAPE_REPEAT: compiler_emit(compiler, OP_REPEAT, setting, s->every); break;
  case SHAPE_SCALE:
    compiler_emit(compiler, OP_SCALE, setting, vec3(1 / s->size.x, 1 / s->size.y, 1 / s->size.z));
    break;
  case SHAPE_MIRROR: compiler_emit(compiler, OP_MIRROR, setting, vec3_unit_or(s->normal, VEC3_UP)); break;
  default:
    compiler_emit(compiler, s->kind == SHAPE_TWIST ? OP_TWIST : OP_BEND, setting, vec3(s->rate / 360, 0, 0));
  }
}

// A twist or bend is right only within its radius, so it is cut to an endless cylinder around its axis.
static void emit_twist_limit(Compiler *compiler, const Shape *shape, const Setting *setting, double radius) {
  Setting along_axis = setting_moved(
      *setting, (Pose){VEC3_ZERO, rotation_about(vec3(1, 0, 0), shape->kind == SHAPE_BEND ? 90 : 0)});
  compiler_emit(compiler, OP_CYLINDER, &along_axis, vec3(radius, FARTHEST, 0));
  compiler_emit(compiler, OP_INTERSECT, setting, VEC3_ZERO);
}

// Dividing by the stretch keeps the distance from changing too fast.
static void emit_warp(Compiler *compiler, const Shape *shape, const Setting *setting) {
  int start = compiler->field->ops.count;
  emit_warp_start(compiler, shape, setting);
  emit_shape(compiler, &shape->of.items[0], (Setting){POSE_ORIGIN, setting->look});
  Op *warp = &compiler->field->ops.items[start];
  int inner = compiler->field->ops.count - start - 1;
  bool turns = shape->kind == SHAPE_TWIST || shape->kind == SHAPE_BEND;
  if (shape->kind == SHAPE_REPEAT) fit_repeat(compiler, shape, warp, inner);
  if (shape->kind == SHAPE_SCALE) warp->stretch = (float)(1 / vec3_least(shape->size));
  if (turns) fit_twist(shape, warp, inner);
  const double radius = warp->size[1]; // read now, as emitting may move the warp
  compiler_emit(compiler, OP_END_WARP, setting, vec3(1 / warp->stretch, 0, 0));
  if (turns) emit_twist_limit(compiler, shape, setting, radius);
}

static bool looks_alike(Look a, Look b) {
  return a.color == b.color && a.checker == b.checker && a.stripes == b.stripes && a.mottle == b.mottle &&
         a.glow == b.glow && a.mirror == b.mirror;
}

static bool look_is_unset(Look look) {
  return look.color == COLOR_UNSET && isnan(look.checker) && isnan(look.stripes) && isnan(look.mottle) &&
         isnan(look.glow) && isnan(look.mirror);
}

static Look look_over(Look own, Look base) {
  return (Look){.color = own.color == COLOR_UNSET ? base.color : own.color,
                .checker = first_given(own.checker, base.checker),
                .stripes = first_given(own.stripes, base.stripes),
                .glow = first_given(own.glow, base.glow),
                .mirror = first_given(own.mirror, base.mirror),
                .mottle = first_given(own.mottle, base.mottle)};
}

// Only the latest are searched, which keeps compiling linear. A look that is listed twice does no harm. A field
// that changes shares none, as their count must not depend on the time.
static int index_of_look(Compiler *compiler, Look own, int parent) {
  if (look_is_unset(own)) return parent;
  Field *field = compiler->field;
  const Look look = look_over(own, field->looks.items[parent]);
  const int searched = field->changes ? 0 : 64;
  for (int i = int_max(field->looks.count - searched, 0); i < field->looks.count; i++)
    if (looks_alike(field->looks.items[i], look)) return i;
  ARRAY_PUSH(compiler->arena, &field->looks, look);
  return field->looks.count - 1;
}

static void emit_shape(Compiler *compiler, const Shape *shape, Setting setting) {
  Shape now;
  if (shape->waves.count) {
    now = shape_at_time(shape, compiler->field->time);
    shape = &now;
  }
  setting = setting_moved(setting, (Pose){shape->at, rotation_from_degrees(shape->rotate)});
  setting.look = index_of_look(compiler, shape->look, setting.look);
  switch (shape->kind) {
  case SHAPE_UNION:
  case SHAPE_SUBTRACT:
  case SHAPE_INTERSECT: emit_combination(compiler, shape, &setting); break;
  case SHAPE_ARRAY:
  case SHAPE_RING: emit_copies(compiler, shape, &setting); break;
  case SHAPE_REPEAT:
  case SHAPE_SCALE:
  case SHAPE_MIRROR:
  case SHAPE_TWIST:
  case SHAPE_BEND: emit_warp(compiler, shape, &setting); break;
  case SHAPE_ONION:
    emit_shape(compiler, &shape->of.items[0], setting);
    compiler_emit(compiler, OP_ONION, &setting, vec3(shape->thickness / 2, 0, 0));
    break;
  case SHAPE_USE: emit_shape(compiler, &shape->of.items[0], setting); break;
  default: compiler_emit_primitive(compiler, shape, setting);
  }
}

static void emit_all(Compiler *compiler) {
  compiler->field->ops.count = compiler->field->looks.count = 0;
  ARRAY_PUSH(compiler->arena, &compiler->field->looks, (Look){.color = COLOR_WHITE});
  emit_shape(compiler, compiler->field->shape, (Setting){POSE_ORIGIN, 0});
}

static bool changes(const Shape *shape) {
  for (int i = 0; i < shape->of.count; i++)
    if (changes(&shape->of.items[i])) return true;
  return shape->waves.count > 0;
}

static Tape tape_of(Arena *arena, const Field *first, const Field *second) {
  Tape tape = {ARENA_NEW(arena, const Op *, first->ops.count + second->ops.count), 0};
  for (int i = 0; i < first->ops.count; i++) tape.ops[tape.count++] = &first->ops.items[i];
  for (int i = 0; i < second->ops.count; i++) tape.ops[tape.count++] = &second->ops.items[i];
  return tape;
}

Field field_compile(Arena *arena, const Shape *shape, Problems *problems) {
  Field field = {.shape = shape, .changes = changes(shape)};
  emit_all(&(Compiler){arena, problems, &field});
  field.tape = tape_of(arena, &field, &(Field){});
  return field;
}

void field_set_time(Field *field, double time) {
  if (!field->changes || field->time == time) return;
  field->time = time;
  emit_all(&(Compiler){.field = field});
}

Tape field_carved(Arena *arena, const Field *field, Vec3 centre, double radius) {
  Field cut = {};
  Compiler compiler = {.arena = arena, .field = &cut};
  Setting setting = {{centre, ROTATION_NONE}, field->looks.count - 1};
  compiler_emit(&compiler, OP_SPHERE, &setting, vec3(radius, 0, 0));
  compiler_emit(&compiler, OP_NEGATE, &setting, VEC3_ZERO);
  compiler_emit(&compiler, OP_INTERSECT, &setting, VEC3_ZERO);
  return tape_of(arena, field, &cut);
}
