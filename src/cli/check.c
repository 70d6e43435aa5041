#include "app/files.h"
#include "cli/options.h"

Status command_check(Options *options) {
  Tuning tuning;
  bool fine = options_read_tuning(options, &tuning);
  for (int i = 0; i < options->levels.count; i++) {
    Problems problems = {0};
    LevelSource source = files_level_source(&options->arena, options->levels.items[i]);
    Level *level = level_read(&source, &problems);
    fine &= level != NULL;
    problems_print(&problems, stderr);
    problems_clear(&problems);
    level_free(level);
  }
  return fine ? STATUS_FINE : STATUS_FAILED;
}
