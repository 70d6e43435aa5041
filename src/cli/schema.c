// JSON Schema (draft 7), from the same tables that the loader reads. It asks for each key's usual spelling.
#include <ctype.h>

#include "base/text.h"
#include "cli/options.h"
#include "level/level.h"

typedef struct {
  Arena *arena;
  ARRAY(const Table *) tables; // each is one definition, by its index
  bool in_shape;               // whose numbers may change with time
} Writer;

#define WAVE                                                                                                   \
  "{\"type\": \"object\", \"additionalProperties\": false, \"properties\": {\"swing\": {\"type\": \"array\", " \
  "\"items\": {\"type\": \"number\"}, \"minItems\": 2, \"maxItems\": 2}, \"seconds\": {\"type\": "             \
  "\"number\"}, "                                                                                              \
  "\"phase\": {\"type\": \"number\"}, \"spin\": {\"type\": \"number\"}, \"from\": {\"type\": \"number\"}}}"

// These give a schema's members, without its braces.

static const char *reference(Writer *writer, const Table *table) {
  int index = 0;
  while (index < writer->tables.count && writer->tables.items[index] != table) index++;
  if (index == writer->tables.count) ARRAY_PUSH(writer->arena, &writer->tables, table);
  return arena_format(writer->arena, "\"allOf\": [{\"$ref\": \"#/definitions/t%d\"}]", index);
}

static const char *number(const Writer *writer, const Key *key) {
  const bool is_whole = key->type == KEY_INTEGER, is_ranged = key_is_ranged(key);
  const char *plain =
      arena_format(writer->arena, "\"type\": \"%s\", \"%s\": %g, \"maximum\": %g",
                   is_whole ? "integer" : "number", key->above_low ? "exclusiveMinimum" : "minimum",
                   is_ranged ? key->low : -FARTHEST, is_ranged ? key->high : FARTHEST);
  return writer->in_shape && !is_whole
             ? arena_format(writer->arena, "\"anyOf\": [{%s}, {\"$ref\": \"#/definitions/wave\"}]", plain)
             : plain;
}

static const char *vector(const Writer *writer, const Key *key) {
  return arena_format(writer->arena, "\"type\": \"array\", \"items\": {%s}, \"minItems\": %d, \"maxItems\": 3",
                      number(writer, key), key->type == KEY_TRIPLE || key->type == KEY_FACTORS ? 3 : 2);
}

static const char *words(Arena *arena, const Key *key) {
  Scroll list = {};
  for (int i = 0; key->words ? key->words[i] : color_name(i); i++) {
    char *word = arena_format(arena, "%s", key->words ? key->words[i] : color_name(i));
    scroll_add(arena, &list, "%s\"%s\"", i ? ", " : "", word);
    if (same_word(word, "true") || same_word(word, "false")) scroll_add(arena, &list, ", %s", word);
    if (isdigit(*word)) scroll_add(arena, &list, ", %s", word);
    if (isupper(*word)) scroll_add(arena, &list, ", \"%c%s\"", tolower(*word), word + 1);
    if (same_word(word, "off")) scroll_add(arena, &list, ", false");
  }
  return arena_format(arena, "\"enum\": [%s]", scroll_text(&list));
}

static const char *value(Writer *writer, const Key *key) {
  Arena *arena = writer->arena;
  switch (key->type) {
  case KEY_NUMBER:
  case KEY_INTEGER: return number(writer, key);
  case KEY_FLAG: return "\"type\": \"boolean\"";
  case KEY_WORD: return words(arena, key);
  case KEY_COLOR:
    return arena_format(arena,
                        "\"anyOf\": [{\"type\": \"string\", \"pattern\": \"^#([0-9a-fA-F]{3}){1,2}$\"}, {%s}]",
                        words(arena, key));
  case KEY_NAME: return "\"type\": [\"string\", \"number\"]";
  case KEY_NAMES:
    return "\"type\": [\"string\", \"number\", \"array\"], \"items\": {\"type\": [\"string\", \"number\"]}";
  case KEY_FACTORS:
    return arena_format(arena, "\"anyOf\": [{%s}, {%s}]", number(writer, key), vector(writer, key));
  case KEY_POINTS: return arena_format(arena, "\"type\": \"array\", \"items\": {%s}", vector(writer, key));
  case KEY_MAP:
  case KEY_KIND: return reference(writer, key->table);
  case KEY_LIST:
    return arena_format(arena, "\"type\": \"array\", \"items\": {%s}", reference(writer, key->table));
  case KEY_NAMED:
    return arena_format(arena, "\"type\": \"object\", \"additionalProperties\": {%s}",
                        reference(writer, key->table));
  case KEY_SETTINGS: return reference(writer, &SETTINGS_TABLE);
  default: return vector(writer, key);
  }
}

