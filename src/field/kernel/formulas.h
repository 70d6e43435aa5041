// The one formula for each shape and each warp, which serves both the picture and collision. tape.h says what
// each finds in `size`.
#pragma once

#include "field/kernel/evaluate.h"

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

static inline Lanes plane(Lanes3 p, const float *) { return p.y; }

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
  return size[2] - lanes_median(x, y, z);
}

static inline Lanes cone(Lanes3 p, const float *size) {
  return lanes_max(length2(p.x, p.z) * size[2] + p.y * size[3] - size[4], lanes_abs(p.y) - size[1]);
}

// It is its own mirror image in Z, so half of its sides will do.
static inline Lanes prism(Lanes3 p, const float *size) {
  Lanes x = p.x, z = lanes_abs(p.z), farthest = x;
  for (int side = 1; 2 * side <= (int)size[3]; side++) {
    Lanes turned = x * size[4] + z * size[5];
    z = z * size[4] - x * size[5];
    x = turned;
    farthest = lanes_max(farthest, x);
  }
  return lanes_max(farthest - size[2], lanes_abs(p.y) - size[1]);
}

static inline Lanes ellipsoid(Lanes3 p, const float *size) {
  return (lanes3_length(lanes3_times(p, lanes3_of(size))) - 1) * size[3];
}

static inline Lanes octahedron(Lanes3 p, const float *size) {
  return (lanes_abs(p.x) + lanes_abs(p.y) + lanes_abs(p.z) - size[0]) * 0.57735026F;
}

// Permutes the whole numbers modulo 289. They stay small enough for floats and doubles to agree exactly.
static inline Lanes shuffle(Lanes whole) {
  Lanes x = lanes_fold(whole, 289, 1.0F / 289);
  return lanes_fold((34 * x + 10) * x, 289, 1.0F / 289);
}

// Value noise, from −1 to 1, whose slope is at most 3.
static inline Lanes noise(Lanes x, Lanes z) {
  Lanes column = lanes_round(x - 0.5F), row = lanes_round(z - 0.5F), u = x - column, v = z - row;
  Lanes left = shuffle(column) + row, right = shuffle(column + 1) + row;
  u = u * u * (3 - 2 * u);
  v = v * v * (3 - 2 * v);
  return lanes_mix(lanes_mix(shuffle(left), shuffle(right), u),
                   lanes_mix(shuffle(left + 1), shuffle(right + 1), u), v) *
         (1.0F / 144);
}

// Each octave is twice as fine, 0.4 times as high, and turned so that the grids do not line up.
static inline Lanes terrain(Lanes3 p, const float *size) {
  Lanes x = p.x * size[0], z = p.z * size[0], height = lanes_of(0);
  float amplitude = size[1];
  for (int octave = 0; octave < (int)size[2]; octave++) {
    height += noise(x, z) * amplitude;
    Lanes turned = 1.6F * x + 1.2F * z + 3.7F;
    z = 1.6F * z - 1.2F * x + 1.3F;
    x = turned;
    amplitude *= 0.4F;
  }
  return (p.y - height) * size[3];
}

typedef struct {
  Lanes cos, sin;
} Angle;

static inline Angle eightfold(Angle a) {
  for (int i = 0; i < 3; i++) a = (Angle){a.cos * a.cos - a.sin * a.sin, 2 * a.cos * a.sin};
  return a;
}

// An estimate is shortened, and is capped because it overstates far from its fractal.
static inline Lanes cautious(Lanes estimate, const float *size) {
  return lanes_min(0.7F * estimate, lanes_of(0.25F)) * size[0];
}

// z → z⁸ + c in spherical coordinates. The distance is about ½·r·ln r / r′.
static inline Lanes mandelbulb(Lanes3 p, const float *size) {
  Lanes3 c = lanes3_scale(p, lanes_of(size[1])), z = c;
  Lanes r = lanes3_length(z), slope = lanes_of(1);
  for (int i = 0; i < (int)size[2] && mask_any(lanes_less(r, lanes_of(2))); i++) {
    LaneMask bounded = lanes_less(r, lanes_of(2));
    Lanes level = length2(z.x, z.z) + 1e-9F, inverse = 1 / level, cube = r * r * r;
    Angle polar = eightfold((Angle){z.y, level}), around = eightfold((Angle){z.x * inverse, z.z * inverse});
    slope = lanes_select(bounded, 8 * cube * cube * r * slope + 1, slope);
    z = lanes3_select(bounded,
                      lanes3_add((Lanes3){polar.sin * around.cos, polar.cos, polar.sin * around.sin}, c), z);
    r = lanes3_length(z);
  }
  Lanes root = lanes_sqrt(lanes_sqrt(lanes_sqrt(r + 1e-9F)));
  return cautious(2 * (root - 1 / root) * r / slope, size); // 4·(root − 1 / root) is nearly ln r
}

static inline Lanes box_fold(Lanes x) { return 2 * lanes_clamp(x, -1, 1) - x; }

static inline Lanes mandelbox(Lanes3 p, const float *size) {
  Lanes3 c = lanes3_scale(p, lanes_of(size[1])), z = c;
  Lanes slope = lanes_of(1);
  for (int i = 0; i < (int)size[2]; i++) {
    z = (Lanes3){box_fold(z.x), box_fold(z.y), box_fold(z.z)};
    Lanes factor = size[3] / lanes_clamp(lanes3_dot(z, z), 0.25F, 1);
    z = lanes3_along(c, z, factor);
    slope = slope * lanes_abs(factor) + 1;
  }
  return cautious((lanes3_length(z) - 4) / slope, size);
}

static inline Lanes3 repeat(Lanes3 p, const float *size) {
  return (Lanes3){lanes_fold(p.x, size[0], size[3]), lanes_fold(p.y, size[1], size[4]),
                  lanes_fold(p.z, size[2], size[5])};
}

static inline Lanes3 scale(Lanes3 p, const float *size) { return lanes3_times(p, lanes3_of(size)); }

static inline Lanes3 mirror(Lanes3 p, const float *size) {
  return lanes3_along(p, lanes3_of(size), -2 * negative_part(lanes3_dot(p, lanes3_of(size))));
}

// Turns (u, v) back by so many turns. A point beyond the radius is first drawn in to it, which bounds the
// stretch.
static inline Angle turned_within(Lanes u, Lanes v, Lanes turns, float radius) {
  Lanes shrink = radius / lanes_max(length2(u, v), lanes_of(radius));
  Lanes cos = lanes_sin_turns(turns + 0.25F) * shrink, sin = lanes_sin_turns(turns) * shrink;
  return (Angle){u * cos + v * sin, v * cos - u * sin};
}

static inline Lanes3 twist(Lanes3 p, const float *size) {
  Angle turned = turned_within(p.z, p.x, p.y * size[0], size[1]);
  return (Lanes3){turned.sin, p.y, turned.cos};
}

static inline Lanes3 bend(Lanes3 p, const float *size) {
  Angle turned = turned_within(p.x, p.y, p.x * size[0], size[1]);
  return (Lanes3){turned.cos, turned.sin, p.z};
}
