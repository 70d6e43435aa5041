// The game in its window: the loop that joins devices, files, simulation and screen.
#pragma once

#include "base/simd.h"
#include "level/tuning.h"

typedef struct {
  const char *level; // or a model, or a replay; null for the title screen
  Tuning tuning;
  int threads;
  Simd simd;
} AppOptions;

// Returns when the player quits; false if it could not start or could not write something, and has said why on
// stderr.
bool app_run(const AppOptions *options);
