// Where a ray is within each of the shapes that carvings are made of, and which way its surface faces. All is
// in the shape's own frame, directions are unit vectors, and `margin` grows the shape by at least that much.
#pragma once

#include "field/kernel/formulas.h"

// Empty when `in` is past `out`.
typedef struct {
  Lanes in, out;
} Span;

constexpr float SPAN_ENDLESS = 1e30F;

static inline Span span_around(Lanes middle, Lanes half) { return (Span){middle - half, middle + half}; }
static inline Span span_shared(Span a, Span b) {
  return (Span){lanes_max(a.in, b.in), lanes_min(a.out, b.out)};
}

// Metres along the ray for each metre along an axis. It stays finite for a ray that is parallel.
static inline Lanes slowness(Lanes direction) { return lanes_inverse(direction + 1e-20F); }

static inline Span slab_span(Lanes origin, Lanes direction, Lanes half) {
  Lanes slow = slowness(direction);
  return span_around(-origin * slow, half * lanes_abs(slow));
}

static inline Lanes half_chord(Lanes squared) {
  return lanes_select(lanes_less(lanes_of(0), squared), lanes_sqrt(lanes_positive(squared)),
                      lanes_of(-SPAN_ENDLESS));
}

static inline Span ball_span(Rays ray, Lanes radius) {
  Lanes nearest = -lanes3_dot(ray.origin, ray.direction);
  Lanes3 miss = lanes3_along(ray.origin, ray.direction, nearest);
  return span_around(nearest, half_chord(radius * lanes_abs(radius) - lanes3_dot(miss, miss)));
}

// A cylinder with no ends.
static inline Span tube_span(Rays ray, Lanes radius) {
  Lanes3 o = ray.origin, d = ray.direction;
  Lanes slow = slowness(d.x * d.x + d.z * d.z), nearest = -(o.x * d.x + o.z * d.z) * slow;
  Lanes x = o.x + d.x * nearest, z = o.z + d.z * nearest;
  return span_around(nearest, half_chord((radius * lanes_abs(radius) - x * x - z * z) * slow));
}

static inline Span sphere_span(Rays ray, const float *size, Lanes margin) {
  return ball_span(ray, size[0] + margin);
}

static inline Span cylinder_span(Rays ray, const float *size, Lanes margin) {
  return span_shared(tube_span(ray, size[0] + margin),
                     slab_span(ray.origin.y, ray.direction.y, size[1] + margin));
}

// The ray, as seen from the point of a capsule's spine that is level with it at some depth.
static inline Rays from_spine(Rays ray, Lanes depth, float half) {
  ray.origin.y -= lanes_clamp(ray.origin.y + ray.direction.y * depth, -half, half);
  return ray;
}

// A ray crosses a capsule's surface on the sphere that is level with where it crosses the tube.
static inline Span capsule_span(Rays ray, const float *size, Lanes margin) {
  Span tube = tube_span(ray, size[0] + margin);
  Lanes off_middle = lanes_max(lanes_abs(ray.origin.y + ray.direction.y * tube.in),
                               lanes_abs(ray.origin.y + ray.direction.y * tube.out));
  if (!mask_any(lanes_less(tube.in, tube.out) & lanes_less(lanes_of(size[1]), off_middle))) return tube;
  return (Span){sphere_span(from_spine(ray, tube.in, size[1]), size, margin).in,
                sphere_span(from_spine(ray, tube.out, size[1]), size, margin).out};
}

static inline Span plane_span(Rays ray, const float *, Lanes margin) {
  Lanes slow = slowness(ray.direction.y), crossing = (margin - ray.origin.y) * slow;
  LaneMask falls = lanes_less(slow, lanes_of(0));
  return (Span){lanes_select(falls, crossing, lanes_of(-SPAN_ENDLESS)),
                lanes_select(falls, lanes_of(SPAN_ENDLESS), crossing)};
}

static inline Lanes3 beyond_box(Lanes3 p, const float *size) {
  return (Lanes3){p.x - lanes_clamp(p.x, -size[0], size[0]), p.y - lanes_clamp(p.y, -size[1], size[1]),
                  p.z - lanes_clamp(p.z, -size[2], size[2])};
}

// Goes on from the sharp box to the rounded one by Newton's method, which never oversteps a convex shape. `way`
// is −1 to come from the far side.
static inline Lanes onto_rounding(Rays ray, const float *size, Lanes radius, Span sharp, float way) {
  constexpr int MOST_STEPS = 8;
  Lanes depth = way > 0 ? sharp.in : sharp.out;
  LaneMask open = lanes_less(sharp.in, sharp.out);
  for (int step = 0; step < MOST_STEPS && mask_any(open); step++) {
    Lanes3 away = beyond_box(lanes3_along(ray.origin, ray.direction, depth), size);
    Lanes length = lanes3_length(away), fall = -way * lanes3_dot(away, ray.direction);
    open &= lanes_less(1.002F * radius + 1e-5F, length);
    depth =
        lanes_select(open, depth + way * (length - radius) * length * slowness(lanes_positive(fall)), depth);
    open &= lanes_less(sharp.in, depth) & lanes_less(depth, sharp.out);
  }
  return depth;
}

