// Tries a shot in every direction from one moment of a run, on all the workers, and finds the widest window of
// aim. A survey lives in the arena that it is made in.
#pragma once

#include "base/workers.h"
#include "sim/sim.h"

// What a shot changes for the first time.
typedef struct {
  uint32_t changes; // a hash of which parts, or 0 for none
  bool lights_target;
} Yield;

// Columns go round from behind, with −Z in the middle; rows go down from straight up. A table has one row.
typedef struct {
  int columns, rows;
  Yield *yields;
} Survey;

// Shots that have been decided on, as a level's solution.
typedef struct {
  Level level; // shares all but its `solution` with the real one
  Settings settings;
  Simd simd;
} Plan;

typedef struct {
  Workers *workers;
  double step;  // degrees between directions, at the finest
  bool in_full; // each shot is a whole run, which is slow, but sees other balls, props and plates
  void (*progress)(void *context, double share); // on the caller's thread; may be null
  void *context;
} Surveyor;

// The plan's run, stepped up to that time.
Sim *plan_run(const Plan *plan, double time);
// The plan with one more shot, whose aim is rounded as a level's file would have it.
Plan plan_with_shot(Arena *arena, const Plan *plan, const Sim *now, Vec3 direction);
// Plays its last shot until that changes something, or has run its course. Returns when that was.
double plan_try_last_shot(const Plan *plan, const Sim *before, Yield *yield);

// `now` is the plan's run, at the moment of the shot.
Survey survey_take(Arena *arena, const Surveyor *surveyor, const Plan *plan, const Sim *now);
Vec3 survey_direction(const Survey *survey, double column, double row);

typedef struct {
  int column, row;
  Yield yield;
  double width; // in degrees, of the widest circle of directions that all yield the same
  double share; // of all directions that do
} AimWindow;

// One that lights a target comes before any that does not. With none, its `yield` is empty.
AimWindow survey_best_window(const Survey *survey);
// Takes out a window that has turned out not to work.
void survey_rule_out(Survey *survey, AimWindow window);
