// What each of libFuzzer's targets shares.
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/problems.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// For the readers that take only a path. Whatever they do to the file stays within $FUZZ_FOLDER.
static inline const char *as_file(Arena *arena, const uint8_t *bytes, size_t size) {
  const char *folder = getenv("FUZZ_FOLDER"),
             *path = folder ? arena_format(arena, "%s/input", folder) : nullptr;
  FILE *file = path ? fopen(path, "w") : nullptr;
  if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) abort();
  return path;
}

// With a zero after them, as file_read leaves.
static inline FileContents as_contents(Arena *arena, const uint8_t *bytes, size_t size) {
  return (FileContents){memcpy(arena_take(arena, size + 1, 1), bytes, size), size};
}

// A reader must either succeed or say why not, in words that cannot steer a terminal.
static inline void check_outcome(bool is_read, Problems *problems) {
  if (is_read == (problems->errors > 0)) abort();
  for (int i = 0; i < problems->list.count; i++)
    for (const char *at = problems->list.items[i].text; *at; at++)
      if ((unsigned char)*at < ' ') abort();
  problems_clear(problems);
}
