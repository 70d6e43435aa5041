// How keys are declared. Each stands once in a table, with its type, default, range and help, and with the
// place in a struct that it fills. The loader, the config file's text and the reference all come from these.
#pragma once

#include <stddef.h>

#include "base/color.h"
#include "base/problems.h"
#include "geom/bounds.h"

// No coordinate or length is larger, so that a double still resolves the sweeps' nanometre.
constexpr double FARTHEST = 1e5;

// How far from the origin they go along any one axis.
static inline double farthest_in(Bounds bounds) {
  return vec3_most(vec3_max(vec3_negate(bounds.low), bounds.high));
}

// The shape of every list that a key fills, whatever its items are.
#define LIST(Type)                                                                                             \
  struct {                                                                                                     \
    Type *items;                                                                                               \
    int count;                                                                                                 \
  }

typedef LIST(char) AnyList;
typedef LIST(Vec3) Points;
typedef LIST(Name) Names;

typedef enum {
  KEY_NUMBER,    // double
  KEY_INTEGER,   // int
  KEY_FLAG,      // bool
  KEY_WORD,      // an enum: the index in `words`
  KEY_COLOR,     // Color
  KEY_NAME,      // Name
  KEY_NAMES,     // Names: one, or a list
  KEY_POINT,     // Vec3: [x, y, z], or [x, z] on the floor
  KEY_STANDING,  // the same, but [x, z] leaves y as NAN for the owner to fill in
  KEY_DIRECTION, // a point that is not zero, made a unit vector
  KEY_FACTORS,   // Vec3: three numbers, or one for all
  KEY_TRIPLE,    // Vec3: always three numbers
  KEY_POINTS,    // Points
  KEY_MAP,       // a pointer to what `table` describes, or null
  KEY_LIST,      // a LIST of those
  KEY_NAMED,     // the same, written as a map; each item starts with its Name
  KEY_KIND,      // a LIST of exactly one, written without the list
  KEY_SETTINGS,  // Overrides
} KeyType;

typedef struct Table Table;

// A default of NAN means that something else decides, and the help says what.
typedef struct {
  const char *name;
  size_t offset;
  const char *help;
  double initial[3];
  double low, high; // both 0 for ±FARTHEST
  KeyType type;
  bool above_low; // `low` itself is out of range
  bool required;
  bool personal; // a setting that is the player's own, which a level cannot set
  const char *const *words;
  const char *words_summary; // in place of a long list of them
  const Table *table;
} Key;

typedef struct Reader Reader;

struct Table {
  const char *name, *help;
  const Key *keys;   // ends with a nameless one
  const Table *also; // more keys for the same struct
  size_t size;
  // With kinds, an item is a one-key map that names one of them, and its struct starts with that kind's index.
  const Table *kinds; // ends with a nameless one
  bool nests;         // its items hold more of themselves, as only shapes do
  bool bare;          // a named item is written as the value of its only key
  int most;           // in one list, or 0 for no limit of its own
  // Checks what no single key can, once all the keys have been read without error.
  void (*finish)(Reader *reader, void *target, Mark mark);
};

#define KEY(Struct, key, key_type, ...)                                                                        \
  {.name = #key, .type = key_type, .offset = offsetof(Struct, key), .help = __VA_ARGS__}
#define KEY_AS(Struct, key, member, key_type, ...)                                                             \
  {.name = key, .type = key_type, .offset = offsetof(Struct, member), .help = __VA_ARGS__}
#define KEYS(...)                                                                                              \
  (const Key[]) {                                                                                              \
    __VA_ARGS__, {}                                                                                            \
  }
#define WORDS(...)                                                                                             \
  .words = (const char *const[]) { __VA_ARGS__, nullptr }
#define BETWEEN(from, to) .low = (from), .high = (to)
#define POSITIVE .above_low = true, .high = FARTHEST
#define NOT_NEGATIVE .high = FARTHEST

static inline bool key_is_ranged(const Key *key) { return key->low != 0 || key->high != 0; }
static inline bool key_is_vector(const Key *key) { return key->type >= KEY_POINT && key->type <= KEY_TRIPLE; }

// null if it has none of that name.
const Key *table_key(const Table *table, const char *name);
// One of the names that a colour may have, or null after the last.
const char *color_name(int index);
// Of a flag or a word, the value that comes after this one, going round.
const char *key_next_word(const Key *key, const char *word);
void table_set_defaults(const Table *table, void *target);

// The size of a value that holds no pointer, as every setting is.
size_t key_value_size(const Key *key);

// It reads back as the very same number.
const char *number_text(Arena *arena, double number);

// As they would be written in a file, or in a message. A key with no default of its own gives "".
const char *key_value_text(Arena *arena, const Key *key, const void *target);
const char *key_default_text(Arena *arena, const Key *key);
const char *key_range_text(Arena *arena, const Key *key);
