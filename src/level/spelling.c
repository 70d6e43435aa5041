// Matching the words that people type, and guessing what they meant.
#include <string.h>

#include "level/reader.h"

constexpr int LONGEST_COMPARED = 40;

static int folded(char c) { return c == '-' ? '_' : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

// Letter case does not matter, nor does a hyphen for an underscore.
bool same_word(const char *a, const char *b) {
  for (; *a && folded(*a) == folded(*b); a++) b++;
  return *a == *b;
}

bool has_ending(const char *path, const char *ending) {
  const char *dot = strrchr(path, '.');
  return dot && same_word(dot, ending);
}

// The fewest letters to add, drop, change or swap.
static int edit_distance(const char *a, const char *b) {
  int rows = (int)strnlen(a, LONGEST_COMPARED), columns = (int)strnlen(b, LONGEST_COMPARED);
  int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {};
  for (int i = 0; i <= rows; i++)
    for (int j = 0; j <= columns; j++) {
      int best = i + j;
      if (i && j)
        best = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                       cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1])));
      if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) && folded(a[i - 2]) == folded(b[j - 1]))
        best = int_min(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = best;
    }
  return cost[rows][columns];
}

void guess_consider(Guess *guess, const char *known) {
  int distance = edit_distance(guess->written, known);
  if (!guess->nearest || distance < guess->distance) *guess = (Guess){guess->written, known, distance};
}

bool report_unknown(Reader *reader, Mark mark, const char *what, Guess guess) {
  const char *written = guess.written;
  if (strchr(written, ':'))
    return READER_ERROR(reader, mark, "`%.60s` is read as one word; put a space after the colon", written);
  if (*written && strspn(written, "0123456789") == strlen(written))
    return READER_ERROR(reader, mark, "unknown %s `%.60s`; a number needs a decimal point, not a comma", what,
                        written);
  if (!guess.nearest) return READER_ERROR(reader, mark, "unknown %s `%.60s`; none is defined", what, written);
  return READER_ERROR(reader, mark, "unknown %s `%.60s`; %s `%s`%s", what, written,
                      guess.distance <= 2 ? "did you mean" : "the nearest is", guess.nearest,
                      guess.distance <= 2 ? "?" : "");
}

int find_word(const char *const *words, const char *text) {
  for (int i = 0; words[i]; i++)
    if (same_word(words[i], text)) return i;
  return -1;
}

// Each item starts with its Name.
static const Name *item_of(AnyList own, AnyList built_in, size_t size, int index) {
  return (const Name *)(index < own.count ? own.items + size * (size_t)index
                                          : built_in.items + size * (size_t)(index - own.count));
}

const void *find_named(Reader *reader, AnyList own, AnyList built_in, size_t size, Name name,
                       const char *what) {
  const int count = own.count + built_in.count;
  for (int i = 0; i < count; i++)
    if (same_word(item_of(own, built_in, size, i)->text, name.text)) return item_of(own, built_in, size, i);
  Guess guess = {.written = name.text};
  for (int i = 0; i < count && reader->failures < READER_MOST_GUESSES; i++)
    guess_consider(&guess, item_of(own, built_in, size, i)->text);
  report_unknown(reader, name.mark, what, guess);
  return nullptr;
}