static const char *property(Writer *writer, const char *name, const Key *key) {
  const char *usual = key_default_text(writer->arena, key);
  return arena_format(
      writer->arena, "\n  \"%s\": {\"description\": %s, %s},", name,
      text_quoted(writer->arena,
                  *usual ? arena_format(writer->arena, "%s. Default: %s", key->help, usual) : key->help),
      value(writer, key));
}

static const char *map_of(Arena *arena, const Scroll *properties) {
  return arena_format(
      arena, "\"type\": \"object\", \"additionalProperties\": false, \"properties\": {%s\n  \"<<\": {}}",
      scroll_text(properties));
}

static const char *keys_of(Writer *writer, const Table *table) {
  Scroll properties = {}, required = {};
  for (const Table *part = table; part; part = part->also)
    for (const Key *key = part->keys; key && key->name; key++) {
      scroll_add(writer->arena, &properties, "%s", property(writer, key->name, key));
      if (key->required)
        scroll_add(writer->arena, &required, "%s\"%s\"", required.count ? ", " : "", key->name);
    }
  // An editor may leave a merge as it is, and what is required may then be in there.
  return arena_format(
      writer->arena,
      "\"description\": %s, %s, \"if\": {\"required\": [\"<<\"]}, \"else\": {\"required\": [%s]}",
      text_quoted(writer->arena, table->help ? table->help : table->name), map_of(writer->arena, &properties),
      scroll_text(&required));
}

// Each may be dotted, or stand within its group.
static const char *settings_schema(Writer *writer, bool in_level) {
  Scroll properties = {}, group = {};
  if (!in_level) scroll_add(writer->arena, &properties, "\"carom\": {\"const\": %d},", CONFIG_FORMAT);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    const size_t length = strcspn(key->name, ".");
    if (in_level && key->personal) continue;
    scroll_add(writer->arena, &properties, "%s", property(writer, key->name, key));
    scroll_add(writer->arena, &group, "%s", property(writer, key->name + length + 1, key));
    if (key[1].name && strncmp(key[1].name, key->name, length + 1) == 0) continue;
    scroll_add(writer->arena, &properties, "\n  \"%.*s\": {%s},", (int)length, key->name,
               map_of(writer->arena, &group));
    group.count = 0;
  }
  return map_of(writer->arena, &properties);
}

static const char *definition(Writer *writer, const Table *table) {
  writer->in_shape = table->nests;
  if (table == &SETTINGS_TABLE) return settings_schema(writer, true);
  if (!table->kinds) return table->bare ? value(writer, table->keys) : keys_of(writer, table);
  Scroll kinds = {};
  for (const Table *kind = table->kinds; kind->name; kind++)
    scroll_add(writer->arena, &kinds, "\n \"%s\": {%s},", kind->name, keys_of(writer, kind));
  return arena_format(writer->arena, "\"minProperties\": 1, \"maxProperties\": 1, %s",
                      map_of(writer->arena, &kinds));
}

Status command_schema(Options *options) {
  Writer writer = {.arena = &options->arena};
  printf("{\"$schema\": \"http://json-schema.org/draft-07/schema#\", \"title\": \"Carom %s\",\n",
         options->of_config ? "config" : "level");
  if (options->of_config) printf("\"anyOf\": [{\"type\": \"null\"}, {%s}],\n", settings_schema(&writer, false));
  else printf("%s,\n", keys_of(&writer, &LEVEL_TABLE));
  printf("\"definitions\": {\"wave\": " WAVE);
  for (int i = 0; i < writer.tables.count; i++)
    printf(",\n\"t%d\": {%s}", i, definition(&writer, writer.tables.items[i]));
  puts("}}");
  return STATUS_FINE;
}
