// The player's best result at each level, kept in one file. It owns its memory.
#pragma once

#include "level/schema.h"

constexpr int PROGRESS_FORMAT = 1;

typedef struct {
  Name level; // a shipped one's name, or else its path
  int shots;
  double seconds;
} Record;

typedef struct {
  Arena arena;
  const char *path; // null if nothing can be kept
  ARRAY(Record) records;
} Progress;

// A file that cannot be read is reported, and set aside under another name. If even that fails, nothing is
// kept.
Progress progress_open(const char *path, Problems *problems);
void progress_close(Progress *progress);

// Null if the level has not been won.
const Record *progress_find(const Progress *progress, const char *level);

// Returns whether it is a new best: fewer shots, or as many in less time. It is then written, along with what
// another copy of the game may have written meanwhile.
bool progress_add(Progress *progress, Record record, Problems *problems);

// From 0, for no record, to 3. A `par` of −1 means that there is none.
int record_stars(const Record *record, int par);
