// One double, with nothing fused or approximated, so that every processor gives the same bits. See lanes.h.
#pragma once

#include <math.h>
#include <stdint.h>

#include "base/maths.h"

#define KERNEL(name) name##_exact
constexpr int LANE_COUNT = 1;

typedef double Lanes;
typedef unsigned LaneMask;

static inline LaneMask lanes_less(Lanes a, Lanes b) { return a < b; }
static inline LaneMask lanes_same(Lanes a, Lanes b) { return a == b; }
static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no) { return mask ? yes : no; }
static inline Lanes lanes_min(Lanes a, Lanes b) { return lesser(a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return greater(a, b); }
static inline Lanes lanes_abs(Lanes x) { return fabs(x); }
static inline Lanes lanes_round(Lanes x) { return rint(x); }
static inline Lanes lanes_sqrt(Lanes x) { return sqrt(x); }
static inline Lanes lanes_rough_inverse_sqrt(Lanes x) { return 1 / sqrt(x); }
static inline unsigned mask_bits(LaneMask mask) { return mask; }
static inline LaneMask mask_except(LaneMask mask, LaneMask except) { return mask & ~except; }
static inline Lanes lanes_rough_inverse(Lanes x) { return 1 / x; }
