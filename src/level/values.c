// Reads the values that hold no keys of their own.
#include <stdlib.h>
#include <string.h>

#include "field/shape.h"
#include "level/reader.h"

static const struct {
  const char *name;
  Color color;
} NAMED_COLORS[] = {
    {"black", 0x000000},   {"white", 0xffffff},   {"gray", 0x808080},    {"grey", 0x808080},
    {"silver", 0xc0c0c0},  {"red", 0xff0000},     {"maroon", 0x800000},  {"orange", 0xffa500},
    {"yellow", 0xffff00},  {"olive", 0x808000},   {"lime", 0x00ff00},    {"green", 0x008000},
    {"teal", 0x008080},    {"cyan", 0x00ffff},    {"aqua", 0x00ffff},    {"blue", 0x0000ff},
    {"navy", 0x000080},    {"purple", 0x800080},  {"magenta", 0xff00ff}, {"fuchsia", 0xff00ff},
    {"pink", 0xffc0cb},    {"brown", 0xa52a2a},   {"gold", 0xffd700},    {"coral", 0xff7f50},
    {"salmon", 0xfa8072},  {"crimson", 0xdc143c}, {"violet", 0xee82ee},  {"indigo", 0x4b0082},
    {"ivory", 0xfffff0},   {"beige", 0xf5f5dc},   {"tan", 0xd2b48c},     {"turquoise", 0x40e0d0},
    {"skyblue", 0x87ceeb}, {"tomato", 0xff6347},
};

const char *color_name(int index) {
  return index < COUNT_OF(NAMED_COLORS) ? NAMED_COLORS[index].name : nullptr;
}

static const char *const FLAG_WORDS[] = {"false", "true", "no", "yes", "off", "on", nullptr};

const char *key_next_word(const Key *key, const char *word) {
  if (key->type == KEY_FLAG) return FLAG_WORDS[find_word(FLAG_WORDS, word) % 2 != 1];
  const char *next = key->words[find_word(key->words, word) + 1];
  return next ? next : key->words[0];
}

static bool expect_text(Reader *reader, const Key *key, const Node *node, const char *wanted) {
  if (node->kind == NODE_TEXT) return true;
  return READER_ERROR(reader, node->mark, "`%s` needs %s here, not %s", key->name, wanted,
                      node->kind == NODE_MAP    ? "a map"
                      : node->kind == NODE_LIST ? "a list"
                                                : "nothing");
}

// YAML lets a number have underscores, as in 10_000, and people paste the minus sign of print.
static const char *plainly_spelt(Arena *arena, const char *text) {
  if (strncmp(text, "−", strlen("−")) == 0) text = arena_format(arena, "-%s", text + strlen("−"));
  if (!strchr(text, '_') || *text == '_') return text;
  char *plain = arena_take(arena, strlen(text), 1), *end = plain;
  for (; *text; text++)
    if (*text != '_') *end++ = *text;
  return plain;
}

bool read_number(Reader *reader, const Key *key, const Node *node, double *number) {
  if (!expect_text(reader, key, node, "a number")) return false;
  const char *text = plainly_spelt(reader->arena, node->text);
  char *end;
  double value = strtod(text, &end);
  if (end == text || end[strspn(end, " ")] || !isfinite(value))
    return READER_ERROR(reader, node->mark, "`%s` needs a finite number, not `%.60s`%s", key->name, node->text,
                        *end == ','          ? "; write a decimal point, not a comma"
                        : end > text && *end ? "; write the number alone, in metres, seconds or degrees"
                                             : "");
  if (key_is_ranged(key) ? value < key->low || value > key->high || (key->above_low && value == key->low)
                         : fabs(value) > FARTHEST)
    return READER_ERROR(reader, node->mark, "`%s` must be %s, not %.60s", key->name,
                        key_range_text(reader->arena, key), node->text);
  *number = value + 0.0; // −0 becomes 0, so that both spellings give one hash
  return true;
}

static bool read_real(Reader *reader, const Key *key, const Node *node, double *number) {
  return (reader->shape && node->kind == NODE_MAP ? read_wave : read_number)(reader, key, node, number);
}

static bool read_integer(Reader *reader, const Key *key, const Node *node, int *integer) {
  double number = 0;
  if (!read_number(reader, key, node, &number)) return false;
  *integer = (int)number;
  return *integer == number ||
         READER_ERROR(reader, node->mark, "`%s` must be a whole number, not %.60s", key->name, node->text);
}

static bool read_flag(Reader *reader, const Key *key, const Node *node, bool *flag) {
  if (!expect_text(reader, key, node, "true or false")) return false;
  int word = find_word(FLAG_WORDS, node->text);
  *flag = word % 2 == 1;
  return word >= 0 ||
         READER_ERROR(reader, node->mark, "`%s` must be true or false, not `%.60s`", key->name, node->text);
}

