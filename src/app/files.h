// The files that the game finds or makes for itself.
#pragma once

#include "level/tuning.h"

typedef ARRAY(const char *) Playlist;

// The path of a file or folder that comes with the game, found from where the program is.
const char *files_shipped(Arena *arena, const char *name);

// Just `level` or, if that is null, the game's own in order of name. With none, it says why on stderr.
Playlist files_playlist(Arena *arena, const char *level);

// Writes the usual config file if there is none yet, and says so on stderr.
void files_offer_config(Arena *arena, const Tuning *tuning);

// How to read the level at a path. A model's file gives the showroom, with that model in it.
LevelSource files_level_source(Arena *arena, const char *path);
