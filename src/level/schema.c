#include "level/schema.h"

#include <stdlib.h>

#include "level/reader.h"

const Key *table_key(const Table *table, const char *name) {
  for (; table; table = table->also)
    for (const Key *key = table->keys; key && key->name; key++)
      if (same_word(key->name, name)) return key;
  return nullptr;
}

static void write_default(const Key *key, void *value) {
  const double *initial = key->initial;
  if (key->type == KEY_NUMBER) *(double *)value = initial[0];
  if (key->type == KEY_INTEGER || key->type == KEY_WORD) *(int *)value = (int)initial[0];
  if (key->type == KEY_FLAG) *(bool *)value = initial[0] != 0;
  if (key->type == KEY_COLOR) *(Color *)value = isnan(initial[0]) ? COLOR_UNSET : (Color)initial[0];
  if (key_is_vector(key)) *(Vec3 *)value = vec3(initial[0], initial[1], initial[2]);
  if (key->type == KEY_DIRECTION) *(Vec3 *)value = vec3_unit_or(*(Vec3 *)value, VEC3_UP);
}

void table_set_defaults(const Table *table, void *target) {
  for (; table; table = table->also)
    for (const Key *key = table->keys; key && key->name; key++)
      write_default(key, (char *)target + key->offset);
}

size_t key_value_size(const Key *key) {
  if (key_is_vector(key)) return sizeof(Vec3);
  return key->type == KEY_NUMBER ? sizeof(double) : key->type == KEY_FLAG ? sizeof(bool) : sizeof(int);
}

const char *number_text(Arena *arena, double number) {
  const char *brief = arena_format(arena, "%.15g", number);
  return strtod(brief, nullptr) == number ? brief : arena_format(arena, "%.17g", number);
}

static const char *value_text(Arena *arena, const Key *key, const void *value) {
  const double *numbers = value;
  if (key_is_vector(key))
    return arena_format(arena, "[%s, %s, %s]", number_text(arena, numbers[0]), number_text(arena, numbers[1]),
                        number_text(arena, numbers[2]));
  switch (key->type) {
  case KEY_NUMBER: return number_text(arena, numbers[0]);
  case KEY_INTEGER: return arena_format(arena, "%d", *(const int *)value);
  case KEY_FLAG: return *(const bool *)value ? "true" : "false";
  case KEY_WORD: return key->words[*(const int *)value];
  case KEY_COLOR: return arena_format(arena, "'#%06x'", *(const Color *)value);
  default: return "";
  }
}

const char *key_value_text(Arena *arena, const Key *key, const void *target) {
  return value_text(arena, key, (const char *)target + key->offset);
}

const char *key_default_text(Arena *arena, const Key *key) {
  if (key->required || isnan(key->initial[0])) return "";
  if (key_is_vector(key)) return value_text(arena, key, key->initial);
  void *value = ARENA_NEW(arena, Vec3, 1);
  write_default(key, value);
  return value_text(arena, key, value);
}

const char *key_range_text(Arena *arena, const Key *key) {
  if (key->words_summary) return key->words_summary;
  if (key->type == KEY_WORD) {
    const char *text = key->words[0];
    for (int i = 1; key->words[i]; i++)
      text = arena_format(arena, "%s%s%s", text, key->words[i + 1] ? ", " : " or ", key->words[i]);
    return text;
  }
  if (!key_is_ranged(key)) return arena_format(arena, "from %g to %g", -FARTHEST, FARTHEST);
  return arena_format(arena, key->above_low ? "above %g and at most %g" : "from %g to %g", key->low, key->high);
}
