// The files that the game finds or makes for itself.
#pragma once

#include "level/tuning.h"

typedef ARRAY(const char *) Playlist;

// Just `level` or, if that is NULL, the game's own in order of name. With none, it says why on stderr.
Playlist files_playlist(Arena *arena, const char *level);

// Writes the usual config file if there is none yet, and says so on stderr.
void files_offer_config(Arena *arena, const Tuning *tuning);
