// The instruction sets that the vector kernels are built for, and which of them this processor runs.
#pragma once

// Baseline is SSE2 on x86-64 and NEON on arm64.
typedef enum { SIMD_BASELINE, SIMD_AVX2, SIMD_AVX512, SIMD_COUNT } Simd;

const char *simd_name(Simd simd);
bool simd_supported(Simd simd);
Simd simd_best();
