#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "cli/options.h"

static const char HELP[] =
    "Carom, a trick-shot game that needs no GPU.\n"
    "\n"
    "  carom [LEVEL]         play the game, or that level; saving its file reloads it\n"
    "  carom MODEL           walk into a model file, and find a world inside\n"
    "  carom F.replay        watch a replay; sim, render and check take one too\n"
    "  carom new NAME        write a commented starter level, NAME.yaml\n"
    "  carom check LEVEL...  report every problem, with its line\n"
    "  carom solve LEVEL [--write] [--out F.png] [--size WxH] [--step DEGREES]\n"
    "                        find winning shots from the start, and how exact each must be\n"
    "  carom sim LEVEL --seconds S [--solution] [--frame-rate N] [--events] [--wav F.wav]\n"
    "                        run with no window, and print the state as JSON\n"
    "  carom render LEVEL --out F.png [--size WxH] [--shading plain|full|steps] [--depth F.pfm]\n"
    "                        draw the level's camera at time 0\n"
    "  carom render LEVEL --out F.png --solution [--seconds S] [--frame-rate N] [--size WxH]\n"
    "                        draw the solution as the player sees it: F-0001.png and on\n"
    "  carom bench LEVEL [--size WxH] [--shading plain|full] [--frames N] [--solution]\n"
    "                        time the drawing, or with --solution whole frames of play\n"
    "  carom keys            print every key of a level and of the settings\n"
    "  carom schema [--of-config]\n"
    "                        print JSON Schema, for a text editor to complete and check with\n"
    "  carom config [LEVEL]  print the settings in force, and where each comes from\n"
    "\n"
    "With --solution, the level's own inputs are played, and --seconds may be left out.\n"
    "Every command takes:\n"
    "  --config FILE         settings to use instead of $XDG_CONFIG_HOME/carom/config.yaml\n"
    "  --set key=value       one setting, such as bounce.restitution=0.9\n"
    "  --threads N           by default, one for each core\n"
    "  --simd auto|avx512|avx2|baseline\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 fine, 1 bad input or failure, 2 bad usage.\n";

typedef struct {
  const char *name;
  Status (*run)(Options *options);
  int fewest_levels, most_levels;
  unsigned takes;
} Command;

static const Command PLAY = {"carom", command_play, 0, 1, 0};

static const Command COMMANDS[] = {
    {"check", command_check, 1, INT_MAX, 0},
    {"sim", command_sim, 1, 1, TAKES_SECONDS | TAKES_SOLUTION | TAKES_FRAME_RATE | TAKES_EVENTS | TAKES_WAV},
    {"render", command_render, 1, 1,
     TAKES_OUT | TAKES_SIZE | TAKES_SHADING | TAKES_DEPTH | TAKES_SOLUTION | TAKES_SECONDS | TAKES_FRAME_RATE},
    {"bench", command_bench, 1, 1, TAKES_SIZE | TAKES_SHADING | TAKES_FRAMES | TAKES_SOLUTION},
    {"keys", command_keys, 0, 0, 0},
    {"new", command_new, 1, 1, 0},
    {"schema", command_schema, 0, 0, TAKES_OF_CONFIG},
    {"config", command_config, 0, 1, 0},
    {"solve", command_solve, 1, 1, TAKES_OUT | TAKES_SIZE | TAKES_WRITE | TAKES_STEP},
};

static Status run_command(const Command *command, Options *options) {
  if (options->help || options->version) {
    fputs(options->help ? HELP : "carom " CAROM_VERSION "\n", stdout);
    return STATUS_FINE;
  }
  int levels = options->levels.count;
  if (levels < command->fewest_levels) return usage_error("`%s` needs a level file", command->name);
  if (levels > command->most_levels && command == &PLAY)
    return usage_error("`%s` is not a command, and only one level can be played", options->levels.items[0]);
  if (levels > command->most_levels)
    return usage_error("`%s` has no use for `%s`", command->name, options->levels.items[command->most_levels]);
  return command->run(options);
}

int main(int count, char **arguments) {
  const Command *command = &PLAY;
  for (int i = 0; count > 1 && i < COUNT_OF(COMMANDS); i++)
    if (strcmp(arguments[1], COMMANDS[i].name) == 0) command = &COMMANDS[i];
  int skipped = command != &PLAY;
  Options options;
  Status status = options_parse(&options, count - skipped, arguments + skipped, command->name, command->takes);
  if (status == STATUS_FINE) status = run_command(command, &options);
  arena_free(&options.arena);
  if (fflush(stdout) == 0 && !ferror(stdout)) return (int)status;
  complain("cannot write the result: %s", strerror(errno));
  return STATUS_FAILED;
}
