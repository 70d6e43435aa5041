// Four floats, on what every processor has: SSE2 on x86-64, NEON on arm64. See lanes.h.
#pragma once

#include <stdint.h>

#define KERNEL(name) name##_baseline
constexpr int LANE_COUNT = 4;

typedef float Lanes __attribute__((vector_size(16)));
typedef int32_t LaneInts __attribute__((vector_size(16)));
typedef LaneInts LaneMask;

static inline LaneMask lanes_less(Lanes a, Lanes b) { return a < b; }
static inline LaneMask lanes_same(Lanes a, Lanes b) { return a == b; }
static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no) {
  return (Lanes)((mask & (LaneInts)yes) | (~mask & (LaneInts)no));
}
static inline Lanes lanes_abs(Lanes x) { return (Lanes)((LaneInts)x & INT32_MAX); }
static inline LaneMask mask_except(LaneMask mask, LaneMask except) { return mask & ~except; }
static inline Lanes lanes_gather(const float *table, LaneInts at) {
  return (Lanes){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}

#ifdef __x86_64__
#include <emmintrin.h>

static inline Lanes lanes_min(Lanes a, Lanes b) { return _mm_min_ps(a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return _mm_max_ps(a, b); }
static inline Lanes lanes_round(Lanes x) { return _mm_cvtepi32_ps(_mm_cvtps_epi32(x)); }
static inline Lanes lanes_sqrt(Lanes x) { return _mm_sqrt_ps(x); }
static inline Lanes lanes_rough_inverse_sqrt(Lanes x) { return _mm_rsqrt_ps(x); }
static inline unsigned mask_bits(LaneMask mask) { return (unsigned)_mm_movemask_ps((Lanes)mask); }
static inline Lanes lanes_rough_inverse(Lanes x) { return _mm_rcp_ps(x); }
static inline float lanes_greatest(Lanes x) {
  Lanes two = _mm_max_ps(x, _mm_movehl_ps(x, x));
  return _mm_max_ss(two, _mm_shuffle_ps(two, two, 1))[0];
}
#else
#include <arm_neon.h>

static inline Lanes lanes_min(Lanes a, Lanes b) { return vminnmq_f32(a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return vmaxnmq_f32(a, b); }
static inline Lanes lanes_round(Lanes x) { return vrndnq_f32(x); }
static inline Lanes lanes_sqrt(Lanes x) { return vsqrtq_f32(x); }
static inline Lanes lanes_rough_inverse_sqrt(Lanes x) {
  Lanes estimate = vrsqrteq_f32(x); // only 8 bits
  return estimate * vrsqrtsq_f32(x * estimate, estimate);
}
static inline unsigned mask_bits(LaneMask mask) { return (unsigned)vaddvq_s32(mask & (LaneInts){1, 2, 4, 8}); }
static inline Lanes lanes_rough_inverse(Lanes x) {
  Lanes estimate = vrecpeq_f32(x);
  return estimate * vrecpsq_f32(x, estimate);
}
static inline float lanes_greatest(Lanes x) { return vmaxnmvq_f32(x); }
#endif
