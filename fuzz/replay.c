// A replay is read, and played for a moment on a small level.
#include "game/playback.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena arena = {};
  Problems problems = {};
  Reel reel = {};
  const bool is_read = reel_read(&reel, as_file(&arena, bytes, size), &problems);
  check_outcome(is_read, &problems);
  if (is_read) {
    Level *level = level_parse(
        "a.yaml", "{carom: 1, objects: [{box: {at: [0, -1, 0], size: [9, 2, 9]}}, {target: {at: [0, 1, -3]}}]}",
        &problems);
    Playback playback = playback_of_reel(&reel, level, settings_default(), simd_best());
    while (playback.frames < 30 && playback_frame(&playback)) continue;
    play_destroy(playback.play);
    level_free(level);
  }
  problems_clear(&problems);
  reel_free(&reel);
  arena_free(&arena);
  return 0;
}
