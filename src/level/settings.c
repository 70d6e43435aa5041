#include "level/settings.h"

#include <string.h>
#include <strings.h>

Settings settings_default() {
  Settings settings = {};
  table_set_defaults(&SETTINGS_TABLE, &settings);
  return settings;
}

void settings_override(Settings *settings, const Overrides *overrides) {
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) {
    const Key *key = &SETTINGS_TABLE.keys[i];
    if (overrides->given[i])
      memcpy((char *)settings + key->offset, (const char *)&overrides->values + key->offset,
             key_value_size(key));
  }
}

Settings settings_of(const Overrides *overrides) {
  Settings settings = settings_default();
  settings_override(&settings, overrides);
  return settings;
}

void settings_take_personal(Settings *settings, const Settings *from) {
  Overrides personal = {.values = *from};
  for (int i = 0; SETTINGS_TABLE.keys[i].name; i++) personal.given[i] = SETTINGS_TABLE.keys[i].personal;
  settings_override(settings, &personal);
}

bool settings_same_physics(const Settings *a, const Settings *b) {
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    const bool is_physics = !key->personal && strncmp(key->name, "reticle.", strlen("reticle.")) != 0 &&
                            key->offset != offsetof(Settings, aim.preview);
    if (is_physics &&
        memcmp((const char *)a + key->offset, (const char *)b + key->offset, key_value_size(key)) != 0)
      return false;
  }
  return true;
}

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
  Reading inner = {reader,
                   reading->overrides,
                   reading->in_level,
                   arena_format(reader->arena, "%s.", name),
                   reading->given_in,
                   value,
                   map};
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

bool overrides_read_assignment(const char *assignment, Problems *problems, Overrides *overrides) {
  Arena arena = {};
  Mark mark = {arena_format(&arena, "--set %s", assignment), 0, 0};
  int length = (int)strcspn(assignment, "= ");
  const char *text = strchr(assignment, '=');
  const Node *value =
      text ? document_parse(&arena, mark.source, (FileContents){text + 1, strlen(text + 1)}, problems)
           : nullptr;
  if (!text) problems_error(problems, mark, "write it as key=value");
  Node key = {.kind = NODE_TEXT, .mark = mark, .text = arena_format(&arena, "%.*s", length, assignment)};
  Node map = {
      .kind = NODE_MAP, .count = 2, .mark = mark, .text = "", .children = (const Node *[]){&key, value}};
  bool fine = value && overrides_read(&(Reader){.arena = &arena, .problems = problems}, &map, false, overrides);
  if (text) problems_quote(problems, mark.source, (FileContents){text + 1, strlen(text + 1)});
  arena_free(&arena);
  return fine;
}

const char *setting_help(Arena *arena, const Key *key) {
  return key->type == KEY_FLAG ? key->help
                               : arena_format(arena, "%s (%s)", key->help, key_range_text(arena, key));
}

void settings_write_template(FILE *stream) {
  Arena arena = {};
  fputs("# Carom's settings. To change one, take the # from its line and save: the running game follows.\n",
        stream);
  fprintf(stream, "carom: %d\n", CONFIG_FORMAT);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++) {
    fprintf(stream, "\n## %s\n#%s: %s\n", setting_help(&arena, key), key->name, key_default_text(&arena, key));
  }
  arena_free(&arena);
}
