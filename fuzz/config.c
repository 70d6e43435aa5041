// A config is read, and then saved with a change, which must read back.
#include "level/tuning.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena arena = {};
  Problems problems = {};
  Tuning tuning = {.config_path = as_file(&arena, bytes, size)};
  const bool is_read = tuning_read_config(&tuning, &problems);
  check_outcome(is_read, &problems);
  overrides_read_assignment("shot.speed=7.5", &problems, &tuning.config);
  const bool is_saved = tuning_save_config(&tuning, &problems);
  check_outcome(is_saved, &problems);
  if (is_saved &&
      (!is_read || !tuning_read_config(&tuning, &problems) || tuning.config.values.shot.speed != 7.5))
    abort();
  problems_clear(&problems);
  arena_free(&arena);
  return 0;
}
