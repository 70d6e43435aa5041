// A level is read, and if it is small, played for a moment and made ready to draw.
#include "game/scenery.h"
#include "level/tuning.h"
#include "replay/script.h"
#include "target.h"

static void try_out(const Level *level) {
  const Settings settings = tuning_settings(&(Tuning){}, level);
  Sim *sim = sim_create(level, &settings, simd_best());
  Script script = {};
  for (int i = 0; i < 4; i++) {
    Input input = script_input(&script, sim);
    input.fire |= i == 0;
    sim_step(sim, &input);
  }
  sim_destroy(sim);
  Scenery scenery = scenery_build(level, 1);
  scenery_free(&scenery);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const char *path = "levels/fuzzed.yaml";
  Problems problems = {};
  Level *level = level_read(&(LevelSource){path, &(Draft){path, {(const char *)bytes, size}}, .draft_count = 1},
                            &problems);
  check_outcome(level, &problems);
  if (level && level->objects.count < 200) try_out(level);
  level_free(level);
  return 0;
}
