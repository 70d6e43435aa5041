#include "cli/messages.h"

#include <stdio.h>
#include <uchar.h>
#include <unistd.h>

#include "base/text.h"

static const struct {
  char32_t first, last;
} UNPRINTABLE[] = {
    {0x00, 0x1f},           // controls
    {0x7f, 0x9f},           // more controls
    {0x2028, 0x202e},       // line breaks, and changes in the direction of writing
    {0x2066, 0x2069},       // more of those changes
    {0xfffe, 0xffff},       // which YAML refuses
    {0x110000, UINT32_MAX}, // past the end of Unicode
};

// Of one character in UTF-8. Its first byte counts its bytes in ones, and each of the rest holds six bits.
static char32_t code_point(const char *character, size_t size) {
  char32_t code = (unsigned char)character[0] & (0xffU >> size);
  for (size_t i = 1; i < size; i++) code = code << 6 | (character[i] & 0x3f);
  return code;
}

static bool is_printable(char32_t code) {
  for (int i = 0; i < COUNT_OF(UNPRINTABLE); i++)
    if (code >= UNPRINTABLE[i].first && code <= UNPRINTABLE[i].last) return false;
  return true;
}

const char *printable(Arena *arena, const char *text) {
  Scroll shown = {};
  for (text = text_mended(arena, text); *text; text = text_skip(text, 1)) {
    const size_t size = (size_t)(text_skip(text, 1) - text);
    scroll_add(arena, &shown, "%.*s", (int)size, is_printable(code_point(text, size)) ? text : "?");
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
