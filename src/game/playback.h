// Runs a Play with no window or clock, as if frames came at a steady rate.
#pragma once

#include "game/play.h"
#include "replay/script.h"

typedef struct {
  Play *play;
  double frame_rate;
  int64_t steps; // to run in all
  bool scripted; // by the level's solution; or else the player does nothing
  Script script;
  int64_t frames;
  double step_seconds; // of wall time, spent in the steps alone
} Playback;

// Frame k runs the steps that are due by k / frame_rate. Returns false, having done nothing, after the last.
bool playback_frame(Playback *playback);
