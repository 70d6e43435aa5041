#include "level/tuning.h"

#include <unistd.h>

const char *tuning_usual_path(Arena *arena) {
  const char *folder = file_xdg_folder(arena, "XDG_CONFIG_HOME", ".config");
  return folder ? arena_format(arena, "%s/config.yaml", folder) : nullptr;
}

bool tuning_read_config(Tuning *tuning, Problems *problems) {
  Overrides config = {};
  bool absent = !tuning->config_path || (tuning->config_is_optional && access(tuning->config_path, F_OK) != 0);
  if (!absent && !overrides_read_file(tuning->config_path, problems, &config)) return false;
  tuning->config = config;
  return true;
}

Settings tuning_settings(const Tuning *tuning, const Level *level) {
  Settings settings = settings_default();
  settings_override(&settings, &tuning->config);
  if (level) settings_override(&settings, &level->settings);
  settings_override(&settings, &tuning->command_line);
  return settings;
}
