// Chooses the resolution of the 3D picture, so that frames keep to the display's rate.
//
// It goes by the median of a few frames, so one slow frame changes nothing. It lowers at once and raises
// slowly, and each raise that it has to take back doubles its patience, so the picture does not pump.
#pragma once

#include "level/settings.h"
#include "render/scene.h"
#include "render/timings.h"

constexpr int GOVERNOR_FRAMES = 15;

// It starts zeroed, at the top of its preset's range.
typedef struct {
  int drop;     // in steps from there
  int setbacks; // raises that did not last
  double ease;  // for this many seconds, the next step up would have fitted
  double trial; // seconds until the latest raise counts as having lasted
  int frames;
  double fixed[GOVERNOR_FRAMES],
      per_pixel[GOVERNOR_FRAMES]; // seconds that do not depend on the scale, and that do
} Governor;

Thrift quality_thrift(Quality quality);
// The 3D picture's side as a share of the window's, at its largest.
double quality_top_scale(Quality quality);

double governor_scale(const Governor *governor, Quality quality);

// After each frame, with its timings and the seconds that a frame may take.
void governor_follow(Governor *governor, Quality quality, const Timings *timings, double budget);
