#include "level/reader.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "field/shape.h"
#include "level/settings.h"

constexpr int MOST_KEYS = 32;
constexpr int MOST_SHAPES = 20000;

static void read_merged(Reader *reader, const Node *merged, EntryVisit *visit, void *context) {
  if (merged->kind == NODE_MAP) read_entries(reader, merged, visit, context);
  else if (merged->kind != NODE_LIST)
    READER_ERROR(reader, merged->mark, "`<<` needs a map to merge, or a list of maps");
  for (int i = 0; merged->kind == NODE_LIST && i < merged->count; i++)
    read_merged(reader, merged->children[i], visit, context);
}

void read_entries(Reader *reader, const Node *map, EntryVisit *visit, void *context) {
  for (int i = 0; i < map->count; i += 2) {
    const Node *key = map->children[i];
    if (key->kind != NODE_TEXT) READER_ERROR(reader, key->mark, "a key must be a word");
    else if (strcmp(key->text, "<<") != 0) visit(context, map, key, map->children[i + 1]);
  }
  for (int i = 0; i < map->count; i += 2)
    if (strcmp(map->children[i]->text, "<<") == 0) read_merged(reader, map->children[i + 1], visit, context);
}

bool claim_key(Reader *reader, const Node **given_in, const Node *map, Mark mark, const char *name) {
  if (*given_in == map) return READER_ERROR(reader, mark, "`%s` is given twice", name);
  if (*given_in) return false;
  *given_in = map;
  return true;
}

typedef struct {
  Reader *reader;
  const Table *table;
  void *target;
  int count;
  const Key *keys[MOST_KEYS];
  const Node *given_in[MOST_KEYS];
  const Key *misspelt; // it would be noise to call this one missing too
} Filling;

static void report_unknown_key(Filling *filling, const Node *name) {
  Guess guess = {.written = name->text};
  for (int i = 0; i < filling->count; i++) {
    guess_consider(&guess, filling->keys[i]->name);
    if (guess.nearest == filling->keys[i]->name) filling->misspelt = filling->keys[i];
  }
  report_unknown(filling->reader, name->mark,
                 arena_format(filling->reader->arena, "%s key", filling->table->name), guess);
}

static void fill_entry(void *context, const Node *map, const Node *name, const Node *value) {
  Filling *filling = context;
  int index = 0;
  while (index < filling->count && !same_word(filling->keys[index]->name, name->text)) index++;
  if (index == filling->count) report_unknown_key(filling, name);
  else if (claim_key(filling->reader, &filling->given_in[index], map, name->mark, filling->keys[index]->name))
    read_key(filling->reader, filling->keys[index], value, filling->target);
}

[[gnu::nonnull]] static bool fill_table(Reader *reader, const Table *table, const Node *node, Mark mark,
                                        void *target) {
  table_set_defaults(table, target);
  if (node->kind != NODE_MAP)
    return READER_ERROR(reader, node->mark,
                        node->kind == NODE_EMPTY ? "`%s` is empty; indent its keys under it, or write {}"
                                                 : "`%s` needs a map of keys and values",
                        table->name);
  int failures = reader->failures;
  Filling filling = {.reader = reader, .table = table, .target = target};
  for (const Table *part = table; part; part = part->also)
    for (const Key *key = part->keys; key && key->name; key++) {
      assert(filling.count < MOST_KEYS);
      filling.keys[filling.count++] = key;
    }
  read_entries(reader, node, fill_entry, &filling);
  for (int i = 0; i < filling.count; i++)
    if (filling.keys[i]->required && !filling.given_in[i] && filling.keys[i] != filling.misspelt)
      READER_ERROR(reader, mark, "this %s needs `%s`", table->name, filling.keys[i]->name);
  if (reader->failures == failures && table->finish) table->finish(reader, target, mark);
  return reader->failures == failures;
}

bool read_table(Reader *reader, const Table *table, const Node *node, void *target) {
  return fill_table(reader, table, node, node->mark, target);
}

static bool read_kind(Reader *reader, const Table *table, const Node *node, void *target) {
  if (node->kind != NODE_MAP || node->count == 0)
    return READER_ERROR(reader, node->mark, "each %s is its kind and then its keys, such as `%s: {...}`",
                        table->name, table->kinds[0].name);
  const Node *name = node->children[0];
  if (node->count > 2)
    return READER_ERROR(reader, node->children[2]->mark,
                        "`%.60s` stands beside `%.60s`; indent it further, or start another %s with `- `",
                        node->children[2]->text, name->text, table->name);
  Guess guess = {.written = name->text};
  for (int kind = 0; table->kinds[kind].name; kind++) {
    *(int *)target = kind;
    if (same_word(table->kinds[kind].name, name->text))
      return fill_table(reader, &table->kinds[kind], node->children[1], name->mark, target);
  }
  for (const Table *kind = table->kinds; kind->name; kind++) guess_consider(&guess, kind->name);
  return report_unknown(reader, name->mark, table->name, guess);
}

