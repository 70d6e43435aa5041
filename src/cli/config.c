// The settings in force, as YAML that can itself be a config.
#include <unistd.h>

#include "base/text.h"
#include "cli/run.h"

static const char *origin_of(Arena *arena, const Tuning *tuning, const Level *level, int index) {
  if (tuning->command_line.given[index]) return "--set";
  if (level && level->settings.given[index])
    return arena_format(arena, "%s:%d", text_printable(arena, level->path), level->settings.lines[index]);
  if (tuning->config.given[index])
    return arena_format(arena, "%s:%d", text_printable(arena, tuning->config_path),
                        tuning->config.lines[index]);
  return nullptr;
}

static void print_settings(Arena *arena, const Tuning *tuning, const Level *level) {
  const Settings settings = tuning_settings(tuning, level);
  if (tuning->config_path)
    printf("# The config is %s%s\n", text_printable(arena, tuning->config_path),
           access(tuning->config_path, F_OK) == 0 ? "" : ", which is not there yet");
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    const Key *key = &SETTINGS_TABLE.keys[i];
    const char *origin = origin_of(arena, tuning, level, i);
    printf("\n# %s\n%s: %s  # %s\n", setting_help(arena, key), key->name, key_value_text(arena, key, &settings),
           origin ? arena_format(arena, "from %s; the default is %s", origin, key_default_text(arena, key))
                  : "the default");
  }
}

Status command_config(Options *options) {
  Tuning tuning;
  if (!options_read_tuning(options, &tuning)) return STATUS_FAILED;
  Level *level = options->levels.count ? options_read_level(options, options->levels.items[0]) : nullptr;
  if (options->levels.count && !level) return STATUS_FAILED;
  print_settings(&options->arena, &tuning, level);
  level_free(level);
  return STATUS_FINE;
}
