// The user's own say in the settings: a config file, and the command line. A level comes between the two.
#pragma once

#include "level/level.h"

typedef struct {
  const char *config_path; // null for none
  bool config_is_optional; // it is the usual one, which need not exist
  Overrides config, command_line;
} Tuning;

// $XDG_CONFIG_HOME/carom/config.yaml, or null if there is no home to put it in.
const char *tuning_usual_path(Arena *arena);

// After an error, the config stays as it was.
bool tuning_read_config(Tuning *tuning, Problems *problems);

// Writes those of `config`'s values that differ from the file's into it, and leaves the rest of its text alone.
bool tuning_save_config(const Tuning *tuning, Problems *problems);

// The level may be null.
Settings tuning_settings(const Tuning *tuning, const Level *level);
