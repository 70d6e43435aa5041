// The game in its window: the loop that joins devices, files, simulation and screen.
#pragma once

#include "base/simd.h"
#include "level/tuning.h"

typedef struct {
  const char *level; // null for the game's own, in order
  Tuning tuning;
  int threads;
  Simd simd;
} AppOptions;

// Returns when the player quits; false if it could not start, and has said why on stderr.
bool app_run(const AppOptions *options);
