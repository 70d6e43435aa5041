// Numbers that change with time: `{swing: [1, 2], seconds: 4, phase: 90}` or `{spin: 30, from: 0}`.
#include "field/shape.h"
#include "level/reader.h"

typedef struct {
  Reader *reader;
  const Key *key;
  Wave wave;
  unsigned given;
} Reading;

enum { SWING, SECONDS, PHASE, SPIN, FROM };

static const Key KEYS_OF_WAVE[] = {{.name = "swing"},
                                   {.name = "seconds", BETWEEN(0.1, FARTHEST)},
                                   {.name = "phase"},
                                   {.name = "spin", BETWEEN(-3600, 3600)},
                                   {.name = "from"}};

static void read_entry(void *context, const Node *, const Node *name, const Node *value) {
  Reading *reading = context;
  Reader *reader = reading->reader;
  Wave *wave = &reading->wave;
  double *const targets[] = {&wave->from, &wave->seconds, &wave->phase, &wave->spin, &wave->from};
  Guess guess = {.written = name->text};
  int index = 0;
  for (; index < COUNT_OF(KEYS_OF_WAVE) && !same_word(KEYS_OF_WAVE[index].name, name->text); index++)
    guess_consider(&guess, KEYS_OF_WAVE[index].name);
  if (index == COUNT_OF(KEYS_OF_WAVE)) report_unknown(reader, name->mark, "key of a changing number", guess);
  else if (reading->given >> index & 1)
    READER_ERROR(reader, name->mark, "`%s` is given twice", KEYS_OF_WAVE[index].name);
  else if (index != SWING) read_number(reader, &KEYS_OF_WAVE[index], value, targets[index]);
  else if (value->kind != NODE_LIST || value->count != 2)
    READER_ERROR(reader, value->mark, "`swing` needs its two ends, such as [1, 2]");
  else if (read_number(reader, reading->key, value->children[0], &wave->from))
    read_number(reader, reading->key, value->children[1], &wave->to);
  reading->given |= 1U << index;
}

bool read_wave(Reader *reader, const Key *key, const Node *node, double *number) {
  const unsigned swinging = 1 << SWING | 1 << SECONDS | 1 << PHASE, spinning = 1 << SPIN | 1 << FROM;
  Reading reading = {
      reader, key, {.offset = (size_t)((char *)number - (char *)reader->shape), .seconds = 4}, 0};
  int failures = reader->failures;
  read_entries(reader, node, read_entry, &reading);
  bool swings = reading.given >> SWING & 1, spins = reading.given >> SPIN & 1;
  if (reader->failures > failures) return false;
  if (swings == spins || reading.given & (swings ? spinning : swinging))
    return READER_ERROR(
        reader, node->mark,
        "a changing number is either {swing: [a, b], seconds: s, phase: degrees} or {spin: rate, from: a}");
  if (spins && key->high != 0)
    return READER_ERROR(reader, node->mark, "`%s` has limits, so it can `swing` but cannot `spin`", key->name);
  if (spins) reading.wave.to = reading.wave.from;
  *number = reading.wave.from;
  ARRAY_PUSH(reader->arena, &reader->shape->waves, reading.wave);
  return true;
}