// Shapes are the one thing that nests, and the one whose count every ray pays for.
static bool read_shape(Reader *reader, const Table *table, const Node *node, void *target) {
  if (++reader->shapes > MOST_SHAPES)
    return reader->shapes == MOST_SHAPES + 1 &&
           READER_ERROR(reader, node->mark, "too many shapes; the limit is %d", MOST_SHAPES);
  if (reader->depth == SHAPE_DEEPEST)
    return READER_ERROR(reader, node->mark, "shapes are nested too deep; the limit is %d", SHAPE_DEEPEST);
  Shape *outer = reader->shape;
  reader->shape = target;
  reader->shape->mark = node->mark;
  reader->depth++;
  bool fine = read_kind(reader, table, node, target);
  reader->depth--;
  reader->shape = outer;
  return fine;
}

static bool read_item(Reader *reader, const Table *table, const Node *node, void *target) {
  if (!table->kinds) return read_table(reader, table, node, target);
  return (table->nests ? read_shape : read_kind)(reader, table, node, target);
}

static bool make_list(Reader *reader, const Key *key, Mark mark, int count, AnyList *list) {
  if (key->table->most && count > key->table->most)
    return READER_ERROR(reader, mark, "`%s` has too many entries; the limit is %d", key->name,
                        key->table->most);
  *list = (AnyList){arena_take(reader->arena, key->table->size * (size_t)count, alignof(max_align_t)), count};
  return true;
}

static bool read_list(Reader *reader, const Key *key, const Node *node, AnyList *list) {
  bool single = key->type == KEY_KIND, fine = true;
  if (!single && node->kind != NODE_LIST)
    return READER_ERROR(reader, node->mark, "`%s` needs a list; start each entry with `- `", key->name);
  if (!make_list(reader, key, node->mark, single ? 1 : node->count, list)) return false;
  for (int i = 0; i < list->count; i++)
    fine &= read_item(reader, key->table, single ? node : node->children[i],
                      list->items + key->table->size * (size_t)i);
  return fine;
}

typedef struct {
  Reader *reader;
  const Table *table;
  AnyList *list;
  const Node **given_in;
} Naming;

static void count_entry(void *context, const Node *, const Node *, const Node *) { ++*(int *)context; }

static void name_entry(void *context, const Node *map, const Node *name, const Node *value) {
  Naming *naming = context;
  AnyList *list = naming->list;
  for (int i = 0; i < list->count; i++) {
    if (!same_word(((Name *)(list->items + naming->table->size * (size_t)i))->text, name->text)) continue;
    if (naming->given_in[i] == map)
      READER_ERROR(naming->reader, name->mark, "the %s `%.60s` is given twice", naming->table->name,
                   name->text);
    return;
  }
  naming->given_in[list->count] = map;
  void *item = list->items + naming->table->size * (size_t)list->count++;
  *(Name *)item = (Name){arena_format(naming->reader->arena, "%s", name->text), name->mark};
  if (naming->table->bare) read_key(naming->reader, naming->table->keys, value, item);
  else fill_table(naming->reader, naming->table, value, name->mark, item);
}

static bool read_named(Reader *reader, const Key *key, const Node *node, AnyList *list) {
  if (node->kind != NODE_MAP)
    return READER_ERROR(reader, node->mark, "`%s` needs a map from each name to its %s", key->name,
                        key->table->name);
  int failures = reader->failures, count = 0;
  read_entries(reader, node, count_entry, &count);
  if (!make_list(reader, key, node->mark, count, list)) return false;
  list->count = 0;
  read_entries(reader, node, name_entry,
               &(Naming){reader, key->table, list, ARENA_NEW(reader->arena, const Node *, count)});
  return reader->failures == failures;
}

bool read_key(Reader *reader, const Key *key, const Node *node, void *target) {
  void *value = (char *)target + key->offset;
  if (node->kind == NODE_EMPTY)
    return READER_ERROR(reader, node->mark, "`%s` is empty%s", key->name,
                        key->type == KEY_COLOR ? "; # starts a comment, so put the colour in quotes: '#rrggbb'"
                                               : "; give it a value or leave it out");
  switch (key->type) {
  case KEY_MAP:
    *(void **)value = arena_take(reader->arena, key->table->size, alignof(max_align_t));
    return read_table(reader, key->table, node, *(void **)value);
  case KEY_LIST:
  case KEY_KIND: return read_list(reader, key, node, value);
  case KEY_NAMED: return read_named(reader, key, node, value);
  case KEY_SETTINGS: return overrides_read(reader, node, true, value);
  default: return read_plain_value(reader, key, node, value);
  }
}

bool read_format(Reader *reader, const Node *root, int newest) {
  const Node *version = node_value(root, "carom");
  return !version || !(strtod(version->text, nullptr) >= newest + 1) ||
         READER_ERROR(reader, version->mark,
                      "format version %.20s needs a newer Carom; this one reads version %d", version->text,
                      newest);
}

bool read_stored_file(Arena *arena, const char *path, const Table *table, void *target, Problems *problems) {
  Arena scratch = {};
  Reader reader = {arena, .problems = problems};
  path = arena_format(arena, "%s", path);
  const FileContents contents = document_read(&scratch, path, problems);
  const Node *root = contents.bytes ? document_parse(&scratch, path, contents, problems) : nullptr;
  const bool is_read = root && read_format(&reader, root, (int)table_key(table, "carom")->high) &&
                       read_table(&reader, table, root, target);
  if (contents.bytes) problems_quote(problems, path, contents);
  arena_free(&scratch);
  return is_read;
}
