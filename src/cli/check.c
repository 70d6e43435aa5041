#include "cli/run.h"
#include "menu/library.h"
#include "replay/inspection.h"

// A solution must win for everyone, so it takes no config that was not asked for by name.
static void inspect(const Level *level, Tuning tuning, Simd simd, Problems *problems) {
  if (tuning.config_is_optional) tuning.config = (Overrides){};
  Settings settings = tuning_settings(&tuning, level);
  Sim *sim = sim_create(level, &settings, simd);
  inspect_start(sim, problems);
  inspect_solution(sim, problems);
  sim_destroy(sim);
  level_quote(level, problems);
}

static bool check_level(Options *options, const Tuning *tuning, const char *path) {
  Problems problems = {};
  const LevelSource source = library_level_source(&options->arena, path);
  Level *level = level_read(&source, &problems);
  const bool is_read = level != nullptr;
  if (is_read) inspect(level, *tuning, options->simd, &problems);
  problems_print(&problems, stderr);
  problems_clear(&problems);
  level_free(level);
  return is_read;
}

static bool check_replay(Options *options, const char *path) {
  Run run;
  if (!run_begin(options, path, 60, &run)) return false;
  while (playback_step(&run.playback)) continue;
  return run_end(&run);
}

Status command_check(Options *options) {
  Tuning tuning;
  bool fine = options_read_tuning(options, &tuning);
  for (int i = 0; i < options->levels.count; i++) {
    const char *path = options->levels.items[i];
    fine &= reel_is_named(path) ? check_replay(options, path) : check_level(options, &tuning, path);
  }
  return fine ? STATUS_FINE : STATUS_FAILED;
}
