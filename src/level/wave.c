// Numbers that change with time: `{swing: [1, 2], seconds: 4, phase: 90}` or `{spin: 30, from: 0}`.
#include "field/shape.h"
#include "level/reader.h"

typedef enum { SWING, SECONDS, PHASE, SPIN, FROM, WAVE_KEY_COUNT } WaveKey;

static const Key WAVE_KEYS[WAVE_KEY_COUNT] = {
    [SWING] = {.name = "swing"},
    [SECONDS] = {"seconds", .offset = offsetof(Wave, seconds), BETWEEN(0.1, FARTHEST)},
    [PHASE] = {"phase", .offset = offsetof(Wave, phase)},
    [SPIN] = {"spin", .offset = offsetof(Wave, spin), BETWEEN(-3600, 3600)},
    [FROM] = {"from", .offset = offsetof(Wave, from)}};

typedef struct {
  Reader *reader;
  const Key *key; // whose number changes, and whose range a swing keeps to
  Wave wave;
  const Node *given_in[WAVE_KEY_COUNT];
} Reading;

static void read_swing(Reading *reading, const Node *ends) {
  if (ends->kind != NODE_LIST || ends->count != 2)
    READER_ERROR(reading->reader, ends->mark, "`swing` needs its two ends, such as [1, 2]");
  else if (read_number(reading->reader, reading->key, ends->children[0], &reading->wave.from))
    read_number(reading->reader, reading->key, ends->children[1], &reading->wave.to);
}

static void read_entry(void *context, const Node *map, const Node *name, const Node *value) {
  Reading *reading = context;
  Reader *reader = reading->reader;
  Guess guess = {.written = name->text};
  WaveKey index = 0;
  for (; index < WAVE_KEY_COUNT && !same_word(WAVE_KEYS[index].name, name->text); index++)
    guess_consider(&guess, WAVE_KEYS[index].name);
  if (index == WAVE_KEY_COUNT) {
    report_unknown(reader, name->mark, "key of a changing number", guess);
    return;
  }
  const Key *key = &WAVE_KEYS[index];
  if (!claim_key(reader, &reading->given_in[index], map, name->mark, key->name)) return;
  if (index == SWING) read_swing(reading, value);
  else read_number(reader, key, value, (double *)((char *)&reading->wave + key->offset));
}

bool read_wave(Reader *reader, const Key *key, const Node *node, double *number) {
  Reading reading = {reader, key,
                     .wave = {.offset = (size_t)((char *)number - (char *)reader->shape), .seconds = 4}};
  int failures = reader->failures;
  read_entries(reader, node, read_entry, &reading);
  if (reader->failures > failures) return false;
  const Node *const *given = reading.given_in;
  const bool swings = given[SWING] && !given[SPIN] && !given[FROM],
             spins = given[SPIN] && !given[SWING] && !given[SECONDS] && !given[PHASE];
  if (!swings && !spins)
    return READER_ERROR(
        reader, node->mark,
        "a changing number is either {swing: [a, b], seconds: s, phase: degrees} or {spin: rate, from: a}");
  if (spins && key_is_ranged(key))
    return READER_ERROR(reader, node->mark, "`%s` has limits, so it can `swing` but cannot `spin`", key->name);
  if (spins) reading.wave.to = reading.wave.from;
  *number = reading.wave.from;
  ARRAY_PUSH(reader->arena, &reader->shape->waves, reading.wave);
  return true;
}