static inline Span box_span(Rays ray, const float *size, Lanes margin) {
  Lanes radius = size[3] + margin;
  Span sharp = span_shared(slab_span(ray.origin.x, ray.direction.x, size[0] + radius),
                           span_shared(slab_span(ray.origin.y, ray.direction.y, size[1] + radius),
                                       slab_span(ray.origin.z, ray.direction.z, size[2] + radius)));
  if (size[3] == 0) return sharp;
  radius = lanes_positive(radius);
  return (Span){onto_rounding(ray, size, radius, sharp, 1), onto_rounding(ray, size, radius, sharp, -1)};
}

// How far a ray goes on within the band around the nearest multiple of the cell; 0 if it is not `slack` within.
static inline Lanes band_run(Lanes at, Lanes direction, const float *size, Lanes half, float slack) {
  Lanes offset = lanes_fold(at, size[0], size[1]), slow = slowness(direction);
  return lanes_select(lanes_less(lanes_abs(offset), half - slack), half * lanes_abs(slow) - offset * slow,
                      lanes_of(0));
}

// How far a ray goes on, from its origin, within the tunnel that it is in.
static inline Lanes tunnel_run(Rays ray, const float *size, Lanes margin, float slack) {
  Lanes half = size[2] - margin;
  return lanes_median(band_run(ray.origin.x, ray.direction.x, size, half, slack),
                      band_run(ray.origin.y, ray.direction.y, size, half, slack),
                      band_run(ray.origin.z, ray.direction.z, size, half, slack));
}

// How far a ray may go on, from its origin, before it could be within a torus; 0 once it is there. The squared
// distance to the torus's ring is never below a parabola that touches it here, so the step to that parabola's
// root is safe, and each step doubles the digits that are right.
static inline Lanes run_to_torus(Rays ray, const float *size, Lanes margin, float slack) {
  const Lanes3 p = ray.origin, d = ray.direction;
  Lanes level = p.x * p.x + p.z * p.z + 1e-10F, inverse = lanes_inverse_sqrt(level), pull = size[0] * inverse;
  Lanes across = level * inverse - size[0], tube = size[1] + margin;
  Lanes bend = 1 - pull * (d.x * d.x + d.z * d.z), fall = pull * (p.x * d.x + p.z * d.z) - lanes3_dot(p, d),
        excess = across * across + p.y * p.y - tube * tube;
  Lanes closing = fall + half_chord(fall * fall - bend * excess);
  return lanes_select(lanes_less(tube * (4 * slack + 0.01F * margin + 2e-4F * size[1]), excess),
                      excess * lanes_rough_inverse(lanes_max(closing, lanes_of(1e-9F))), lanes_of(0));
}

// Normals may have any length.

static inline Lanes3 sphere_normal(Lanes3 p, const float *) { return p; }

static inline Lanes3 capsule_normal(Lanes3 p, const float *size) {
  return (Lanes3){p.x, p.y - lanes_clamp(p.y, -size[1], size[1]), p.z};
}

static inline Lanes3 cylinder_normal(Lanes3 p, const float *size) {
  Lanes zero = lanes_of(0);
  return lanes3_select(lanes_less(lanes_abs(p.y) - size[1], length2(p.x, p.z) - size[0]),
                       (Lanes3){p.x, zero, p.z}, (Lanes3){zero, p.y, zero});
}

static inline Lanes3 plane_normal(Lanes3, const float *) { return lanes3_of((float[]){0, 1, 0}); }

// The component of `v` whose measure is the chosen one.
static inline Lanes3 along_chosen(Lanes3 v, Lanes3 measures, Lanes chosen) {
  Lanes zero = lanes_of(0);
  return (Lanes3){lanes_select(lanes_same(measures.x, chosen), v.x, zero),
                  lanes_select(lanes_same(measures.y, chosen), v.y, zero),
                  lanes_select(lanes_same(measures.z, chosen), v.z, zero)};
}

static inline Lanes3 box_normal(Lanes3 p, const float *size) {
  if (size[3] > 1e-3F) return beyond_box(p, size);
  Lanes3 out = lanes3_sub(lanes3_abs(p), lanes3_of(size));
  return along_chosen(p, out, lanes_max(out.x, lanes_max(out.y, out.z)));
}

// Out of the tunnel, as for any other cut.
static inline Lanes3 tunnel_normal(Lanes3 p, const float *size) {
  Lanes3 offset = {lanes_fold(p.x, size[0], size[1]), lanes_fold(p.y, size[0], size[1]),
                   lanes_fold(p.z, size[0], size[1])},
         away = lanes3_abs(offset);
  return along_chosen(offset, away, lanes_median(away.x, away.y, away.z));
}

// Into the torus, as it is its outside that is cut away.
static inline Lanes3 torus_normal(Lanes3 p, const float *size) {
  Lanes to_ring = size[0] * lanes_inverse_sqrt(p.x * p.x + p.z * p.z + 1e-10F) - 1;
  return (Lanes3){p.x * to_ring, -p.y, p.z * to_ring};
}
