// The tuning panel: a row for each setting but the buttons, made from their table, beside the running game. It
// changes the user's config in memory, and writes that to its file when asked. A zeroed tuner is ready.
#pragma once

#include "editor/scope.h"
#include "level/tuning.h"

typedef struct {
  Scope scope;
  int scrolled;
  bool is_unsaved;
  char message[400];
  bool is_error;
} Tuner;

// In units, from the window's left side.
constexpr double TUNER_WIDTH = 392;

// Returns whether the tuning has changed.
bool tuner_frame(Tuner *tuner, Ui *ui, Tuning *tuning, const Level *level);
