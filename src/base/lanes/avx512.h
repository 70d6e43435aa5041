// Sixteen floats. See lanes.h.
#pragma once

#include <immintrin.h>
#include <stdint.h>

#define KERNEL(name) name##_avx512
constexpr int LANE_COUNT = 16;

typedef float Lanes __attribute__((vector_size(64)));
typedef int32_t LaneInts __attribute__((vector_size(64)));
typedef __mmask16 LaneMask;

static inline LaneMask lanes_less(Lanes a, Lanes b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
static inline LaneMask lanes_same(Lanes a, Lanes b) { return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ); }
static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no) {
  return _mm512_mask_blend_ps(mask, no, yes);
}
static inline Lanes lanes_min(Lanes a, Lanes b) { return _mm512_min_ps(a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return _mm512_max_ps(a, b); }
static inline Lanes lanes_abs(Lanes x) { return _mm512_abs_ps(x); }
static inline Lanes lanes_round(Lanes x) { return _mm512_roundscale_ps(x, _MM_FROUND_TO_NEAREST_INT); }
static inline Lanes lanes_sqrt(Lanes x) { return _mm512_sqrt_ps(x); }
static inline Lanes lanes_rough_inverse_sqrt(Lanes x) { return _mm512_rsqrt14_ps(x); }
static inline unsigned mask_bits(LaneMask mask) { return mask; }
static inline LaneMask mask_except(LaneMask mask, LaneMask except) { return _kandn_mask16(except, mask); }
static inline Lanes lanes_gather(const float *table, LaneInts at) {
  return _mm512_i32gather_ps((__m512i)at, table, 4);
}
static inline Lanes lanes_rough_inverse(Lanes x) { return _mm512_rcp14_ps(x); }
static inline float lanes_greatest(Lanes x) { return _mm512_reduce_max_ps(x); }
