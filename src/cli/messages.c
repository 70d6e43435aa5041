#include "cli/messages.h"

#include <stdio.h>
#include <unistd.h>

#include "base/text.h"

[[gnu::format(printf, 1, 0)]] static void say(const char *format, va_list arguments) {
  Arena arena = {};
  fprintf(stderr, "carom: %s\n", text_printable(&arena, arena_format_list(&arena, format, arguments)));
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
  puts(isatty(STDOUT_FILENO) ? text_printable(&arena, path) : path);
  arena_free(&arena);
}
