#include "cli/messages.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

// UTF-8 sorts as its characters do, so a range of them is a range of strings.
static const struct {
  const char *first, *last;
} UNPRINTABLE[] = {
    {"\x01", "\x1f"},                 // controls
    {"\x7f", "\xc2\x9f"},             // more controls
    {"\xe2\x80\xa8", "\xe2\x80\xae"}, // U+2028 to U+202E: line breaks, and changes of direction
    {"\xe2\x81\xa6", "\xe2\x81\xa9"}, // U+2066 to U+2069: more of those changes
    {"\xef\xbf\xbe", "\xef\xbf\xbf"}, // U+FFFE and U+FFFF, which YAML refuses
    {"\xf4\x90", "\xff"},             // past the end of Unicode
};

static bool is_printable(const char *character, size_t size) {
  for (int i = 0; i < COUNT_OF(UNPRINTABLE); i++)
    if (strncmp(character, UNPRINTABLE[i].first, size) >= 0 &&
        strncmp(character, UNPRINTABLE[i].last, size) <= 0)
      return false;
  return true;
}

const char *printable(Arena *arena, const char *text) {
  Scroll shown = {};
  for (text = text_mended(arena, text); *text; text = text_skip(text, 1)) {
    const size_t size = (size_t)(text_skip(text, 1) - text);
    scroll_add(arena, &shown, "%.*s", (int)size, is_printable(text, size) ? text : "?");
  }
  return scroll_text(&shown);
}

[[gnu::format(printf, 1, 0)]] static void say(const char *format, va_list arguments) {
  Arena arena = {};
  fprintf(stderr, "carom: %s\n", printable(&arena, arena_format_list(&arena, format, arguments)));
  arena_free(&arena);
}

bool complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(format, arguments);
  va_end(arguments);
  return false;
}

Status usage_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(format, arguments);
  va_end(arguments);
  fputs("Try `carom --help`.\n", stderr);
  return STATUS_USAGE;
}

void print_path(const char *path) {
  Arena arena = {};
  puts(isatty(STDOUT_FILENO) ? printable(&arena, path) : path);
  arena_free(&arena);
}
