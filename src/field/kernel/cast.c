#include "field/kernel/cast.h"

#include "field/kernel/spans.h"

// A ray that passes through more cuts than this counts as a hit.
constexpr int MOST_CUTS_PASSED = 1024;

typedef Span SpanFormula(Rays ray, const float *size, Lanes margin);
typedef Lanes RunFormula(Rays ray, const float *size, Lanes margin, float slack);
typedef Lanes3 NormalFormula(Lanes3 point, const float *size);

static inline Rays local_rays(const Term *term, const Volley *volley, int i) {
  Rays rays = volley->rays[i];
  if (term->repeats) rays.origin = lanes3_sub(rays.origin, volley->shift[i]);
  return (Rays){op_local_point(&term->op, rays.origin), op_local_vector(&term->op, rays.direction)};
}

static inline unsigned still_open(const Volley *volley) {
  unsigned open = 0;
  for (int i = 0; i < volley->count; i++)
    open |= (unsigned)mask_any(lanes_less(volley->near[i], volley->far[i])) << i;
  return open;
}

// A cut is made a little small, so that one that is flush with a face leaves the film that its distance has.
static INLINED void find_spans_by(SpanFormula *formula, const Term *term, const Volley *restrict volley,
                                  Span *restrict spans) {
  const Term own = *term;
  const float sign = term->is_cut ? -1 : 1, slack = term->is_cut ? volley->slack : 0;
  for (int i = 0; i < volley->count; i++)
    spans[i] = formula(local_rays(&own, volley, i), own.op.size, sign * volley->margin[i] - slack);
}

[[gnu::flatten]] static void find_spans(const Term *term, const Volley *volley, Span *spans) {
  switch (term->op.kind) {
  case OP_SPHERE: find_spans_by(sphere_span, term, volley, spans); break;
  case OP_BOX: find_spans_by(box_span, term, volley, spans); break;
  case OP_CAPSULE: find_spans_by(capsule_span, term, volley, spans); break;
  case OP_CYLINDER: find_spans_by(cylinder_span, term, volley, spans); break;
  case OP_PLANE: find_spans_by(plane_span, term, volley, spans); break;
  default: break;
  }
}

// Returns whether that moved any ray that may still hit.
static inline bool move_on(Volley *volley, int i, Lanes depth, int term) {
  LaneMask moves = lanes_less(volley->near[i], depth);
  volley->term[i] = lanes_select(moves, lanes_of((float)term), volley->term[i]);
  volley->near[i] = lanes_max(depth, volley->near[i]);
  return mask_any(moves & lanes_less(depth, volley->far[i]));
}

// These take the rays of a set of vectors out of a cut, and return the set of those that moved.
static unsigned leave_span(const Span *spans, int term, Volley *volley, unsigned set) {
  unsigned moved = 0;
  EACH_BIT (i, set) {
    Lanes near = volley->near[i];
    moved |= (unsigned)move_on(volley, i, lanes_select(lanes_less(spans[i].in, near), spans[i].out, near), term)
             << i;
  }
  return moved;
}

static INLINED unsigned leave_by(RunFormula *formula, const Term *cut, int term, Volley *volley, unsigned set) {
  const Term own = *cut;
  unsigned moved = 0;
  EACH_BIT (i, set) {
    Rays ray = local_rays(&own, volley, i);
    ray.origin = lanes3_along(ray.origin, ray.direction, volley->near[i]);
    Lanes run = formula(ray, own.op.size, volley->margin[i], volley->slack);
    moved |= (unsigned)move_on(volley, i, volley->near[i] + run, term) << i;
  }
  return moved;
}

[[gnu::flatten]] static unsigned leave_cut(const Term *cut, const Span *spans, int term, Volley *volley,
                                           unsigned set) {
  switch (cut->op.kind) {
  case OP_HOLES: return leave_by(tunnel_run, cut, term, volley, set);
  case OP_TORUS: return leave_by(run_to_torus, cut, term, volley, set);
  default: return leave_span(spans, term, volley, set);
  }
}

