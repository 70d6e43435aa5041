// A manuscript and the disk: saving, what has changed outside, and the copy that outlives a crash.
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/hash.h"
#include "editor/manuscript_parts.h"

static uint64_t hash_of(FileContents contents) {
  uint64_t hash = 0;
  for (size_t i = 0; i < contents.size; i++) hash = hash_add(hash, (unsigned char)contents.bytes[i]);
  return hash;
}

static const char *safe_path(Arena *arena, const char *folder, const char *path) {
  char real[PATH_MAX];
  if (realpath(path, real)) path = real;
  return arena_format(arena, "%s/unsaved-%016" PRIx64 ".yaml", folder, hash_add_text(0, path));
}

// The first line of a safe copy. It tells later whether the file has changed since.
static const char *safe_heading(Arena *arena, const Sheet *sheet) {
  return arena_format(arena, "# Unsaved changes to version %016" PRIx64 " of ", hash_of(sheet->on_disk));
}

void sheet_set_on_disk(Sheet *sheet, FileContents contents) {
  arena_reset(&sheet->disk_arena);
  sheet->on_disk = (FileContents){
      memcpy(arena_take(&sheet->disk_arena, contents.size + 1, 1), contents.bytes, contents.size),
      contents.size};
  sheet->is_changed_outside = false;
}

void sheet_review(Sheet *sheet, const char *safe_folder) {
  Arena scratch = {};
  const bool was_unsaved = sheet->is_unsaved;
  sheet->is_unsaved = strcmp(sheet->text, text_decode(&scratch, sheet->on_disk)) != 0;
  const char *path = safe_folder ? safe_path(&scratch, safe_folder, sheet->path) : nullptr;
  if (path && sheet->is_unsaved) {
    const char *copy = arena_format(&scratch, "%s%s\n%s", safe_heading(&scratch, sheet),
                                    text_quoted(&scratch, sheet->path), sheet->text);
    if (!file_make_parents(&scratch, path) || !file_replace(path, (FileContents){copy, strlen(copy)}))
      fprintf(stderr, "carom: cannot keep unsaved changes safe in %s: %s\n", path, strerror(errno));
  } else if (path && was_unsaved) {
    unlink(path);
  }
  arena_free(&scratch);
}

static bool restore_sheet(Manuscript *manuscript, int index, Arena *scratch) {
  const char *path = safe_path(scratch, manuscript->safe_folder, manuscript->sheets.items[index].path);
  const char *copy = file_read(scratch, path, DOCUMENT_MOST_BYTES).bytes,
             *text = copy ? strchr(copy, '\n') : nullptr;
  if (!text || manuscript->sheets.items[index].is_unsaved) return true;
  const char *heading = safe_heading(scratch, &manuscript->sheets.items[index]);
  if (!manuscript_try(manuscript, index, text + 1)) return false;
  manuscript_keep(manuscript);
  Sheet *sheet = &manuscript->sheets.items[index];
  if (!sheet->is_unsaved) unlink(path);
  sheet->is_changed_outside = sheet->is_unsaved && strncmp(copy, heading, strlen(heading)) != 0;
  return true;
}

// One file's changes may need another's, so those that fail get a second turn. A copy that still does not load
// is set aside, or the next change would take its place.
void manuscript_restore(Manuscript *manuscript) {
  Arena scratch = {};
  for (int turn = 0; manuscript->safe_folder && turn < 2; turn++)
    for (int i = 0; i < manuscript->sheets.count; i++) {
      if (restore_sheet(manuscript, i, &scratch) || turn == 0) continue;
      const char *path = safe_path(&scratch, manuscript->safe_folder, manuscript->sheets.items[i].path),
                 *aside = arena_format(&scratch, "%s.%d", path, getpid());
      problems_clear(&manuscript->refusal);
      problems_error(&manuscript->refusal, (Mark){rename(path, aside) == 0 ? aside : path, 0, 0},
                     "unsaved changes from last time no longer load, and are kept here");
    }
  arena_free(&scratch);
}

