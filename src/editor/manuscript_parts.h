// What manuscript.c and storage.c need of each other.
#pragma once

#include "editor/manuscript.h"

// Loads the level again as it was last kept, for the sake of its models.
void manuscript_reload(Manuscript *manuscript, const Level *previous);

// A sheet stays after the level has stopped including its file, for the sake of the history.
bool manuscript_includes(const Manuscript *manuscript, const Sheet *sheet);

void sheet_set_on_disk(Sheet *sheet, FileContents contents);
// After its text or its file has changed: notes whether they differ, and keeps the text safe if so.
void sheet_review(Sheet *sheet, const char *safe_folder);
void manuscript_restore(Manuscript *manuscript);
