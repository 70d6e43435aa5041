#include "base/problems.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

constexpr int MOST_LISTED = 100;
constexpr int WIDEST_EXCERPT = 110;

static void add(Problems *problems, Mark mark, bool is_error, const char *format, va_list arguments) {
  int *count = is_error ? &problems->errors : &problems->warnings;
  if (*count >= MOST_LISTED) {
    ++*count;
    return;
  }
  Arena *arena = &problems->arena;
  const char *place =
      mark.line ? arena_format(arena, "%s:%d:%d", mark.source, mark.line, mark.column) : mark.source;
  const char *cause = text_printable(arena, arena_format_list(arena, format, arguments));
  const char *text =
      arena_format(arena, "%s: %s: %s", text_printable(arena, place), is_error ? "error" : "warning", cause);
  // A mistake under an anchor is met once for each alias.
  for (int i = 0; i < problems->list.count; i++)
    if (strcmp(problems->list.items[i].text, text) == 0) return;
  ++*count;
  mark.source = arena_format(arena, "%s", mark.source);
  ARRAY_PUSH(arena, &problems->list,
             (Problem){is_error, text, text + strlen(text) - strlen(cause), mark, nullptr});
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

void problems_repeat(Problems *problems, const Problem *problem) {
  if (problem->is_error) problems_error(problems, problem->mark, "%s", problem->cause);
  else problems_warning(problems, problem->mark, "%s", problem->cause);
}

// Of a long line, the part around the mark.
static const char *excerpt_of(Arena *arena, const char *line, Mark mark) {
  const int skipped = mark.column > WIDEST_EXCERPT - 20 ? mark.column - WIDEST_EXCERPT / 2 : 0;
  const char *end = text_line_end(line), *start = text_skip(line, skipped),
             *cut = text_skip(start, WIDEST_EXCERPT);
  const char *shown =
      arena_format(arena, "%s%.*s%s", skipped ? "…" : "", int_max((int)((cut < end ? cut : end) - start), 0),
                   start, cut < end ? "…" : "");
  shown = text_printable(arena, shown);
  const char *note =
      strstr(shown, "\u00a0") ? " this line has a no-break space, which YAML does not count as a space" : "";
  return arena_format(arena, "%5d | %s\n      | %*s%s\n", mark.line, shown,
                      mark.column - skipped + (skipped > 0), "^", note);
}

void problems_quote(Problems *problems, const char *source, FileContents contents) {
  Arena scratch = {};
  const char *text = nullptr, *line = nullptr;
  for (int i = 0, number = 0; i < problems->list.count; i++) {
    Problem *problem = &problems->list.items[i];
    if (problem->excerpt || !problem->mark.line || strcmp(problem->mark.source, source) != 0) continue;
    if (!text) text = text_decode(&scratch, contents);
    if (!line || number > problem->mark.line) line = text, number = 1;
    for (; number < problem->mark.line; number++) line = text_next_line(line);
    problem->excerpt = excerpt_of(&problems->arena, line, problem->mark);
  }
  arena_free(&scratch);
}

void problems_print(const Problems *problems, FILE *stream) {
  for (int i = 0; i < problems->list.count; i++) {
    const Problem *problem = &problems->list.items[i];
    fprintf(stream, "%s\n%s", problem->text, problem->excerpt ? problem->excerpt : "");
  }
  int unlisted = problems->errors + problems->warnings - problems->list.count;
  if (unlisted > 0) fprintf(stream, "... and %d more\n", unlisted);
}

void problems_clear(Problems *problems) {
  arena_free(&problems->arena);
  *problems = (Problems){};
}
