// A level is read, and if it is small, played for a moment and sometimes drawn.
#include "game/screen.h"
#include "level/tuning.h"
#include "replay/script.h"
#include "target.h"

static void draw(const Play *play) {
  Arena arena = {};
  Screen screen = screen_create(1, simd_best());
  Picture picture = picture_create(&arena, 24, 16, PICTURE_COLORS);
  screen_set_level(&screen, play->sim->level);
  screen_draw_still(&screen, play, SHADING_FULL, &picture);
  screen_destroy(&screen);
  arena_free(&arena);
}

static void try_out(const Level *level) {
  const Settings settings = tuning_settings(&(Tuning){}, level);
  Play *play = play_create(level, &settings, simd_best());
  Script script = {};
  for (int i = 0; i < 4; i++) {
    Input input = script_input(&script, play->sim);
    input.fire |= i == 0;
    play_step(play, &input);
  }
  if (level_hash(level) % 4 == 0) draw(play);
  play_destroy(play);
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
