// Where a frame's wall time went. The renderer fills in its own passes, and its callers the rest.
#pragma once

typedef enum {
  TIMED_STEPS,
  TIMED_SCENE, // with the shot's preview
  TIMED_SHADOWS,
  TIMED_BINNING, // with the pruning of regions
  TIMED_RASTER,
  TIMED_INTERIOR,
  TIMED_SHADING,
  TIMED_EDGES,
  TIMED_HUD, // with the stretch to the window
  TIMED_COUNT
} Timed;

typedef struct {
  double seconds[TIMED_COUNT];
} Timings;

static inline void timings_add(Timings *sum, Timings more) {
  for (int i = 0; i < TIMED_COUNT; i++) sum->seconds[i] += more.seconds[i];
}

static inline double timings_total(const Timings *timings) {
  double total = 0;
  for (int i = 0; i < TIMED_COUNT; i++) total += timings->seconds[i];
  return total;
}
