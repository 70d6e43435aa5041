// From the options to a level that is ready to run.
#pragma once

#include "cli/options.h"
#include "game/playback.h"
#include "game/screen.h"

// Reads the config and each --set, and prints their problems.
bool options_read_tuning(Options *options, Tuning *tuning);

// Reads a level, and prints its problems.
Level *options_read_level(Options *options, const char *path);
// Whether it is a whole run that is wanted: a solution, or a replay.
static inline bool options_play_through(const Options *options) {
  return options->solution || reel_is_named(options->levels.items[0]);
}

// A level or a replay, ready to run for as long as the options say.
typedef struct {
  Tuning tuning;
  Level *level;
  Reel *reel; // if a replay was named in place of a level
  Playback playback;
} Run;

// On failure it has said why, and there is nothing to end.
bool run_begin(Options *options, const char *path, double usual_frame_rate, Run *run);
// Returns false, and says so, if a replay did not go as it was recorded.
bool run_end(Run *run);

// Begins a run of the first level named, hands it to `work` with a screen that is ready for it, and ends it.
Status run_on_screen(Options *options, double usual_frame_rate, bool (*work)(Options *, Screen *, Run *));
// The latest frame of a solution, as the player would see it.
void run_draw_frame(const Run *run, const Options *options, Screen *screen);
