#include "level/tuning.h"

#include <stdlib.h>
#include <unistd.h>

// The XDG specification says to ignore a path that is not absolute.
const char *tuning_usual_path(Arena *arena) {
  const char *folder = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
  if (folder && *folder == '/') return arena_format(arena, "%s/carom/config.yaml", folder);
  return home && *home ? arena_format(arena, "%s/.config/carom/config.yaml", home) : NULL;
}

bool tuning_read_config(Tuning *tuning, Problems *problems) {
  Overrides config = {0};
  bool absent = !tuning->config_path || (tuning->config_is_optional && access(tuning->config_path, F_OK) != 0);
  if (!absent && !overrides_read_file(tuning->config_path, problems, &config)) return false;
  tuning->config = config;
  return true;
}

Settings tuning_settings(const Tuning *tuning, const Level *level) {
  Settings settings = settings_default();
  settings_override(&settings, &tuning->config);
  settings_override(&settings, &level->settings);
  settings_override(&settings, &tuning->command_line);
  return settings;
}
