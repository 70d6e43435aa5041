#include "level/typed.h"

#include <string.h>

// "1 2 3" and "1, 2, 3" are both a list.
static const char *as_list(Arena *arena, const char *text) {
  Scroll list = {};
  for (text += strspn(text, " ,"); *text; text += strspn(text, " ,")) {
    const int length = (int)strcspn(text, " ,");
    scroll_add(arena, &list, "%.*s,", length, text);
    text += length;
  }
  return arena_format(arena, "[%s]", scroll_text(&list));
}

const Node *typed_value(Arena *arena, const Key *key, const char *text) {
  if (key->type == KEY_NAME) return patch_value(arena, text_quoted(arena, text));
  text += strspn(text, " ");
  if (key->type == KEY_COLOR && *text == '#') text = text_quoted(arena, text);
  else if (key_is_vector(key) && !strpbrk(text, "[{") && strpbrk(text, " ,")) text = as_list(arena, text);
  else if ((key_is_vector(key) || key->type == KEY_NAMES) && *text != '[' && strchr(text, ','))
    text = arena_format(arena, "[%s]", text);
  return patch_value(arena, text);
}

static const Node *written_out(Arena *arena, const Node *node) {
  Node *copy = ARENA_NEW(arena, Node, 1);
  *copy = *node;
  copy->original = copy;
  copy->children = ARENA_NEW(arena, const Node *, node->count);
  for (int i = 0; i < node->count; i++) copy->children[i] = written_out(arena, node->children[i]);
  return copy;
}

const char *typed_text(Arena *arena, const Key *key, const Node *value) {
  if (value->kind == NODE_TEXT) return value->text;
  const char *text = flow_text(arena, written_out(arena, value), (FlowStyle){});
  return key_is_vector(key) && value->kind == NODE_LIST
             ? arena_format(arena, "%.*s", (int)strlen(text) - 2, text + 1)
             : text;
}

const Node *key_holder(Arena *arena, const Node *map, const Key *key, const char **name) {
  const char *dot = strchr(key->name, '.');
  const Node *group =
      dot ? node_value(map, arena_format(arena, "%.*s", (int)(dot - key->name), key->name)) : nullptr;
  const bool is_nested = group && group->kind == NODE_MAP && !node_value(map, key->name);
  *name = is_nested ? dot + 1 : key->name;
  return is_nested ? group : map;
}

void patch_set_key(Patch *patch, const Node *map, const Key *key, const Node *value) {
  const char *name;
  const Node *holder = key_holder(patch->arena, map, key, &name);
  patch_set(patch, holder, name, value);
}

bool overrides_set_typed(Arena *arena, const Key *key, const char *typed, Problems *problems,
                         Overrides *overrides) {
  const Node *value = typed_value(arena, key, typed);
  Overrides changed = *overrides;
  if (!overrides_read_assignment(
          arena_format(arena, "%s=%s", key->name,
                       value ? flow_text(arena, value, (FlowStyle){}) : text_quoted(arena, typed)),
          problems, &changed))
    return false;
  *overrides = changed;
  return true;
}
