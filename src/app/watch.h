// Notices when any of some files is saved. It asks by name, so a save that replaces a file is seen like any
// other. A zeroed watch is empty, and owns its memory.
#pragma once

#include <stdint.h>

#include "base/array.h"

typedef struct {
  const char *path;
  uint64_t fingerprint;
} Watched;

typedef struct {
  Arena arena;
  ARRAY(Watched) files;
} Watch;

// Add a file before reading it, so that no save can fall between the two. null adds nothing.
void watch_add(Watch *watch, const char *path);
void watch_clear(Watch *watch);

// True once for each change.
bool watch_changed(Watch *watch);
