#include "menu/replays.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

#include "menu/library.h"

constexpr int STAMP_LENGTH = sizeof "2000-01-01_00.00.00.000" - 1;
constexpr int OUTCOME_LENGTH = sizeof "_won" - 1;

const char *time_stamp(Arena *arena) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  char text[STAMP_LENGTH + 1];
  strftime(text, sizeof text, "%F_%H.%M.%S", localtime_r(&now.tv_sec, &(struct tm){}));
  return arena_format(arena, "%s.%03ld", text, now.tv_nsec / 1'000'000);
}

static StoredReplay described(Arena *arena, const char *path) {
  const char *stem = library_stem(arena, path), *outcome = strrchr(stem, '_');
  const int level_length = (int)strlen(stem) - STAMP_LENGTH - 1 - OUTCOME_LENGTH;
  if (level_length < 1 || strspn(stem, "0123456789-_.") < STAMP_LENGTH || !outcome ||
      (strcmp(outcome, "_won") != 0 && strcmp(outcome, "_try") != 0))
    return (StoredReplay){path, stem, "", false};
  return (StoredReplay){path, arena_format(arena, "%.*s", level_length, stem + STAMP_LENGTH + 1),
                        arena_format(arena, "%.10s %.2s:%.2s", stem, stem + 11, stem + 14),
                        strcmp(outcome, "_won") == 0};
}

StoredReplays replays_list(Arena *arena, const char *folder) {
  const Paths paths = library_list(arena, folder, ".replay");
  StoredReplays replays = {};
  for (int i = paths.count - 1; i >= 0; i--) ARRAY_PUSH(arena, &replays, described(arena, paths.items[i]));
  return replays;
}

bool replays_store(const char *folder, const Reel *reel, Problems *problems) {
  Arena arena = {};
  const char *path = arena_format(&arena, "%s/%s_%.150s_%s.replay", folder, time_stamp(&arena),
                                  library_stem(&arena, reel->level), reel->is_won ? "won" : "try");
  const bool is_stored = reel_write(reel, path) ||
                         problems_error(problems, (Mark){path, 0, 0}, "cannot write it: %s", strerror(errno));
  const StoredReplays replays = replays_list(&arena, folder);
  for (int i = 0, tries = 0; is_stored && i < replays.count; i++)
    if (*replays.items[i].when && !replays.items[i].is_won && ++tries > KEPT_TRIES)
      unlink(replays.items[i].path);
  arena_free(&arena);
  return is_stored;
}
