// Results are read and added to, and all of them must then read back.
#include "game/progress.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena arena = {};
  Problems problems = {};
  const char *path = as_file(&arena, bytes, size);
  Progress progress = progress_open(path, &problems);
  check_outcome(remove(arena_format(&arena, "%s.unreadable-1", path)) != 0, &problems);
  progress_add(&progress, (Record){{.text = "a"}, 1, 1}, &problems);
  Progress again = progress_open(path, &problems);
  check_outcome(true, &problems);
  if (again.records.count != progress.records.count) abort();
  progress_close(&again);
  progress_close(&progress);
  arena_free(&arena);
  return 0;
}
