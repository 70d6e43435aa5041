// The command line, and what the commands share.
#pragma once

#include "cli/messages.h"
#include "game/playback.h"
#include "game/screen.h"

// One bit for each option that only some commands take.
typedef enum {
  TAKES_SECONDS = 1 << 0,
  TAKES_SOLUTION = 1 << 1,
  TAKES_FRAME_RATE = 1 << 2,
  TAKES_EVENTS = 1 << 3,
  TAKES_OUT = 1 << 4,
  TAKES_DEPTH = 1 << 5,
  TAKES_SIZE = 1 << 6,
  TAKES_SHADING = 1 << 7,
  TAKES_FRAMES = 1 << 8,
  TAKES_WAV = 1 << 9,
  TAKES_WRITE = 1 << 10,
  TAKES_STEP = 1 << 11,
  TAKES_OF_CONFIG = 1 << 12,
} Takes;

typedef struct {
  Arena arena;
  ARRAY(const char *) levels;
  ARRAY(const char *) assignments;
  const char *config, *out, *depth, *wav;
  double seconds, frame_rate; // NAN if not given
  int width, height, frames, threads;
  Shading shading;
  Simd simd;
  double step;         // NAN if not given
  bool ignores_config; // unless it is named
  bool solution, write, of_config, events, help, version;
} Options;

// `arguments[0]` is the command's name. Says what is wrong on stderr.
Status options_parse(Options *options, int count, char **arguments, const char *command, unsigned takes);

// Reads the config and each --set, and prints their problems.
bool options_read_tuning(Options *options, Tuning *tuning);

// Reads a level, and prints its problems.
Level *options_read_level(Options *options, const char *path);
// Whether it is a whole run that is wanted: a solution, or a replay.
static inline bool options_play_through(const Options *options) {
  return options->solution || reel_is_named(options->levels.items[0]);
}

// The one level that a command names, ready to run for as long as the options say.
typedef struct {
  Tuning tuning;
  Level *level;
  Reel *reel; // if a replay was named in place of a level
  Playback playback;
} Run;

// On failure it has said why, and there is nothing to end.
bool run_begin(Options *options, double usual_frame_rate, Run *run);
// Returns false, and says so, if a replay did not go as it was recorded.
bool run_end(Run *run);

// Begins a run, hands it to `work` with a screen that is ready for it, and ends it.
Status run_on_screen(Options *options, double usual_frame_rate, bool (*work)(Options *, Screen *, Run *));
// The latest frame of a solution, as the player would see it.
void run_draw_frame(const Run *run, const Options *options, Screen *screen);

Status command_play(Options *options);
Status command_check(Options *options);
Status command_sim(Options *options);
Status command_render(Options *options);
Status command_bench(Options *options);
Status command_keys(Options *options);
Status command_new(Options *options);
Status command_schema(Options *options);
Status command_config(Options *options);
Status command_solve(Options *options);
