// Notices when a file is saved. It asks by name, so a save that replaces the file is seen like any other.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  const char *path; // NULL for nothing to watch
  uint64_t known, seen;
  double seen_at;
} Watch;

// Start it before reading the file, so that no save can fall between the two.
Watch watch_start(const char *path);

// True once for each change, when the file has then been left alone for a moment: it may have been half
// written.
bool watch_changed(Watch *watch, double now);
