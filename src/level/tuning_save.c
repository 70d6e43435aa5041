// Patches the user's config with the values that they have tuned in the game.
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "level/patch_text.h"
#include "level/tuning.h"
#include "level/typed.h"

static bool agree(Arena *arena, const Key *key, const Settings *a, const Settings *b) {
  return strcmp(key_value_text(arena, key, a), key_value_text(arena, key, b)) == 0;
}

// Where the template explains a key, if a line can go there: not within a group, or among the lines of a value.
static const char *explained_at(Patch *patch, const Key *key) {
  const char *line = strstr(patch->text, arena_format(patch->arena, "\n#%s:", key->name));
  if (!line || patch->root->is_flow) return nullptr;
  const char *next = patch_next_mark(line);
  return !*next || (patch_column(patch, next) == 0 && *next != '-') ? text_line_end(line + 1) : nullptr;
}

static const char *with_setting(Arena *arena, const char *text, const Key *key, const char *value) {
  Patch patch = patch_begin(arena, text);
  if (!patch.root) return text;
  const char *name, *line_break = patch_line_break(&patch), *at = explained_at(&patch, key),
                    *end = text + strlen(text);
  const Node *holder = key_holder(arena, patch.root, key, &name);
  if (at && holder == patch.root && !node_value(holder, name))
    patch_splice(&patch, nullptr, at, at, arena_format(arena, "%s%s: %s", line_break, name, value));
  else if (patch.root->kind == NODE_MAP) patch_set(&patch, holder, name, patch_value(arena, value));
  else
    patch_splice(&patch, nullptr, end, end,
                 arena_format(arena, "%s%s: %s%s", patch_line_start(&patch, end) == end ? "" : line_break, name,
                              value, line_break));
  return patch_apply(&patch);
}

static bool save(Arena *arena, const char *path, const Settings *wanted, Problems *problems) {
  const FileContents old =
      access(path, F_OK) == 0 ? document_read(arena, path, problems) : (FileContents){"", 0};
  Overrides stored = {}, patched = {};
  if (!old.bytes || !overrides_parse(path, old, problems, &stored)) return false;
  const char *text = text_decode(arena, old);
  Settings found = settings_of(&stored);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++)
    if (!agree(arena, key, wanted, &found))
      text = with_setting(arena, text, key, key_value_text(arena, key, wanted));
  const FileContents contents = text_encode(arena, text, text_encoding(old));
  if (!overrides_parse(path, contents, problems, &patched)) return false;
  found = settings_of(&patched);
  for (const Key *key = SETTINGS_TABLE.keys; key->name; key++)
    if (!agree(arena, key, wanted, &found))
      return problems_error(problems, (Mark){path, patched.lines[key - SETTINGS_TABLE.keys], 1},
                            "`%s` shares its value through an alias, so it cannot be saved apart", key->name);
  return (file_make_parents(arena, path) && file_replace(path, contents)) ||
         problems_error(problems, (Mark){path, 0, 0}, "cannot write it: %s", strerror(errno));
}

bool tuning_save_config(const Tuning *tuning, Problems *problems) {
  if (!tuning->config_path)
    return problems_error(problems, (Mark){"carom", 0, 0},
                          "there is no home folder to keep a config in; name one with --config");
  Arena arena = {};
  const Settings wanted = settings_of(&tuning->config);
  const bool is_saved = save(&arena, tuning->config_path, &wanted, problems);
  arena_free(&arena);
  return is_saved;
}
