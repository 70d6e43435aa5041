// The reference of every key, as Markdown, from the same tables that the loader reads.
#include "cli/options.h"
#include "level/level.h"

static const char *type_text(Arena *arena, const Key *key) {
  bool ranged = key->high != 0 && !(key->high == FARTHEST && key->low == 0);
  const char *range = ranged           ? arena_format(arena, ", %s", key_range_text(arena, key))
                      : key->high == 0 ? ""
                      : key->above_low ? ", above 0"
                                       : ", 0 or more";
  switch (key->type) {
  case KEY_NUMBER: return arena_format(arena, "number%s", range);
  case KEY_INTEGER: return arena_format(arena, "whole number%s", range);
  case KEY_FLAG: return "true or false";
  case KEY_WORD: return key_range_text(arena, key);
  case KEY_COLOR: return "colour";
  case KEY_NAME: return "text";
  case KEY_NAMES: return "a name, or a list";
  case KEY_DIRECTION: return "direction";
  case KEY_TRIPLE: return arena_format(arena, "three numbers%s", range);
  case KEY_FACTORS: return arena_format(arena, "one number or three%s", range);
  case KEY_POINTS: return "list of points";
  case KEY_SETTINGS: return "[settings](#settings)";
  case KEY_MAP:
  case KEY_KIND: return key->table->name;
  case KEY_LIST: return arena_format(arena, "list of %ss", key->table->name);
  case KEY_NAMED: return arena_format(arena, "map of %ss", key->table->name);
  default: return arena_format(arena, "point%s", range);
  }
}

static void print_keys(Arena *arena, const Key *keys) {
  puts("\n| key | value | default | meaning |\n|---|---|---|---|");
  for (const Key *key = keys; key->name; key++)
    printf("| `%s` | %s | %s | %s%s |\n", key->name, type_text(arena, key),
           key->required ? "required" : key_default_text(arena, key), key->help,
           key->personal ? "; not for levels" : "");
}

typedef ARRAY(const Table *) Tables;

static void queue(Arena *arena, Tables *tables, const Table *table) {
  for (int i = 0; i < tables->count; i++)
    if (tables->items[i] == table) return;
  ARRAY_PUSH(arena, tables, table);
}

// Keys that several kinds share are printed once, after the kinds.
static void print_table(Arena *arena, const Table *table, const char *heading, Tables *shared, Tables *nested) {
  printf("\n%s %s\n", heading, table->name);
  if (table->help) printf("\n%s\n", table->help);
  if (table->keys) print_keys(arena, table->keys);
  for (const Key *key = table->keys; key && key->name; key++)
    if (key->table && !key->table->bare) queue(arena, nested, key->table);
  for (const Table *also = table->also; also; also = also->also) {
    printf("%s%s%s", also == table->also ? "\nAlso the keys of: " : "", also->name, also->also ? ", " : ".\n");
    queue(arena, shared, also);
  }
}

Status command_keys(Options *options) {
  Arena *arena = &options->arena;
  puts("# Every key\n\nThis page is the output of `carom keys`, and `make docs` rewrites it.");
  Tables sections = {};
  queue(arena, &sections, &LEVEL_TABLE);
  for (int i = 0; i < sections.count; i++) {
    const Table *table = sections.items[i];
    Tables shared = {};
    print_table(arena, table, "##", &shared, &sections);
    for (const Table *kind = table->kinds; kind && kind->name; kind++)
      print_table(arena, kind, "###", &shared, &sections);
    for (int j = 0; j < shared.count; j++)
      print_table(arena, &(Table){.name = shared.items[j]->name, .keys = shared.items[j]->keys}, "### Keys of",
                  &shared, &sections);
  }
  puts("\n## Settings");
  print_keys(arena, SETTINGS_TABLE.keys);
  return STATUS_FINE;
}
