#include "editor/manuscript_parts.h"

static void set_text(Sheet *sheet, FileContents contents) {
  arena_reset(&sheet->arena);
  sheet->text = text_decode(&sheet->arena, contents);
  sheet->root = patch_begin(&sheet->arena, sheet->text).root;
}

int manuscript_find_sheet(const Manuscript *manuscript, const char *path) {
  for (int i = 0; i < manuscript->sheets.count; i++)
    if (strcmp(manuscript->sheets.items[i].path, path) == 0) return i;
  return -1;
}

// A change may bring in another file.
static void add_new_sheets(Manuscript *manuscript) {
  for (int i = 0; i < manuscript->level->files.count; i++) {
    const Draft *file = &manuscript->level->files.items[i];
    if (manuscript_find_sheet(manuscript, file->path) >= 0) continue;
    Sheet sheet = {.path = arena_format(&manuscript->arena, "%s", file->path)};
    set_text(&sheet, file->contents);
    sheet_set_on_disk(&sheet, file->contents);
    ARRAY_PUSH(&manuscript->arena, &manuscript->sheets, sheet);
  }
}

Manuscript manuscript_open(Level *level, const char *safe_folder) {
  Manuscript manuscript = {
      .level = level_share(level), .shown = level_share(level), .safe_folder = safe_folder};
  add_new_sheets(&manuscript);
  manuscript_restore(&manuscript);
  return manuscript;
}

void manuscript_close(Manuscript *manuscript) {
  for (int i = 0; i < manuscript->sheets.count; i++) {
    arena_free(&manuscript->sheets.items[i].arena);
    arena_free(&manuscript->sheets.items[i].disk_arena);
  }
  level_free(manuscript->level);
  level_free(manuscript->shown);
  problems_clear(&manuscript->refusal);
  arena_free(&manuscript->arena);
}

Patch manuscript_patch(const Manuscript *manuscript, int sheet, Arena *arena) {
  return (Patch){arena, manuscript->sheets.items[sheet].text, .root = manuscript->sheets.items[sheet].root};
}

static void replace_level(Level **place, Level *level) {
  level_free(*place);
  *place = level;
}

static bool load(Manuscript *manuscript, int changed, const char *text, const Level *previous) {
  Arena scratch = {};
  Draft *drafts = ARENA_NEW(&scratch, Draft, manuscript->sheets.count);
  for (int i = 0; i < manuscript->sheets.count; i++) {
    const Sheet *sheet = &manuscript->sheets.items[i];
    const char *own = i == changed ? text : sheet->text;
    drafts[i] = (Draft){sheet->path, {own, strlen(own)}};
  }
  problems_clear(&manuscript->refusal);
  Level *level = level_read(
      &(LevelSource){manuscript->sheets.items[0].path, drafts, manuscript->sheets.count, .previous = previous},
      &manuscript->refusal);
  arena_free(&scratch);
  if (!level) return false;
  replace_level(&manuscript->shown, level);
  manuscript->sheet_on_trial = changed;
  return true;
}

// As a level has it, or null if that does not include the file.
static const FileContents *contents_in(const Level *level, const Sheet *sheet) {
  for (int i = 0; i < level->files.count; i++)
    if (strcmp(level->files.items[i].path, sheet->path) == 0) return &level->files.items[i].contents;
  return nullptr;
}

bool manuscript_includes(const Manuscript *manuscript, const Sheet *sheet) {
  return contents_in(manuscript->level, sheet);
}

bool manuscript_try(Manuscript *manuscript, int sheet, const char *text) {
  const FileContents *shown = contents_in(manuscript->shown, &manuscript->sheets.items[sheet]);
  if (!shown || !file_same(*shown, (FileContents){text, strlen(text)}))
    return load(manuscript, sheet, text, manuscript->shown);
  return true;
}

void manuscript_drop(Manuscript *manuscript) {
  replace_level(&manuscript->shown, level_share(manuscript->level));
}

// Makes the shown level the kept one, with this text for the sheet on trial.
static void settle(Manuscript *manuscript, const char *text) {
  Sheet *sheet = &manuscript->sheets.items[manuscript->sheet_on_trial];
  set_text(sheet, (FileContents){text, strlen(text)});
  sheet_review(sheet, manuscript->safe_folder);
  replace_level(&manuscript->level, level_share(manuscript->shown));
  add_new_sheets(manuscript);
}

// The history holds only what lies between the first and the last byte that differ.
static Change change_between(Arena *arena, int sheet, const char *before, const char *after) {
  size_t offset = 0, old_end = strlen(before), new_end = strlen(after);
  while (before[offset] && before[offset] == after[offset]) offset++;
  while (old_end > offset && new_end > offset && before[old_end - 1] == after[new_end - 1]) {
    old_end--;
    new_end--;
  }
  return (Change){sheet, offset, arena_format(arena, "%.*s", (int)(old_end - offset), before + offset),
                  arena_format(arena, "%.*s", (int)(new_end - offset), after + offset)};
}

void manuscript_keep(Manuscript *manuscript) {
  const Sheet *sheet = &manuscript->sheets.items[manuscript->sheet_on_trial];
  const FileContents *contents = contents_in(manuscript->shown, sheet);
  if (manuscript->shown == manuscript->level || !contents) return;
  if (strcmp(contents->bytes, sheet->text) != 0) {
    const Change change =
        change_between(&manuscript->arena, manuscript->sheet_on_trial, sheet->text, contents->bytes);
    manuscript->history.count = manuscript->done++;
    ARRAY_PUSH(&manuscript->arena, &manuscript->history, change);
  }
  settle(manuscript, contents->bytes);
}

void manuscript_reload(Manuscript *manuscript, const Level *previous) {
  if (load(manuscript, 0, manuscript->sheets.items[0].text, previous)) manuscript_keep(manuscript);
}

// The change that takes this one back.
static Change reversed(Change change) {
  return (Change){change.sheet, change.offset, change.inserted, change.removed};
}

static bool apply(Manuscript *manuscript, Change change) {
  Arena scratch = {};
  const char *old = manuscript->sheets.items[change.sheet].text;
  const char *text = arena_format(&scratch, "%.*s%s%s", (int)change.offset, old, change.inserted,
                                  old + change.offset + strlen(change.removed));
  const bool loads = load(manuscript, change.sheet, text, manuscript->level);
  if (loads) settle(manuscript, text);
  arena_free(&scratch);
  return loads;
}

bool manuscript_undo(Manuscript *manuscript) {
  manuscript_drop(manuscript);
  if (!manuscript->done || !apply(manuscript, reversed(manuscript->history.items[manuscript->done - 1])))
    return false;
  manuscript->done--;
  return true;
}

bool manuscript_redo(Manuscript *manuscript) {
  manuscript_drop(manuscript);
  if (manuscript->done == manuscript->history.count ||
      !apply(manuscript, manuscript->history.items[manuscript->done]))
    return false;
  manuscript->done++;
  return true;
}
