#include "app/app.h"
#include "cli/run.h"

// The game reads the usual config for itself, so that a slip in it shows in the window and does not keep that
// shut.
Status command_play(Options *options) {
  AppOptions app = {options->levels.count ? options->levels.items[0] : nullptr, .threads = options->threads,
                    .simd = options->simd};
  options->ignores_config = true;
  if (!options_read_tuning(options, &app.tuning)) return STATUS_FAILED;
  if (!options->config) app.tuning.config_path = tuning_usual_path(&options->arena);
  return app_run(&app) ? STATUS_FINE : STATUS_FAILED;
}
