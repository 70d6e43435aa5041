// Tries a shot in every direction from one moment of a run, on all the workers, and finds the widest window of
// aim. A survey lives in the arena that it is made in.
#pragma once

#include "base/workers.h"
#include "replay/plan.h"

// Columns go round from behind, with −Z in the middle; rows go down from straight up. A table has one row.
typedef struct {
  int columns, rows;
  Yield *yields;
} Survey;

typedef struct {
  Workers *workers;
  double step;  // degrees between directions, at the finest
  bool in_full; // each shot is a whole run, which is slow, but sees other balls, props and plates
  void (*progress)(void *context, double share); // on the caller's thread; may be null
  void *context;
} Surveyor;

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
