#include "base/simd.h"

const char *simd_name(Simd simd) {
  static const char *const names[SIMD_COUNT] = {"baseline", "avx2", "avx512"};
  return names[simd];
}

// These are the features that the Makefile turns on for each build of the kernels.
bool simd_supported(Simd simd) {
#ifdef __x86_64__
  bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  if (simd == SIMD_AVX2) return avx2;
  if (simd == SIMD_AVX512)
    return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl");
#endif
  return simd == SIMD_BASELINE;
}

Simd simd_best() {
  if (simd_supported(SIMD_AVX512)) return SIMD_AVX512;
  return simd_supported(SIMD_AVX2) ? SIMD_AVX2 : SIMD_BASELINE;
}
