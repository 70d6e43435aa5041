// Reads settings, nested or dotted: from a level, from a config file, or from `--set`.
#include <string.h>
#include <strings.h>

#include "level/settings.h"

typedef struct {
  Reader *reader;
  Overrides *overrides;
  bool in_level;
  const char *group; // with its dot, or ""
  const Node **given_in;
  const Node *group_map, *group_in; // the group's own entries count as standing where the group does
} Reading;

static bool is_group(const char *name) {
  size_t length = strlen(name);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++)
    if (strncasecmp(key->name, name, length) == 0 && key->name[length] == '.') return true;
  return false;
}

static void report_unknown_setting(Reader *reader, Mark mark, const char *name, bool has_keys) {
  Guess guess = {.written = name};
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    const char *dot = strchr(key->name, '.');
    guess_consider(&guess, has_keys ? arena_format(reader->arena, "%.*s", (int)(dot - key->name), key->name)
                                    : key->name);
    if (same_word(dot + 1, name)) guess = (Guess){name, key->name, 0};
  }
  report_unknown(reader, mark, "setting", guess);
}

static void read_setting(Reading *reading, const Node *map, Mark mark, int index, const Node *value) {
  const Key *key = &SETTINGS_TABLE.keys[index];
  if (!claim_key(reading->reader, &reading->given_in[index], map, mark, key->name)) return;
  if (reading->in_level && key->personal)
    READER_ERROR(reading->reader, mark, "`%s` is the player's own choice, so a level cannot set it", key->name);
  else if (read_key(reading->reader, key, value, &reading->overrides->values))
    reading->overrides->given[index] = true;
  reading->overrides->lines[index] = mark.line;
}

static void read_entry(void *context, const Node *map, const Node *key, const Node *value) {
  Reading *reading = context;
  Reader *reader = reading->reader;
  const char *name = arena_format(reader->arena, "%s%s", reading->group, key->text);
  if (!reading->in_level && same_word(name, "carom")) {
    read_key(reader, &(Key){"carom", .type = KEY_INTEGER, BETWEEN(1, CONFIG_FORMAT)}, value, &(int){});
    return;
  }
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    if (!same_word(SETTINGS_TABLE.keys[i].name, name)) continue;
    read_setting(reading, map == reading->group_map ? reading->group_in : map, key->mark, i, value);
    return;
  }
  Reading inner = *reading;
  inner.group = arena_format(reader->arena, "%s.", name);
  inner.group_map = value;
  inner.group_in = map;
  if (!is_group(name))
    report_unknown_setting(reader, key->mark, name, value->kind == NODE_MAP && !*reading->group);
  else if (value->kind == NODE_MAP) read_entries(reader, value, read_entry, &inner);
  else READER_ERROR(reader, value->mark, "`%s` is a group of settings, and needs a map of them", name);
}

bool overrides_read(Reader *reader, const Node *node, bool in_level, Overrides *overrides) {
  if (node->kind != NODE_MAP)
    return READER_ERROR(reader, node->mark, "settings are a map, such as `bounce.restitution: 0.9`");
  int failures = reader->failures;
  const Node *given_in[MOST_SETTINGS] = {};
  read_entries(reader, node, read_entry,
               &(Reading){reader, overrides, in_level, "", given_in, nullptr, nullptr});
  return reader->failures == failures;
}

bool overrides_parse(const char *path, FileContents contents, Problems *problems, Overrides *overrides) {
  Arena arena = {};
  const Node *root = document_parse(&arena, path, contents, problems);
  Reader reader = {.arena = &arena, .problems = problems};
  const bool fine = root && (root->kind == NODE_EMPTY || (read_format(&reader, root, CONFIG_FORMAT) &&
                                                          overrides_read(&reader, root, false, overrides)));
  problems_quote(problems, path, contents);
  arena_free(&arena);
  return fine;
}

bool overrides_read_file(const char *path, Problems *problems, Overrides *overrides) {
  Arena arena = {};
  const FileContents contents = document_read(&arena, path, problems);
  const bool fine = contents.bytes && overrides_parse(path, contents, problems, overrides);
  arena_free(&arena);
  return fine;
}

// As a map of that one key, whose value is YAML.
static bool read_assignment(Reader *reader, const char *assignment, Overrides *overrides) {
  const Mark mark = {arena_format(reader->arena, "--set %s", assignment), 0, 0};
  const char *equals = strchr(assignment, '=');
  if (!equals) return READER_ERROR(reader, mark, "write it as key=value");
  const FileContents yaml = {equals + 1, strlen(equals + 1)};
  const Node key = {.kind = NODE_TEXT,
                    .mark = mark,
                    .text = arena_format(reader->arena, "%.*s", (int)strcspn(assignment, "= "), assignment)};
  const Node *value = document_parse(reader->arena, mark.source, yaml, reader->problems);
  const Node map = {
      .kind = NODE_MAP, .count = 2, .mark = mark, .text = "", .children = (const Node *[]){&key, value}};
  const bool fine = value && overrides_read(reader, &map, false, overrides);
  problems_quote(reader->problems, mark.source, yaml);
  return fine;
}

bool overrides_read_assignment(const char *assignment, Problems *problems, Overrides *overrides) {
  Arena arena = {};
  const bool fine = read_assignment(&(Reader){.arena = &arena, .problems = problems}, assignment, overrides);
  arena_free(&arena);
  return fine;
}
