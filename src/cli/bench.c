#include "base/clock.h"
#include "base/statistics.h"
#include "cli/run.h"

static const char *const PASS_NAMES[TIMED_COUNT] = {"steps",    "scene",   "shadows", "binning", "raster",
                                                    "interior", "shading", "edges",   "hud"};

// The first frame also pays for memory and for the still shadows, so it is kept apart.
typedef struct {
  double first, *later; // in milliseconds
  int count;
  Timings passes; // summed over the later frames
} Figures;

static void report(const Options *options, const Screen *screen, const Figures *figures) {
  printf("{\"frame_ms\": %.3f, ", sort_for_quantile(figures->later, figures->count, 0.5));
  printf("\"p99_ms\": %.3f, \"first_frame_ms\": %.3f, \"frames\": %d, \"threads\": %d, \"simd\": \"%s\", "
         "\"passes_ms\": {",
         sort_for_quantile(figures->later, figures->count, 0.99), figures->first, figures->count,
         workers_count(screen->workers), simd_name(options->simd));
  for (int i = 0; i < TIMED_COUNT; i++)
    printf("%s\"%s\": %.3f", i ? ", " : "", PASS_NAMES[i], figures->passes.seconds[i] * 1e3 / figures->count);
  puts("}}");
}

static double time_frame(const Options *options, Screen *screen, Run *run, Picture *picture) {
  double start = clock_seconds();
  if (options->solution && playback_frame(&run->playback)) {
    double stepping = clock_seconds() - start;
    run_draw_frame(run, options, screen);
    screen->timings.seconds[TIMED_STEPS] = stepping;
  } else {
    screen_draw_still(screen, run->playback.play, options->shading, picture);
  }
  return (clock_seconds() - start) * 1e3;
}

static bool time_frames(Options *options, Screen *screen, Run *run) {
  Picture picture = picture_create(&options->arena, options->width, options->height, PICTURE_COLORS);
  Figures figures = {.count = options->frames     ? options->frames
                              : options->solution ? int_max((int)(run->playback.steps / 2), 1)
                                                  : 30};
  figures.later = ARENA_NEW(&options->arena, double, figures.count);
  run->playback.steps = INT64_MAX;
  figures.first = time_frame(options, screen, run, &picture);
  for (int i = 0; i < figures.count; i++) {
    figures.later[i] = time_frame(options, screen, run, &picture);
    timings_add(&figures.passes, screen->timings);
  }
  report(options, screen, &figures);
  return true;
}

Status command_bench(Options *options) {
  if (options->solution && options->shading != SHADING_FULL)
    return usage_error("--solution times what the player sees, so it cannot have other shading");
  return run_on_screen(options, 60, time_frames);
}
