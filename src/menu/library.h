// Where the game's files are: those that come with it, and the player's own. Results live in the arena.
#pragma once

#include "replay/reel.h"

typedef ARRAY(const char *) Paths;

// A file or folder that comes with the game, found from where the program is.
const char *library_shipped(Arena *arena, const char *name);
// One in the player's data folder, or null if there is no home.
const char *library_own(Arena *arena, const char *name);

// In order of name. The folder may be null.
Paths library_list(Arena *arena, const char *folder, const char *ending);

// What results and replays call a level. For one of the game's own, it stays the same if the game is moved.
const char *library_name_of(Arena *arena, const char *path);

static inline bool library_name_is_shipped(const char *name) { return *name != '/'; }

// Reads a replay, and returns the path of its level; or null after an error.
const char *library_open_replay(Arena *arena, const char *path, Reel *reel, Problems *problems);

// The file's name, without its folder or ending.
const char *library_stem(Arena *arena, const char *path);

// How to read the level at a path. A model's file gives the showroom, with that model in it.
LevelSource library_level_source(Arena *arena, const char *path);
