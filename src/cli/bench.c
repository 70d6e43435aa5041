#include <stdlib.h>

#include "base/clock.h"
#include "cli/options.h"

static int ascending(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first > second) - (first < second);
}

// The first frame also pays for memory and for the still shadows, so it is reported apart.
static void report(const Options *options, const Screen *screen, double *milliseconds, int count) {
  int later = int_max(count - 1, 1);
  double first = milliseconds[0], *rest = milliseconds + count - later;
  qsort(rest, (size_t)later, sizeof *rest, ascending);
  printf("{\"frame_ms\": %.3f, \"p99_ms\": %.3f, \"first_frame_ms\": %.3f, \"frames\": %d, \"threads\": %d, "
         "\"simd\": \"%s\"}\n",
         (rest[(later - 1) / 2] + rest[later / 2]) / 2, rest[later * 99 / 100], first, later,
         workers_count(screen->workers), simd_name(options->simd));
}

static bool time_frames(Options *options, Screen *screen, Run *run) {
  Picture picture = picture_create(&options->arena, options->width, options->height, PICTURE_COLORS);
  int most = 1 + (options->frames     ? options->frames
                  : options->solution ? (int)(run->playback.steps / 2)
                                      : 30),
      count = 0;
  double *milliseconds = ARENA_NEW(&options->arena, double, most);
  run->playback.steps = INT64_MAX;
  for (; count < most; count++) {
    double start = clock_seconds();
    if (options->solution && playback_frame(&run->playback)) run_draw_frame(run, options, screen);
    else screen_draw_still(screen, run->playback.play, options->shading, &picture);
    milliseconds[count] = (clock_seconds() - start) * 1e3;
  }
  report(options, screen, milliseconds, count);
  return true;
}

Status command_bench(Options *options) {
  if (options->solution && options->shading != SHADING_FULL)
    return usage_error("--solution times what the player sees, so it cannot have other shading");
  return run_on_screen(options, 60, time_frames);
}
