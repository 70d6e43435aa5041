// Runs a Play by itself: from a reel, by its level's solution, or with a player who does nothing.
#pragma once

#include "game/play.h"
#include "replay/reel.h"
#include "replay/script.h"

typedef struct {
  Play *play;
  double frame_rate;
  int64_t steps; // to run in all
  bool scripted;
  Script script;
  const Reel *reel; // or null
  ReelCursor cursor;
  bool has_diverged; // from the reel, and so has stopped
  int64_t frames;
  double step_seconds; // of wall time, spent in the steps alone
} Playback;

// It owns its play. The player's own settings are taken from `own`.
Playback playback_of_reel(const Reel *reel, const Level *level, Settings own, Simd simd);

bool playback_is_over(const Playback *playback);

// These return false, having done nothing, after the last step.
bool playback_step(Playback *playback);
// With no window or clock: frame k runs the steps that are due by k / frame_rate.
bool playback_frame(Playback *playback);