// Leaving one cut may put a ray in another, so this goes round them until a whole round has moved nothing.
static void leave_cuts(const Carving *carving, const int *cuts, int count, Volley *volley) {
  Span spans[CARVING_MOST_TERMS][FIELD_BATCH];
  unsigned moved[CARVING_MOST_TERMS] = {}, open = still_open(volley);
  for (int cut = 0; open && cut < count; cut++) {
    find_spans(&carving->terms[cuts[cut]], volley, spans[cut]);
    moved[cut] = open;
  }
  for (int passed = 0, cut = 0; open && passed < MOST_CUTS_PASSED; passed++) {
    moved[cut] = leave_cut(&carving->terms[cuts[cut]], spans[cut], cuts[cut], volley, open);
    open = 0;
    for (int i = 0; i < count; i++) open |= moved[i];
    cut = cut + 1 < count ? cut + 1 : 0;
  }
}

unsigned KERNEL(carving_cast)(const Carving *carving, Volley *volley) {
  int cuts[CARVING_MOST_TERMS], cut_count = 0;
  Span spans[FIELD_BATCH];
  for (int i = 0; i < volley->count; i++) volley->term[i] = lanes_of(0);
  for (int term = 0; term < carving->count; term++) {
    if (carving->terms[term].is_cut) {
      cuts[cut_count++] = term;
      continue;
    }
    find_spans(&carving->terms[term], volley, spans);
    for (int i = 0; i < volley->count; i++) {
      move_on(volley, i, spans[i].in, term);
      volley->far[i] = lanes_min(spans[i].out, volley->far[i]);
    }
  }
  if (cut_count) leave_cuts(carving, cuts, cut_count, volley);
  return still_open(volley);
}

typedef struct {
  const Volley *volley;
  Lanes3 *normals;
  Lanes *looks;
  unsigned begun; // the vectors that some term has filled in
} Surfaces;

static INLINED void find_surfaces_by(NormalFormula *formula, const Term *term, int index, unsigned set,
                                     Surfaces *surfaces) {
  const Op op = term->op;
  const Volley *volley = surfaces->volley;
  const bool repeats = term->repeats;
  const float sign = term->is_cut ? -1 : 1;
  EACH_BIT (i, set) {
    Lanes3 point = lanes3_along(volley->rays[i].origin, volley->rays[i].direction, volley->near[i]);
    if (repeats) point = lanes3_sub(point, volley->shift[i]);
    Lanes3 normal = op_outer_vector(&op, formula(op_local_point(&op, point), op.size));
    normal = lanes3_scale(normal, sign * lanes_rough_inverse_sqrt(lanes3_dot(normal, normal) + 1e-30F));
    Lanes look = lanes_of((float)op.look);
    if (surfaces->begun >> i & 1) {
      LaneMask own = lanes_same(volley->term[i], lanes_of((float)index));
      normal = lanes3_select(own, normal, surfaces->normals[i]);
      look = lanes_select(own, look, surfaces->looks[i]);
    }
    surfaces->normals[i] = normal;
    surfaces->looks[i] = look;
  }
  surfaces->begun |= set;
}

[[gnu::flatten]] void KERNEL(carving_surfaces)(const Carving *carving, const Volley *volley, unsigned set,
                                               Lanes3 *normals, Lanes *looks) {
  Surfaces surfaces = {volley, normals, looks, 0};
  for (int index = 0; index < carving->count; index++) {
    const Term *term = &carving->terms[index];
    unsigned own = carving->count == 1 ? set : 0;
    EACH_BIT (i, set & ~own)
      own |= (unsigned)mask_any(lanes_same(volley->term[i], lanes_of((float)index)) &
                                lanes_less(volley->near[i], volley->far[i]))
             << i;
    switch (term->op.kind) {
    case OP_SPHERE: find_surfaces_by(sphere_normal, term, index, own, &surfaces); break;
    case OP_BOX: find_surfaces_by(box_normal, term, index, own, &surfaces); break;
    case OP_CAPSULE: find_surfaces_by(capsule_normal, term, index, own, &surfaces); break;
    case OP_CYLINDER: find_surfaces_by(cylinder_normal, term, index, own, &surfaces); break;
    case OP_PLANE: find_surfaces_by(plane_normal, term, index, own, &surfaces); break;
    case OP_TORUS: find_surfaces_by(torus_normal, term, index, own, &surfaces); break;
    default: find_surfaces_by(tunnel_normal, term, index, own, &surfaces);
    }
  }
}
