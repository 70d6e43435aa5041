// The path that a shot would take, found by firing one into a copy of the course. It is exact for all that the
// level decides: walls, movers, glass, levers and worlds. It does not foresee other balls, or props meeting.
#pragma once

#include "sim/sim.h"

typedef struct {
  Vec3 at;
  int space;
} Waypoint;

typedef struct {
  ARRAY(Waypoint) path; // one for each step and each bounce
  ARRAY(Event) bounces;
  bool lights_target;
  const Part *parts; // as the shot leaves them
} Preview;

// Enough bounces to show a shot to its end, unless that is a great many.
static inline int preview_whole_shot(const Settings *settings) {
  return int_min(settings->shot.bounces, 20) + 1;
}

// Up to that many bounces, or the shot's end, or `seconds`.
Preview preview_shot(Arena *arena, const Sim *sim, Barrel barrel, int bounces, double seconds);
// Or until it has left those bounds for good.
Preview preview_shot_within(Arena *arena, const Sim *sim, Barrel barrel, int bounces, double seconds,
                            Bounds bounds);
