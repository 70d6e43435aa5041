#include "level/solution.h"

#include <errno.h>

#include "level/patch.h"

Action action_at(double time) {
  return (Action){time, vec3_all(NAN), vec3_all(NAN), NAN, .use = USE_UNCHANGED, .brake = USE_UNCHANGED};
}

const char *action_yaml(Arena *arena, const Action *action) {
  const Action idle = action_at(NAN);
  Scroll keys = {};
  for (const Key *key = table_key(&LEVEL_TABLE, "solution")->table->keys; key->name; key++) {
    const char *value = key_value_text(arena, key, action);
    if (strcmp(value, key_value_text(arena, key, &idle)) != 0)
      scroll_add(arena, &keys, "%s%s: %s", keys.count ? ", " : "", key->name, value);
  }
  return arena_format(arena, "{%s}", scroll_text(&keys));
}

const char *level_write_solution(Arena *arena, const Level *level, const Action *actions, int count) {
  const FileContents loaded = level->files.items[0].contents,
                     now = file_read(arena, level->path, DOCUMENT_MOST_BYTES);
  if (!now.bytes) return strerror(errno);
  const char *old = text_decode(arena, loaded);
  if (strcmp(old, text_decode(arena, now)) != 0)
    return "its text is no longer that of the level that was played";
  Scroll list = {};
  for (int i = 0; i < count; i++) scroll_add(arena, &list, "%s,", action_yaml(arena, &actions[i]));
  Patch patch = patch_begin(arena, old);
  patch_set(&patch, patch.root, "solution",
            patch_value(arena, arena_format(arena, "[%s]", scroll_text(&list))));
  const char *text = patch_apply(&patch);
  if (!patch_begin(arena, text).root) return "its old solution has an anchor that is used elsewhere";
  return file_replace(level->path, text_encode(arena, text, text_encoding(now))) ? nullptr : strerror(errno);
}
