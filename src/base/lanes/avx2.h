// Eight floats. See lanes.h.
#pragma once

#include <immintrin.h>
#include <stdint.h>

#define KERNEL(name) name##_avx2
constexpr int LANE_COUNT = 8;

typedef float Lanes __attribute__((vector_size(32)));
typedef int32_t LaneInts __attribute__((vector_size(32)));
typedef LaneInts LaneMask;

static inline LaneMask lanes_less(Lanes a, Lanes b) { return a < b; }
static inline LaneMask lanes_same(Lanes a, Lanes b) { return a == b; }
static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no) {
  return _mm256_blendv_ps(no, yes, (Lanes)mask);
}
static inline Lanes lanes_min(Lanes a, Lanes b) { return _mm256_min_ps(a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return _mm256_max_ps(a, b); }
static inline Lanes lanes_abs(Lanes x) { return (Lanes)((LaneInts)x & INT32_MAX); }
static inline Lanes lanes_round(Lanes x) { return _mm256_round_ps(x, _MM_FROUND_TO_NEAREST_INT); }
static inline Lanes lanes_sqrt(Lanes x) { return _mm256_sqrt_ps(x); }
static inline Lanes lanes_rough_inverse_sqrt(Lanes x) { return _mm256_rsqrt_ps(x); }
static inline unsigned mask_bits(LaneMask mask) { return (unsigned)_mm256_movemask_ps((Lanes)mask); }
static inline LaneMask mask_except(LaneMask mask, LaneMask except) { return mask & ~except; }
static inline Lanes lanes_gather(const float *table, LaneInts at) {
  return _mm256_i32gather_ps(table, (__m256i)at, 4);
}
static inline Lanes lanes_rough_inverse(Lanes x) { return _mm256_rcp_ps(x); }
static inline float lanes_greatest(Lanes x) {
  __m128 four = _mm_max_ps(_mm256_castps256_ps128(x), _mm256_extractf128_ps(x, 1));
  __m128 two = _mm_max_ps(four, _mm_movehl_ps(four, four));
  return _mm_max_ss(two, _mm_movehdup_ps(two))[0];
}
