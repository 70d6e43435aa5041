#include "app/watch.h"

#include "base/clock.h"
#include "base/file.h"

constexpr double SETTLING_SECONDS = 0.03;

void watch_add(Watch *watch, const char *path) {
  if (path)
    ARRAY_PUSH(&watch->arena, &watch->files,
               (Watched){arena_format(&watch->arena, "%s", path), file_fingerprint(path)});
}

void watch_clear(Watch *watch) {
  arena_free(&watch->arena);
  *watch = (Watch){};
}

bool watch_changed(Watch *watch) {
  bool changed = false;
  for (int i = 0; i < watch->files.count; i++) {
    uint64_t now = file_fingerprint(watch->files.items[i].path);
    changed |= now != watch->files.items[i].fingerprint;
    watch->files.items[i].fingerprint = now;
  }
  if (changed) watch->stirred_at = clock_seconds();
  const bool has_settled = watch->stirred_at > 0 && clock_seconds() - watch->stirred_at > SETTLING_SECONDS;
  if (has_settled) watch->stirred_at = 0;
  return has_settled;
}
