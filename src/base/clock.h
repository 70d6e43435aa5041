// Wall time, for pacing frames and for benchmarks. The simulation never reads it.
#pragma once

#include <time.h>

static inline double clock_seconds() {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// The time since `*start`, which then becomes now.
static inline double clock_lap(double *start) {
  double before = *start;
  return (*start = clock_seconds()) - before;
}
