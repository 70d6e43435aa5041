// Fills structs from a document by their tables. It goes on after a mistake, so that all are reported at once.
#pragma once

#include "level/document.h"
#include "level/schema.h"

struct Reader {
  Arena *arena; // for whatever the structs point to
  Problems *problems;
  int failures;        // unlike the problems' own count, this includes repeats
  struct Shape *shape; // that is being read, whose numbers may change with time
  int shapes, depth;   // of a world's shapes, so far and right now
};

// Once this many errors are reported, no more are shown, so it would be a waste to guess at them.
constexpr int READER_MOST_GUESSES = 100;

#define READER_ERROR(reader, ...) ((reader)->failures++, problems_error((reader)->problems, __VA_ARGS__))

// Each returns whether it met no error.

// reader.c: maps and lists. Keys that the map leaves out keep their defaults.
bool read_table(Reader *reader, const Table *table, const Node *node, void *target);
bool read_key(Reader *reader, const Key *key, const Node *node, void *target);

// Calls `visit` for each entry of a map, and then for those that it merges in with `<<`, which give way to
// earlier ones. `map` tells one map's entries from another's.
typedef void EntryVisit(void *context, const Node *map, const Node *key, const Node *value);
void read_entries(Reader *reader, const Node *map, EntryVisit *visit, void *context);
// Whether this entry is the one that gives a key its value. `given_in` keeps the map that gave it first, and a
// second entry of that same map is an error.
bool claim_key(Reader *reader, const Node **given_in, const Node *map, Mark mark, const char *name);

// values.c: numbers, words, colours and vectors.
bool read_plain_value(Reader *reader, const Key *key, const Node *node, void *value);

bool read_number(Reader *reader, const Key *key, const Node *node, double *number);

// wave.c: a map in place of one of a shape's numbers.
bool read_wave(Reader *reader, const Key *key, const Node *node, double *number);

// spelling.c
bool same_word(const char *a, const char *b);
// Of a file's name. The ending has its dot.
bool has_ending(const char *path, const char *ending);
// Its index in a list that ends with null, or −1.
int find_word(const char *const *words, const char *text);

// Finds the known name that an unknown one was most likely meant to be.
typedef struct {
  const char *written, *nearest;
  int distance;
} Guess;

void guess_consider(Guess *guess, const char *known);
// `what` is such as "ball key".
bool report_unknown(Reader *reader, Mark mark, const char *what, Guess guess);

// The item of a KEY_NAMED list that has a name. If there is none, it reports that and returns null.
#define FIND_NAMED(reader, list, name, what)                                                                   \
  find_named(reader, (AnyList){(char *)(list).items, (list).count}, (AnyList){}, sizeof *(list).items, name,   \
             what)
// The same, but it looks in a fixed array next.
#define FIND_NAMED_OR_BUILT_IN(reader, list, array, name, what)                                                \
  find_named(reader, (AnyList){(char *)(list).items, (list).count},                                            \
             (AnyList){(char *)(array), COUNT_OF(array)}, sizeof *(array), name, what)
const void *find_named(Reader *reader, AnyList own, AnyList built_in, size_t size, Name name, const char *what);

// Whether a file's `carom` version is one that this program knows. A newer one may mean anything by its other
// keys.
bool read_format(Reader *reader, const Node *root, int newest);
// Reads a whole file that has a version into a struct, whose lists go in the arena.
bool read_stored_file(Arena *arena, const char *path, const Table *table, void *target, Problems *problems);
