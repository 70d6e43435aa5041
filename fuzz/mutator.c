// Random bytes seldom leave a valid file, so most changes here are to whole numbers and lines instead.
#include <ctype.h>

#include "base/hash.h"
#include "base/maths.h"
#include "target.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names them
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
// NOLINTEND(readability-identifier-naming)

typedef struct {
  size_t start, end;
} Stretch;

static bool is_in_number(int byte) { return isdigit(byte) || byte == '.' || byte == '-'; }
static bool is_in_line(int byte) { return byte != '\n'; }

static Stretch stretch_around(const uint8_t *bytes, size_t size, size_t at, bool (*belongs)(int)) {
  Stretch stretch = {at, at};
  while (stretch.start > 0 && belongs(bytes[stretch.start - 1])) stretch.start--;
  while (stretch.end < size && belongs(bytes[stretch.end])) stretch.end++;
  return stretch;
}

static size_t replace(uint8_t *bytes, size_t size, size_t room, Stretch old, FileContents with) {
  const size_t new_size = size - (old.end - old.start) + with.size;
  if (new_size > room) return size;
  memmove(bytes + old.start + with.size, bytes + old.end, size - old.end);
  memcpy(bytes + old.start, with.bytes, with.size);
  return new_size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
  static const char *const EXTREMES[] = {"0",  "0",   "1",   "-1",  "2",   "0.001", "1e-9", "1e-300",
                                         "90", "180", "360", "999", "1e4", "1e5",   "-1e5", "1e9"};
  Random random = {.seed = seed};
  const double dice = random_between(&random, 0, 1);
  if (!size || dice < 0.3) return LLVMFuzzerMutate(bytes, size, room);
  size_t at = (size_t)random_between(&random, 0, (double)size);
  if (dice < 0.8) {
    while (at + 1 < size && !isdigit(bytes[at])) at++;
    const char *extreme = EXTREMES[(int)random_between(&random, 0, COUNT_OF(EXTREMES))];
    return replace(bytes, size, room, stretch_around(bytes, size, at, is_in_number),
                   (FileContents){extreme, strlen(extreme)});
  }
  char line[256];
  const Stretch other =
      stretch_around(bytes, size, (size_t)random_between(&random, 0, (double)size), is_in_line);
  const size_t length = dice < 0.87 ? 0 : (size_t)int_min((int)(other.end - other.start), sizeof line);
  memcpy(line, bytes + other.start, length);
  return replace(bytes, size, room, stretch_around(bytes, size, at, is_in_line), (FileContents){line, length});
}
