#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "level/reader.h"

// The options that every command takes come between the letters and the bits of Takes.
enum { OPTION_CONFIG = 1 << 8, OPTION_SET, OPTION_THREADS, OPTION_SIMD, OPTION_VERSION };

// getopt_long gives small values a meaning of its own, so a bit of Takes is shifted past them.
constexpr int TAKES_SHIFT = 10;
#define ONLY_FOR(bit) ((bit) << TAKES_SHIFT)

static const struct option OPTIONS[] = {
    {"config", required_argument, nullptr, OPTION_CONFIG},
    {"set", required_argument, nullptr, OPTION_SET},
    {"threads", required_argument, nullptr, OPTION_THREADS},
    {"simd", required_argument, nullptr, OPTION_SIMD},
    {"help", no_argument, nullptr, 'h'},
    {"version", no_argument, nullptr, OPTION_VERSION},
    {"seconds", required_argument, nullptr, ONLY_FOR(TAKES_SECONDS)},
    {"solution", no_argument, nullptr, ONLY_FOR(TAKES_SOLUTION)},
    {"frame-rate", required_argument, nullptr, ONLY_FOR(TAKES_FRAME_RATE)},
    {"events", no_argument, nullptr, ONLY_FOR(TAKES_EVENTS)},
    {"wav", required_argument, nullptr, ONLY_FOR(TAKES_WAV)},
    {"out", required_argument, nullptr, ONLY_FOR(TAKES_OUT)},
    {"depth", required_argument, nullptr, ONLY_FOR(TAKES_DEPTH)},
    {"size", required_argument, nullptr, ONLY_FOR(TAKES_SIZE)},
    {"shading", required_argument, nullptr, ONLY_FOR(TAKES_SHADING)},
    {"frames", required_argument, nullptr, ONLY_FOR(TAKES_FRAMES)},
    {"write", no_argument, nullptr, ONLY_FOR(TAKES_WRITE)},
    {"step", required_argument, nullptr, ONLY_FOR(TAKES_STEP)},
    {"of-config", no_argument, nullptr, ONLY_FOR(TAKES_OF_CONFIG)},
    {},
};

static Status read_decimal(const char *name, const char *text, double low, double high, double *number) {
  char *end;
  *number = strtod(text, &end);
  return end != text && !*end && *number >= low && *number <= high
             ? STATUS_FINE
             : usage_error("--%s needs a number from %g to %g, not `%s`", name, low, high, text);
}

static Status read_count(const char *name, const char *text, int most, int *count) {
  char *end;
  long number = strtol(text, &end, 10);
  *count = (int)number;
  return !*end && number >= 1 && number <= most
             ? STATUS_FINE
             : usage_error("--%s needs a whole number from 1 to %d, not `%s`", name, most, text);
}

static Status read_size(const char *text, Options *options) {
  char *end;
  long width = strtol(text, &end, 10), height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
  if (*end || width < 1 || height < 1 || width > PICTURE_LARGEST_SIDE || height > PICTURE_LARGEST_SIDE)
    return usage_error("--size needs WIDTHxHEIGHT, each from 1 to %d, not `%s`", PICTURE_LARGEST_SIDE, text);
  options->width = (int)width;
  options->height = (int)height;
  return STATUS_FINE;
}

static Status read_simd(const char *text, Simd *simd) {
  for (*simd = 0; *simd < SIMD_COUNT; ++*simd) {
    if (!same_word(text, simd_name(*simd))) continue;
    if (!simd_supported(*simd))
      complain("this processor cannot run %s; its best is %s", text, simd_name(simd_best()));
    return simd_supported(*simd) ? STATUS_FINE : STATUS_FAILED;
  }
  *simd = simd_best();
  return same_word(text, "auto") ? STATUS_FINE
                                 : usage_error("--simd must be auto, avx512, avx2 or baseline, not `%s`", text);
}

static Status read_shading(const char *text, Shading *shading) {
  if (same_word(text, "plain")) *shading = SHADING_PLAIN;
  else if (same_word(text, "full")) *shading = SHADING_FULL;
  else if (same_word(text, "steps")) *shading = SHADING_STEPS;
  else return usage_error("--shading must be plain, full or steps, not `%s`", text);
  return STATUS_FINE;
}

static Status take_option(Options *options, int option, const char *name, const char *text) {
  switch (option) {
  case 'h': options->help = true; break;
  case OPTION_VERSION: options->version = true; break;
  case OPTION_CONFIG: options->config = text; break;
  case OPTION_SET: ARRAY_PUSH(&options->arena, &options->assignments, text); break;
  case OPTION_THREADS: return read_count(name, text, 1024, &options->threads);
  case OPTION_SIMD: return read_simd(text, &options->simd);
  case ONLY_FOR(TAKES_SECONDS): return read_decimal(name, text, 0, 1e6, &options->seconds);
  case ONLY_FOR(TAKES_FRAME_RATE): return read_decimal(name, text, 0.1, 1e4, &options->frame_rate);
  case ONLY_FOR(TAKES_FRAMES): return read_count(name, text, 100000, &options->frames);
  case ONLY_FOR(TAKES_SIZE): return read_size(text, options);
  case ONLY_FOR(TAKES_SOLUTION): options->solution = true; break;
  case ONLY_FOR(TAKES_EVENTS): options->events = true; break;
  case ONLY_FOR(TAKES_WRITE): options->write = true; break;
  case ONLY_FOR(TAKES_OF_CONFIG): options->of_config = true; break;
  case ONLY_FOR(TAKES_STEP): return read_decimal(name, text, 0.01, 10, &options->step);
  case ONLY_FOR(TAKES_WAV): options->wav = text; break;
  case ONLY_FOR(TAKES_OUT): options->out = text; break;
  case ONLY_FOR(TAKES_DEPTH): options->depth = text; break;
  case ONLY_FOR(TAKES_SHADING): return read_shading(text, &options->shading);
  default: break;
  }
  return STATUS_FINE;
}

Status options_parse(Options *options, int count, char **arguments, const char *command, unsigned takes) {
  *options = (Options){.seconds = NAN,
                       .frame_rate = NAN,
                       .step = NAN,
                       .width = 1280,
                       .height = 720,
                       .shading = SHADING_FULL,
                       .simd = simd_best()};
  Status status = STATUS_FINE;
  // The dash hands over other words in their order, and the colon leaves the messages to us.
  for (int option, index = 0;
       !status && (option = getopt_long(count, arguments, "-:h", OPTIONS, &index)) != -1;) {
    if (option == 1) ARRAY_PUSH(&options->arena, &options->levels, optarg);
    else if (option == ':') status = usage_error("%s needs a value", arguments[optind - 1]);
    else if (option == '?')
      status = optopt > 0 && optopt < OPTION_CONFIG ? usage_error("unknown option -%c", optopt)
                                                    : usage_error("unknown option %s", arguments[optind - 1]);
    else if (((unsigned)option >> TAKES_SHIFT) & ~takes)
      status = usage_error("`%s` does not take --%s", command, OPTIONS[index].name);
    else status = take_option(options, option, OPTIONS[index].name, optarg);
  }
  for (int i = optind; !status && i < count; i++) ARRAY_PUSH(&options->arena, &options->levels, arguments[i]);
  return status;
}
