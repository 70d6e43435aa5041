// The folder of the player's replays. A file's name tells when it was made, of what, and whether it won.
#pragma once

#include "base/problems.h"
#include "replay/reel.h"

// Every win is kept, and so is any file that has been renamed; of the other attempts, only the latest.
constexpr int KEPT_TRIES = 100;

typedef struct {
  const char *path;
  const char *level, *when; // the first is the stem of its file's name; the second may be empty
  bool is_won;
} StoredReplay;

typedef ARRAY(StoredReplay) StoredReplays;

// The newest first. The folder may be null.
StoredReplays replays_list(Arena *arena, const char *folder);
bool replays_store(const char *folder, const Reel *reel, Problems *problems);

// The local time, as it stands in the name of a file.
const char *time_stamp(Arena *arena);