static bool read_word(Reader *reader, const Key *key, const Node *node, int *index) {
  if (!expect_text(reader, key, node, "a word")) return false;
  int word = find_word(key->words, node->text);
  if (word < 0)
    return READER_ERROR(reader, node->mark, "`%s` must be %s, not `%.60s`", key->name,
                        key_range_text(reader->arena, key), node->text);
  *index = word;
  return true;
}

static bool read_color(Reader *reader, const Key *key, const Node *node, Color *color) {
  if (!expect_text(reader, key, node, "a colour")) return false;
  const char *text = node->text;
  if (text[0] == '#') {
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    if (text[1 + digits] || (digits != 6 && digits != 3))
      return READER_ERROR(reader, node->mark, "`%s` must be '#rrggbb' or a name, not `%.60s`", key->name, text);
    Color hex = (Color)strtoul(text + 1, nullptr, 16);
    *color = digits == 6 ? hex : ((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11;
    return true;
  }
  Guess guess = {.written = text};
  for (int i = 0; i < COUNT_OF(NAMED_COLORS); i++) {
    *color = NAMED_COLORS[i].color;
    if (same_word(NAMED_COLORS[i].name, text)) return true;
  }
  for (int i = 0; i < COUNT_OF(NAMED_COLORS); i++) guess_consider(&guess, NAMED_COLORS[i].name);
  return READER_ERROR(reader, node->mark, "`%s` must be '#rrggbb' or a name such as `%s`, not `%.60s`",
                      key->name, guess.nearest, text);
}

static bool read_name(Reader *reader, const Key *key, const Node *node, Name *name) {
  if (!expect_text(reader, key, node, "text")) return false;
  *name = (Name){arena_format(reader->arena, "%s", node->text), node->mark};
  return true;
}

static bool read_names(Reader *reader, const Key *key, const Node *node, Names *names) {
  bool is_list = node->kind == NODE_LIST, fine = true;
  names->count = is_list ? node->count : 1;
  names->items = ARENA_NEW(reader->arena, Name, names->count);
  for (int i = 0; i < names->count; i++)
    fine &= read_name(reader, key, is_list ? node->children[i] : node, &names->items[i]);
  return fine;
}

static bool read_vector(Reader *reader, const Key *key, const Node *node, Vec3 *vector) {
  bool is_triple = key->type == KEY_TRIPLE || key->type == KEY_FACTORS,
       on_floor = node->count == 2 && !is_triple, fine = true;
  if (key->type == KEY_FACTORS && node->kind != NODE_LIST)
    return read_real(reader, key, node, &vector->x) && read_real(reader, key, node, &vector->y) &&
           read_real(reader, key, node, &vector->z);
  if (node->kind != NODE_LIST || (node->count != 3 && !on_floor))
    return READER_ERROR(
        reader, node->mark, "`%s` needs [x, y, z]%s here%s", key->name, is_triple ? "" : " or [x, z]",
        node->kind == NODE_LIST && node->count > 3 ? "; numbers take a decimal point, not a comma" : "");
  *vector = vec3(0, key->type == KEY_STANDING ? NAN : 0, 0);
  for (int i = 0; i < node->count; i++)
    fine &= read_real(reader, key, node->children[i], &vector->axis[on_floor ? 2 * i : i]);
  if (!fine || key->type != KEY_DIRECTION || (reader->shape && reader->shape->waves.count)) return fine;
  *vector = vec3_unit_or(*vector, VEC3_ZERO);
  return !vec3_is_zero(*vector) ||
         READER_ERROR(reader, node->mark, "`%s` is a direction, so it cannot be zero", key->name);
}

static bool read_points(Reader *reader, const Key *key, const Node *node, Points *points) {
  if (node->kind != NODE_LIST)
    return READER_ERROR(reader, node->mark, "`%s` needs a list of points, such as [[0, 0], [4, 1]]", key->name);
  bool fine = true;
  *points = (Points){ARENA_NEW(reader->arena, Vec3, node->count), node->count};
  for (int i = 0; i < node->count; i++) fine &= read_vector(reader, key, node->children[i], &points->items[i]);
  return fine;
}

bool read_plain_value(Reader *reader, const Key *key, const Node *node, void *value) {
  switch (key->type) {
  case KEY_NUMBER: return read_real(reader, key, node, value);
  case KEY_INTEGER: return read_integer(reader, key, node, value);
  case KEY_FLAG: return read_flag(reader, key, node, value);
  case KEY_WORD: return read_word(reader, key, node, value);
  case KEY_COLOR: return read_color(reader, key, node, value);
  case KEY_NAME: return read_name(reader, key, node, value);
  case KEY_NAMES: return read_names(reader, key, node, value);
  case KEY_POINTS: return read_points(reader, key, node, value);
  default: return read_vector(reader, key, node, value);
  }
}
