#include "app/watch.h"

#include <sys/stat.h>

#include "base/hash.h"

#define SETTLING_SECONDS 0.04

static uint64_t fingerprint(const char *path) {
  struct stat status;
  if (!path || stat(path, &status) != 0) return 0;
  uint64_t changed = (uint64_t)status.st_ctim.tv_sec * 1000000000 + (uint64_t)status.st_ctim.tv_nsec;
  return hash_add(hash_add(hash_add(0, status.st_ino), (uint64_t)status.st_size), changed);
}

Watch watch_start(const char *path) {
  uint64_t now = fingerprint(path);
  return (Watch){path, now, now, 0};
}

bool watch_changed(Watch *watch, double now) {
  uint64_t current = fingerprint(watch->path);
  if (current != watch->seen) watch->seen_at = now;
  watch->seen = current;
  if (current == watch->known || now - watch->seen_at < SETTLING_SECONDS) return false;
  watch->known = current;
  return true;
}
