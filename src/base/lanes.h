// The vector header: a kernel is written once over `Lanes`, and reads like scalar code.
//
// Lanes take + − × ÷ with each other and with plain floats. The Makefile compiles every file in a `kernel/`
// folder once for each back end in lanes/, and KERNEL(name) keeps the builds' symbols apart. A back end gives:
//
//   LANE_COUNT, Lanes, LaneInts, LaneMask     masks combine with & and |
//   lanes_less, lanes_same, lanes_select      compare, and choose by a mask
//   lanes_min, lanes_max, lanes_abs, lanes_round, lanes_sqrt
//   lanes_rough_inverse, …_inverse_sqrt       good to 11 bits
//   lanes_greatest                            of all the lanes
//   lanes_gather                              one table entry for each lane
//   mask_bits, mask_except
//
// The `exact` back end is one double, and is for collision. Only the field's evaluator is built with it.
#pragma once

#include <stdint.h>
#include <string.h>

#if defined(LANES_avx512)
#include "base/lanes/avx512.h"
#elif defined(LANES_avx2)
#include "base/lanes/avx2.h"
#elif defined(LANES_exact)
#include "base/lanes/exact.h"
#else
#include "base/lanes/baseline.h"
#endif

// For a function whose constant arguments must fold into each caller.
#define INLINED inline __attribute__((always_inline))

// What mask_bits gives when every lane is set.
constexpr unsigned ALL_LANES = (1U << LANE_COUNT) - 1;

// Goes through the positions of the bits that are set.
#define EACH_BIT(index, set)                                                                                   \
  for (int left_##index = (int)(set), index;                                                                   \
       left_##index && ((index) = __builtin_ctz((unsigned)left_##index), true);                                \
       left_##index &= left_##index - 1)

// Subtracting zero keeps every value, −0 too, so the compiler turns this into a broadcast.
static inline Lanes lanes_of(float x) { return x - (Lanes){}; }

static inline Lanes lanes_load(const float *values) {
  Lanes lanes;
  memcpy(&lanes, values, sizeof lanes);
  return lanes;
}

// One lane's value; and the same in every lane. From memory, each is a plain load.
static inline float lanes_at(const Lanes *lanes, int lane) { return ((const float *)lanes)[lane]; }
static inline Lanes lanes_spread(const Lanes *lanes, int lane) { return lanes_of(lanes_at(lanes, lane)); }

#ifndef LANES_exact
// These convert values, and the first rounds towards zero. A cast between the two types keeps the bits instead.
static inline LaneInts lanes_to_ints(Lanes x) { return __builtin_convertvector(x, LaneInts); }
static inline Lanes lanes_from_ints(LaneInts x) { return __builtin_convertvector(x, Lanes); }
#endif

// 0, 1, 2 and so on.
static inline Lanes lanes_counting() {
  return lanes_load((const float[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

static inline bool mask_any(LaneMask mask) { return mask_bits(mask) != 0; }

static inline Lanes lanes_clamp(Lanes x, float low, float high) {
  return lanes_min(lanes_max(x, lanes_of(low)), lanes_of(high));
}
static inline Lanes lanes_positive(Lanes x) { return lanes_max(x, lanes_of(0)); }
static inline Lanes lanes_mix(Lanes a, Lanes b, Lanes share) { return a + (b - a) * share; }

// The offset from the nearest multiple of `spacing`.
static inline Lanes lanes_fold(Lanes x, float spacing, float inverse) {
  return x - spacing * lanes_round(x * inverse);
}

static inline Lanes lanes_median(Lanes a, Lanes b, Lanes c) {
  return lanes_max(lanes_min(a, b), lanes_min(lanes_max(a, b), c));
}

// One Newton step takes each rough value to 22 bits.
static inline Lanes lanes_inverse(Lanes x) {
  Lanes rough = lanes_rough_inverse(x);
  return rough * (2 - x * rough);
}
static inline Lanes lanes_inverse_sqrt(Lanes x) {
  Lanes rough = lanes_rough_inverse_sqrt(x);
  return rough * (1.5F - 0.5F * x * rough * rough);
}

// sin(2π·turns), within 2e-7: a least-squares polynomial with exact zeros at whole and half turns.
static inline Lanes lanes_sin_turns(Lanes turns) {
  Lanes u = turns - lanes_round(turns), s = u * u;
  return u * (0.25F - s) *
         (25.1327304F + s * (-64.8346855F + s * (67.0440121F + s * (-38.12418F + s * 12.2359303F))));
}

typedef struct {
  Lanes x, y, z;
} Lanes3;

static inline Lanes3 lanes3_of(const float v[3]) {
  return (Lanes3){lanes_of(v[0]), lanes_of(v[1]), lanes_of(v[2])};
}
static inline Lanes3 lanes3_rgb(float red, float green, float blue) {
  return lanes3_of((float[]){red, green, blue});
}
static inline Lanes3 lanes3_spread(const Lanes *x, const Lanes *y, const Lanes *z, int lane) {
  return (Lanes3){lanes_spread(x, lane), lanes_spread(y, lane), lanes_spread(z, lane)};
}
static inline Lanes3 lanes3_add(Lanes3 a, Lanes3 b) { return (Lanes3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Lanes3 lanes3_sub(Lanes3 a, Lanes3 b) { return (Lanes3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Lanes3 lanes3_times(Lanes3 a, Lanes3 b) { return (Lanes3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline Lanes3 lanes3_scale(Lanes3 v, Lanes s) { return (Lanes3){v.x * s, v.y * s, v.z * s}; }
static inline Lanes3 lanes3_abs(Lanes3 v) { return (Lanes3){lanes_abs(v.x), lanes_abs(v.y), lanes_abs(v.z)}; }
static inline Lanes lanes3_dot(Lanes3 a, Lanes3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Lanes lanes3_length(Lanes3 v) { return lanes_sqrt(lanes3_dot(v, v)); }

static inline Lanes3 lanes3_along(Lanes3 from, Lanes3 direction, Lanes t) {
  return (Lanes3){from.x + direction.x * t, from.y + direction.y * t, from.z + direction.z * t};
}
static inline Lanes3 lanes3_mix(Lanes3 a, Lanes3 b, Lanes share) {
  return lanes3_along(a, lanes3_sub(b, a), share);
}

// The zero vector stays zero.
static inline Lanes3 lanes3_unit(Lanes3 v) {
  return lanes3_scale(v, lanes_inverse_sqrt(lanes3_dot(v, v) + 1e-30F));
}

static inline Lanes3 lanes3_select(LaneMask mask, Lanes3 yes, Lanes3 no) {
  return (Lanes3){lanes_select(mask, yes.x, no.x), lanes_select(mask, yes.y, no.y),
                  lanes_select(mask, yes.z, no.z)};
}

// A vector's components along three axes; and the vector that has those components.
static inline Lanes3 lanes3_onto(const float axes[3][3], Lanes3 v) {
  return (Lanes3){lanes3_dot(v, lanes3_of(axes[0])), lanes3_dot(v, lanes3_of(axes[1])),
                  lanes3_dot(v, lanes3_of(axes[2]))};
}
static inline Lanes3 lanes3_from(const float axes[3][3], Lanes3 v) {
  return lanes3_along(lanes3_along(lanes3_scale(lanes3_of(axes[0]), v.x), lanes3_of(axes[1]), v.y),
                      lanes3_of(axes[2]), v.z);
}

typedef struct {
  Lanes3 origin, direction;
} Rays;