bool manuscript_was_left_unsaved(const Level *level, const char *safe_folder) {
  Arena scratch = {};
  bool was = false;
  for (int i = 0; safe_folder && i < level->files.count; i++)
    was |= access(safe_path(&scratch, safe_folder, level->files.items[i].path), F_OK) == 0;
  arena_free(&scratch);
  return was;
}

bool manuscript_is_unsaved(const Manuscript *manuscript) {
  bool is_unsaved = false;
  for (int i = 0; i < manuscript->sheets.count; i++) is_unsaved |= manuscript->sheets.items[i].is_unsaved;
  return is_unsaved;
}

const Sheet *manuscript_conflict(const Manuscript *manuscript) {
  for (int i = 0; i < manuscript->sheets.count; i++)
    if (manuscript->sheets.items[i].is_unsaved && manuscript->sheets.items[i].is_changed_outside)
      return &manuscript->sheets.items[i];
  return nullptr;
}

// Returns false if its new text does not load. That cannot be tried for a file that is no longer included,
// which stays marked as changed outside.
static bool follow_sheet(Manuscript *manuscript, int index, Side side, Arena *scratch) {
  Sheet *sheet = &manuscript->sheets.items[index];
  const FileContents now = file_read(scratch, sheet->path, DOCUMENT_MOST_BYTES);
  sheet->is_changed_outside |= !file_same(now, sheet->on_disk);
  if (!now.bytes || !sheet->is_changed_outside || (sheet->is_unsaved && side != SIDE_THEIRS)) return true;
  if (!manuscript_includes(manuscript, sheet))
    return !sheet->is_unsaved || problems_error(&manuscript->refusal, (Mark){sheet->path, 0, 0},
                                                "the level no longer includes this file; undo until it does");
  const char *text = text_decode(scratch, now);
  if (!file_same(now, text_encode(scratch, text, text_encoding(now))))
    return problems_error(&manuscript->refusal, (Mark){sheet->path, 0, 0}, "this is no longer UTF-8 text");
  if (!manuscript_try(manuscript, index, text)) return false;
  sheet_set_on_disk(sheet, now);
  manuscript_keep(manuscript);
  sheet_review(&manuscript->sheets.items[index], manuscript->safe_folder);
  return true;
}

// As in restoring, one file's new text may need another's.
void manuscript_follow_disk(Manuscript *manuscript, const Level *fresh, Side side) {
  Arena scratch = {};
  manuscript_drop(manuscript);
  problems_clear(&manuscript->refusal);
  if (fresh) manuscript_reload(manuscript, fresh);
  bool loads = false;
  for (int turn = 0; !loads && turn < 2; turn++) {
    loads = true;
    for (int i = 0; i < manuscript->sheets.count; i++) loads &= follow_sheet(manuscript, i, side, &scratch);
  }
  arena_free(&scratch);
}

static bool save_sheet(Manuscript *manuscript, Sheet *sheet, Side side, Arena *scratch) {
  sheet->is_changed_outside |= !file_same(file_read(scratch, sheet->path, DOCUMENT_MOST_BYTES), sheet->on_disk);
  if (sheet->is_changed_outside && side != SIDE_MINE) return false;
  const FileContents contents = text_encode(scratch, sheet->text, text_encoding(sheet->on_disk));
  if (!file_replace(sheet->path, contents))
    return problems_error(&manuscript->refusal, (Mark){sheet->path, 0, 0}, "cannot write it: %s",
                          strerror(errno));
  sheet_set_on_disk(sheet, contents);
  sheet_review(sheet, manuscript->safe_folder);
  return true;
}

// A level may need what its included files have just been given, so they go first.
bool manuscript_save(Manuscript *manuscript, Side side) {
  Arena scratch = {};
  bool is_saved = true;
  problems_clear(&manuscript->refusal);
  for (int i = manuscript->sheets.count - 1; is_saved && i >= 0; i--)
    if (manuscript->sheets.items[i].is_unsaved)
      is_saved = save_sheet(manuscript, &manuscript->sheets.items[i], side, &scratch);
  arena_free(&scratch);
  return is_saved;
}
