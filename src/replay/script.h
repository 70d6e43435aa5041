// Plays a level's solution: its actions, turned into one Input for each step.
#pragma once

#include "sim/sim.h"

// A zeroed script starts at the beginning.
typedef struct {
  int next;
  Vec3 move;
  double throttle;
  bool use, brake;
} Script;

// For the simulation's next step.
Input script_input(Script *script, const Sim *sim);
// Runs that step.
void script_step(Script *script, Sim *sim);

// Long enough for the last action, and for a shot fired then to run its course.
double script_duration(const Level *level, const Settings *settings);
