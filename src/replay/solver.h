// Looks for shots that win a level from where the player starts: one at a time, each with the widest window of
// aim that makes any headway. Every shot is proved by playing it. A solving lives in the arena that it is made
// in.
#pragma once

#include "replay/survey.h"

typedef struct {
  Survey survey;
  AimWindow window;
} FoundShot;

typedef struct {
  Plan plan;
  ARRAY(FoundShot) shots; // one for each of the plan's actions
  Score score;
} Solving;

Solving solver_run(Arena *arena, Surveyor surveyor, Plan plan);
