#include "cli/options.h"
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

static bool check_replay(Options *options, int index) {
  Options own = *options;
  own.arena = (Arena){};
  own.levels.items += index;
  Run run;
  const bool has_begun = run_begin(&own, 60, &run);
  while (has_begun && playback_step(&run.playback)) continue;
  const bool agrees = has_begun && run_end(&run);
  arena_free(&own.arena);
  return agrees;
}

Status command_check(Options *options) {
  Tuning tuning;
  bool fine = options_read_tuning(options, &tuning);
  for (int i = 0; i < options->levels.count; i++) {
    Problems problems = {};
    if (reel_is_named(options->levels.items[i])) {
      fine &= check_replay(options, i);
      continue;
    }
    LevelSource source = library_level_source(&options->arena, options->levels.items[i]);
    Level *level = level_read(&source, &problems);
    fine &= level != nullptr;
    if (level) inspect(level, tuning, options->simd, &problems);
    problems_print(&problems, stderr);
    problems_clear(&problems);
    level_free(level);
  }
  return fine ? STATUS_FINE : STATUS_FAILED;
}
