// The last few seconds of the reticle and of one ball, as plots and figures. A zeroed scope is empty.
#pragma once

#include "game/play.h"
#include "ui/widgets.h"

constexpr int SCOPE_SAMPLES = 240;

typedef enum { TRACE_RAW_YAW, TRACE_YAW, TRACE_RAW_PITCH, TRACE_PITCH, TRACE_ENERGY, TRACE_COUNT } Trace;

typedef struct {
  double samples[SCOPE_SAMPLES][TRACE_COUNT]; // degrees, and joules; the oldest first
  int count;
  double frame_seconds; // smoothed
} Scope;

// After each frame. The ball is the latest shot, or else the level's first.
void scope_record(Scope *scope, const Play *play, double seconds);

// In seconds: how far the reticle trails behind a steady turn, with frames this far apart.
double scope_lag(double tau, double frame_seconds);
// In degrees: how unevenly the raw aim or the reticle moves from one frame to the next.
double scope_jitter(const Scope *scope, bool is_raw);

void scope_draw(const Scope *scope, const Settings *settings, Ui *ui, Column *column);
