#include "cli/options.h"

Status command_check(Options *options) {
  Tuning tuning;
  bool fine = options_read_tuning(options, &tuning);
  for (int i = 0; i < options->levels.count; i++) {
    Problems problems = {0};
    Level *level = level_load(options->levels.items[i], &problems);
    fine &= level != NULL;
    problems_print(&problems, stderr);
    problems_clear(&problems);
    level_free(level);
  }
  return fine ? STATUS_FINE : STATUS_FAILED;
}
