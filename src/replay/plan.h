// The shots that the solver has decided on, and what they do when played. A plan's shots live in an arena.
#pragma once

#include "sim/sim.h"

// Seconds for which a shot is followed.
constexpr double PLAN_LONGEST_SHOT = 10.0;

typedef struct {
  Level level; // shares all but its `solution` with the real one
  Settings settings;
  Simd simd;
} Plan;

// What a shot changes for the first time.
typedef struct {
  uint32_t changes; // a hash of which parts, or 0 for none
  bool lights_target;
} Yield;

// `after` has the simulation's parts as the shot leaves them.
Yield yield_of(const Sim *before, const Part *after);

// The plan's run, stepped up to that time.
Sim *plan_run(const Plan *plan, double time);
// The plan with one more shot, whose aim is rounded as a level's file would have it.
Plan plan_with_shot(Arena *arena, const Plan *plan, const Sim *now, Vec3 direction);
// Plays its last shot until that changes something, or has run its course. Returns when that was.
double plan_try_last_shot(const Plan *plan, const Sim *before, Yield *yield);
