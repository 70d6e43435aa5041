#include "game/progress.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "level/reader.h"

constexpr int SHOTS_OVER_PAR_FOR_TWO_STARS = 2;

typedef struct {
  int format;
  LIST(Record) best;
} StoredProgress;

static const Table RECORD_TABLE = {
    "record",
    .keys = KEYS(KEY(Record, level, KEY_NAME, "", .required = true),
                 KEY(Record, shots, KEY_INTEGER, "", BETWEEN(0, 1e9), .required = true),
                 KEY(Record, seconds, KEY_NUMBER, "", BETWEEN(0, 1e9), .required = true)),
    .size = sizeof(Record), .most = 10'000};

static const Table PROGRESS_TABLE = {
    "progress",
    .keys = KEYS(
        KEY_AS(StoredProgress, "carom", format, KEY_INTEGER, "", BETWEEN(1, PROGRESS_FORMAT), .required = true),
        KEY(StoredProgress, best, KEY_LIST, "", .table = &RECORD_TABLE, .required = true)),
    .size = sizeof(StoredProgress)};

const Record *progress_find(const Progress *progress, const char *level) {
  for (int i = 0; i < progress->records.count; i++)
    if (strcmp(progress->records.items[i].level.text, level) == 0) return &progress->records.items[i];
  return nullptr;
}

static bool keep_if_better(Progress *progress, Record record) {
  const Record *old = progress_find(progress, record.level.text);
  if (old && (old->shots < record.shots || (old->shots == record.shots && old->seconds <= record.seconds)))
    return false;
  record.level.text = arena_format(&progress->arena, "%s", record.level.text);
  if (old) progress->records.items[old - progress->records.items] = record;
  else ARRAY_PUSH(&progress->arena, &progress->records, record);
  return true;
}

static void set_aside(Progress *progress, Problems *problems) {
  const char *aside = nullptr;
  for (int i = 1; !aside || access(aside, F_OK) == 0; i++)
    aside = arena_format(&progress->arena, "%s.unreadable-%d", progress->path, i);
  const Mark mark = {progress->path, 0, 0};
  if (rename(progress->path, aside) == 0) {
    problems_error(problems, mark, "it cannot be read, so it is set aside as %s", aside);
    return;
  }
  problems_error(problems, mark, "it can be neither read nor set aside (%s), so no results are kept",
                 strerror(errno));
  progress->path = nullptr;
}

static void take_in_file(Progress *progress, Problems *problems) {
  if (!progress->path || (access(progress->path, F_OK) != 0 && errno == ENOENT)) return;
  Arena scratch = {};
  StoredProgress stored = {};
  const bool is_read = read_stored_file(&scratch, progress->path, &PROGRESS_TABLE, &stored, problems);
  for (int i = 0; is_read && i < stored.best.count; i++) keep_if_better(progress, stored.best.items[i]);
  if (!is_read) set_aside(progress, problems);
  arena_free(&scratch);
}

Progress progress_open(const char *path, Problems *problems) {
  Progress progress = {.path = path};
  take_in_file(&progress, problems);
  return progress;
}

void progress_close(Progress *progress) { arena_free(&progress->arena); }

static void write_file(const Progress *progress, Problems *problems) {
  Arena scratch = {};
  Scroll text = {};
  scroll_add(&scratch, &text, "# Your best results in Carom.\ncarom: %d\nbest:\n", PROGRESS_FORMAT);
  for (int i = 0; i < progress->records.count; i++) {
    const Record *record = &progress->records.items[i];
    scroll_add(&scratch, &text, "- {level: %s, shots: %d, seconds: %.2f}\n",
               text_quoted(&scratch, record->level.text), record->shots, record->seconds);
  }
  if (!file_make_parents(&scratch, progress->path) ||
      !file_replace(progress->path, (FileContents){text.items, (size_t)text.count}))
    problems_error(problems, (Mark){progress->path, 0, 0}, "cannot write it: %s", strerror(errno));
  arena_free(&scratch);
}

bool progress_add(Progress *progress, Record record, Problems *problems) {
  take_in_file(progress, problems);
  record.seconds = round(record.seconds * 100) / 100;
  const bool is_best = keep_if_better(progress, record);
  if (progress->path) write_file(progress, problems);
  return is_best;
}

int record_stars(const Record *record, int par) {
  if (!record) return 0;
  return par < 0 || record->shots <= par ? 3 : record->shots <= par + SHOTS_OVER_PAR_FOR_TWO_STARS ? 2 : 1;
}
