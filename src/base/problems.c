#include "base/problems.h"

#include <string.h>

enum { MOST_LISTED = 100 };

// What a file holds is quoted in messages, and must not be able to steer the terminal.
static void defuse(char *text) {
  for (unsigned char *c = (unsigned char *)text; *c; c++) {
    if (c[0] == 0xc2 && c[1] >= 0x80 && c[1] < 0xa0) c[0] = c[1] = '?';
    if (*c < ' ' || *c == 0x7f) *c = '?';
  }
}

static void add(Problems *problems, Mark mark, bool is_error, const char *format, va_list arguments) {
  int *count = is_error ? &problems->errors : &problems->warnings;
  if (*count >= MOST_LISTED) {
    ++*count;
    return;
  }
  Arena *arena = &problems->arena;
  const char *place =
      mark.line ? arena_format(arena, "%s:%d:%d", mark.source, mark.line, mark.column) : mark.source;
  char *text = arena_format(arena, "%s: %s: %s", place, is_error ? "error" : "warning",
                            arena_format_list(arena, format, arguments));
  defuse(text);
  // A mistake under an anchor is met once for each alias.
  for (int i = 0; i < problems->list.count; i++)
    if (strcmp(problems->list.items[i].text, text) == 0) return;
  ++*count;
  ARRAY_PUSH(arena, &problems->list, (Problem){is_error, text});
}

bool problems_error(Problems *problems, Mark mark, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(problems, mark, true, format, arguments);
  va_end(arguments);
  return false;
}

void problems_warning(Problems *problems, Mark mark, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(problems, mark, false, format, arguments);
  va_end(arguments);
}

void problems_print(const Problems *problems, FILE *stream) {
  for (int i = 0; i < problems->list.count; i++) fprintf(stream, "%s\n", problems->list.items[i].text);
  int unlisted = problems->errors + problems->warnings - problems->list.count;
  if (unlisted > 0) fprintf(stream, "... and %d more\n", unlisted);
}

void problems_clear(Problems *problems) {
  arena_free(&problems->arena);
  *problems = (Problems){0};
}
