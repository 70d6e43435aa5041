// Errors and warnings about what people wrote, each with its place. They are collected, so that one run can
// report them all and the caller can go on. A zeroed list is empty, and owns its own memory.
#pragma once

#include <stdio.h>

#include "base/array.h"
#include "base/file.h"

// Lines and columns count from 1. Line 0 means the source as a whole.
typedef struct {
  const char *source;
  int line, column;
} Mark;

// Text, and where it was written.
typedef struct {
  const char *text; // null if not given
  Mark mark;
} Name;

typedef struct {
  bool is_error;
  const char *text;  // FILE:LINE:COL: error: ..., as one line with no control characters
  const char *cause; // the end of that
  Mark mark;
  const char *excerpt; // the line itself and a caret under it, once it has been quoted
} Problem;

typedef struct {
  Arena arena;
  ARRAY(Problem) list; // only the first hundred errors, and as many warnings
  int errors, warnings;
} Problems;

// Returns false, so that a failing function can end with it.
[[gnu::format(printf, 3, 4)]] bool problems_error(Problems *problems, Mark mark, const char *format, ...);
[[gnu::format(printf, 3, 4)]] void problems_warning(Problems *problems, Mark mark, const char *format, ...);

// Adds one from another list.
void problems_repeat(Problems *problems, const Problem *problem);

// Gives the problems of one source their excerpts.
void problems_quote(Problems *problems, const char *source, FileContents contents);

void problems_print(const Problems *problems, FILE *stream);
void problems_clear(Problems *problems);
