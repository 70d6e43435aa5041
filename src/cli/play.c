#include "app/app.h"
#include "cli/options.h"

Status command_play(Options *options) {
  AppOptions app = {options->levels.count ? options->levels.items[0] : nullptr, .threads = options->threads,
                    .simd = options->simd};
  return options_read_tuning(options, &app.tuning) && app_run(&app) ? STATUS_FINE : STATUS_FAILED;
}
