// A level's files as text, while they are edited. The text is the only truth: a change is tried by loading it,
// and is refused if that fails, so every state loads. A manuscript owns its memory, and shares its levels.
//
// A change is first only on trial, as during a drag. It is then kept, as one step of the history, or dropped.
#pragma once

#include "level/level.h"
#include "level/patch.h"

typedef struct {
  const char *path;
  Arena arena, disk_arena;
  const char *text; // as last kept
  const Node *root;
  FileContents on_disk; // as it was when it was last read or saved
  bool is_unsaved;
  bool is_changed_outside;
} Sheet;

typedef struct {
  int sheet;
  size_t offset;
  const char *removed, *inserted;
} Change;

typedef struct {
  Arena arena;
  ARRAY(Sheet) sheets; // the level's own file first
  ARRAY(Change) history;
  int done;             // of those; the rest have been undone
  Level *level, *shown; // as last kept, and with the change on trial
  int sheet_on_trial;
  Problems refusal;        // of the latest load
  const char *safe_folder; // where unsaved text is kept, or null
} Manuscript;

// Unsaved text that the folder holds is restored, as a change that can be undone.
Manuscript manuscript_open(Level *level, const char *safe_folder);
void manuscript_close(Manuscript *manuscript);

// By the path that its marks have.
int manuscript_find_sheet(const Manuscript *manuscript, const char *path);
Patch manuscript_patch(const Manuscript *manuscript, int sheet, Arena *arena);

// In place of any other change on trial. If it does not load, `refusal` says why and nothing has changed.
bool manuscript_try(Manuscript *manuscript, int sheet, const char *text);
void manuscript_keep(Manuscript *manuscript);
void manuscript_drop(Manuscript *manuscript);

// These drop a change on trial, and return whether they took a step.
bool manuscript_undo(Manuscript *manuscript);
bool manuscript_redo(Manuscript *manuscript);

// storage.c

bool manuscript_is_unsaved(const Manuscript *manuscript);
// The first file that has changes both here and outside, or null.
const Sheet *manuscript_conflict(const Manuscript *manuscript);

typedef enum { SIDE_ASK, SIDE_MINE, SIDE_THEIRS } Side;

// Takes in what has changed outside, as steps that can be undone: in any file with no unsaved changes or, for
// SIDE_THEIRS, in all. Models are shared with `fresh`, which may be null.
void manuscript_follow_disk(Manuscript *manuscript, const Level *fresh, Side side);
// A file that has changed outside is written only for SIDE_MINE. If a write fails, `refusal` says why.
bool manuscript_save(Manuscript *manuscript, Side side);

// Whether the folder holds unsaved text of any of a level's files.
bool manuscript_was_left_unsaved(const Level *level, const char *safe_folder);
