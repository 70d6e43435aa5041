// Bounds on where a field is solid, worked out from its operations.
#include "field/field.h"

// Stands in for infinity, so that arithmetic on it stays finite.
constexpr double ENDLESS = 1e12;

// From the operation's own frame to the one around it.
static Bounds placed(const Op *op, Bounds local) {
  Vec3 centre = vec3_from(op->centre);
  Bounds bounds = {centre, centre};
  for (int i = 0; i < 3; i++) {
    Vec3 low = vec3_scale(vec3_from(op->axes[i]), local.low.axis[i]),
         high = vec3_scale(vec3_from(op->axes[i]), local.high.axis[i]);
    bounds = (Bounds){vec3_add(bounds.low, vec3_min(low, high)), vec3_add(bounds.high, vec3_max(low, high))};
  }
  return bounds;
}

static Bounds block(const Op *op, Vec3 half) { return placed(op, (Bounds){vec3_negate(half), half}); }

static Bounds drum(const Op *op, double radius, double half_height) {
  Bounds bounds = block(op, vec3(0, half_height, 0));
  for (int i = 0; i < 3; i++) {
    double reach = radius * sqrt(greater(1 - square(op->axes[1][i]), 0));
    bounds.low.axis[i] -= reach;
    bounds.high.axis[i] += reach;
  }
  return bounds;
}

static Bounds of_primitive(const Op *op) {
  const float *s = op->size;
  switch (op->kind) {
  case OP_SPHERE:
  case OP_OCTAHEDRON:
  case OP_CAPSULE: return bounds_grown(drum(op, 0, s[1]), s[0]);
  case OP_BOX: return bounds_grown(block(op, vec3_abs(vec3_from(s))), s[3]);
  case OP_CYLINDER:
  case OP_CONE:
  case OP_PRISM: return drum(op, s[0], s[1]);
  case OP_ELLIPSOID: return block(op, vec3(1 / s[0], 1 / s[1], 1 / s[2]));
  case OP_TORUS: return bounds_grown(drum(op, s[0], 0), s[1]);
  default: return bounds_around(VEC3_ZERO, ENDLESS);
  }
}

// Whether a warp moves points along one of its own axes.
static bool moves_along(const Op *warp, int axis) {
  if (warp->kind == OP_TWIST) return axis != 1;
  if (warp->kind == OP_BEND) return axis != 2;
  return warp->size[axis] != 0;
}

// How far along such an axis a repeat, mirror, twist or bend may put a shape that reaches as far as `far`.
static double reach_along(const Op *warp, int axis, Vec3 far) {
  if (warp->kind == OP_REPEAT) return ENDLESS;
  if (warp->kind == OP_MIRROR) return fabsf(warp->size[axis]) == 1 ? far.axis[axis] : vec3_length(far);
  return warp->size[1];
}

// From where its shape is solid, to where the warped shape is.
static Bounds unwarped(const Op *warp, Bounds b) {
  const Vec3 far = vec3_max(vec3_abs(b.low), vec3_abs(b.high));
  for (int i = 0; i < 3; i++) {
    if (warp->kind == OP_SCALE) {
      b.low.axis[i] /= warp->size[i];
      b.high.axis[i] /= warp->size[i];
    } else if (moves_along(warp, i)) {
      b.high.axis[i] = reach_along(warp, i, far);
      b.low.axis[i] = -b.high.axis[i];
    }
  }
  return placed(warp, b);
}

// A value may understate the distance, and an onion's skin is then thicker than it says. So wherever the value
// is at most v, the point is within v × `understatement` of the bounds, along each axis.
typedef struct {
  Bounds bounds;
  double understatement;
} Extent;

static double understatement_of(const Op *primitive) {
  const float *s = primitive->size;
  switch (primitive->kind) {
  case OP_CONE: return 1 + (1 + fabsf(s[3])) / greater(s[2], TOLERANCE);
  case OP_PRISM: return 1 + s[0] / s[2];
  case OP_ELLIPSOID: return 1 / (vec3_least(vec3_from(s)) * s[3]);
  case OP_OCTAHEDRON: return sqrt(3);
  default: return 1;
  }
}

// What a warp multiplies that by. A margin along each axis is wider across a corner, which a turn may show.
static double understatement_through(const Op *warp) {
  const double enlargement = warp->kind == OP_SCALE ? 1 / vec3_least(vec3_from(warp->size)) : 1;
  return warp->stretch * enlargement * (warp->turned || warp->kind == OP_MIRROR ? sqrt(3) : 1);
}

static Extent combined(const Op *op, Extent a, Extent b) {
  const Bounds bounds = op->kind == OP_UNION ? bounds_grown(bounds_join(a.bounds, b.bounds), op->size[0] / 4)
                                             : (Bounds){vec3_max(a.bounds.low, b.bounds.low),
                                                        vec3_min(a.bounds.high, b.bounds.high)};
  return (Extent){bounds, greater(a.understatement, b.understatement)};
}

Bounds field_extent(const Op *ops, int count) {
  Extent stack[TAPE_DEEPEST] = {};
  int warps[TAPE_DEEPEST] = {}, top = 0, depth = 0;
  for (int i = 0; i < count; i++) {
    const Op *op = &ops[i];
    top -= op_combines(op);
    Extent *last = &stack[int_max(top - 1, 0)];
    if (op_is_primitive(op)) {
      stack[top++] = (Extent){of_primitive(op), understatement_of(op)};
    } else if (op_combines(op)) {
      *last = combined(op, *last, stack[top]);
    } else if (op_warps(op)) {
      warps[depth++] = i;
    } else if (op->kind == OP_END_WARP && depth) {
      const Op *warp = &ops[warps[--depth]];
      *last = (Extent){unwarped(warp, last->bounds), last->understatement * understatement_through(warp)};
    } else if (op->kind == OP_ONION) {
      last->bounds = bounds_grown(last->bounds, op->size[0] * last->understatement);
    } else {
      *last = (Extent){bounds_around(VEC3_ZERO, ENDLESS), 1};
    }
  }
  return stack[0].bounds;
}
