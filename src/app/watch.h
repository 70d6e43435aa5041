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
  double stirred_at; // when a change that is not yet reported was last seen; or 0
} Watch;

// Add a file before reading it, so that no save can fall between the two. A null path adds nothing.
void watch_add(Watch *watch, const char *path);
void watch_clear(Watch *watch);

// True once for each change, when the files have lain still for a moment, so that none is read half written.
bool watch_changed(Watch *watch);
