// The command line, and the commands that it can name. What a command makes lives in the options' arena.
#pragma once

#include "base/array.h"
#include "cli/messages.h"
#include "render/renderer.h"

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
