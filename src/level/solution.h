// A level's `solution`, as text and into its file.
#pragma once

#include "level/level.h"

// One that does nothing.
Action action_at(double time);

// As a flow map, which reads back exactly.
const char *action_yaml(Arena *arena, const Action *action);

// In place of any that it has. Returns why it could not, or null. A file that has changed since the level was
// read is left alone.
const char *level_write_solution(Arena *arena, const Level *level, const Action *actions, int count);
