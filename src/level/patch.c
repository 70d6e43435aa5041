#include "level/patch.h"

#include <stdlib.h>
#include <string.h>

#include "level/patch_text.h"

Patch patch_begin(Arena *arena, const char *text) {
  Problems problems = {};
  Patch patch = {arena, text, .root = document_parse(arena, "", (FileContents){text, strlen(text)}, &problems)};
  problems_clear(&problems);
  return patch;
}

const Node *patch_value(Arena *arena, const char *yaml) {
  const char *text = arena_format(arena, "[%s]", yaml);
  const Node *list = patch_begin(arena, text).root;
  return list && list->kind == NODE_LIST && list->count == 1 && !*text_skip(text, list->end) ? list->children[0]
                                                                                             : nullptr;
}

// Splices at one place go in as they came. One that overlaps an earlier one is the same value reached again.
const char *patch_apply(Patch *patch) {
  Splice *splices = patch->splices.items;
  size_t size = strlen(patch->text) + 1;
  for (int i = 0; i < patch->splices.count; i++) {
    const Splice next = splices[i];
    int place = i;
    for (; place > 0 && splices[place - 1].start > next.start; place--) splices[place] = splices[place - 1];
    splices[place] = next;
    size += strlen(next.with);
  }
  char *result = arena_take(patch->arena, size, 1), *end = result;
  const char *done = patch->text;
  for (int i = 0; i < patch->splices.count; i++) {
    if (splices[i].start < done) continue;
    end = stpcpy(stpncpy(end, done, (size_t)(splices[i].start - done)), splices[i].with);
    done = splices[i].end;
  }
  stpcpy(end, done);
  return result;
}

// As numbers, 1.50 and 1.5 are the same. As text in quotes, they are not.
static bool means_the_same(const Node *old, const Node *value) {
  if (old->kind != NODE_TEXT || value->kind != NODE_TEXT) return false;
  if (strcmp(old->text, value->text) == 0) return true;
  char *old_end, *value_end;
  const bool are_equal = strtod(old->text, &old_end) == strtod(value->text, &value_end);
  return !value->is_quoted && are_equal && *old->text && !*old_end && !*value_end;
}

void patch_replace(Patch *patch, const Node *parent, const Node *node, const Node *value) {
  if (means_the_same(node, value)) return;
  if (node->kind != NODE_LIST || value->kind != NODE_LIST || node->count != value->count) {
    patch_overwrite(patch, parent, node, patch_spell(patch, value, false));
    return;
  }
  for (int i = 0; i < node->count; i++)
    patch_replace(patch, node->original, node->children[i], value->children[i]);
}

// After a flow collection's child, or in an empty one. If each child has a line of its own, so does this.
static void add_in_brackets(Patch *patch, const Node *collection, const Node *before, const Node *first,
                            const char *text) {
  const char *at = before ? patch_end(patch, before) : patch_end(patch, collection) - 1,
             *start = before ? patch_start(patch, first) : nullptr, *gap = before ? ", " : "";
  if (before && patch_starts_line(patch, start))
    gap = arena_format(patch->arena, ",%s%.*s", patch_line_break(patch),
                       (int)(start - patch_line_start(patch, start)), patch_line_start(patch, start));
  patch_splice(patch, collection, at, at, arena_format(patch->arena, "%s%s", gap, text));
}

// After any comment at the end of a child's last line.
static void add_line(Patch *patch, const Node *collection, const Node *before, int column, const char *text) {
  const char *at = text_line_end(patch_end(patch, before));
  patch_splice(patch, collection, at, at,
               arena_format(patch->arena, "%s%*s%s", patch_line_break(patch), column, "", text));
}

// As a block map's value, a list of maps gets a line for each.
static const char *block_value(Patch *patch, const Node *value, int column) {
  if (value->kind != NODE_LIST || !value->count || value->children[0]->kind != NODE_MAP)
    return arena_format(patch->arena, " %s", patch_spell(patch, value, false));
  Scroll lines = {};
  for (int i = 0; i < value->count; i++)
    scroll_add(patch->arena, &lines, "%s%*s- %s", patch_line_break(patch), column, "",
               patch_spell(patch, value->children[i], true));
  return scroll_text(&lines);
}

static void add_entry(Patch *patch, const Node *map, const char *key, const Node *value) {
  Arena *arena = patch->arena;
  const Node *last = map->count ? map->children[map->count - 1] : nullptr;
  key = patch_is_json(patch) ? text_quoted(arena, key) : flow_scalar(arena, key, false);
  if (map->is_flow) {
    // An empty map that has just been given another entry needs a comma too.
    const bool follows =
        !last && patch->splices.count && patch->splices.items[patch->splices.count - 1].node == map;
    add_in_brackets(
        patch, map, last, last ? map->children[map->count - 2] : nullptr,
        arena_format(arena, "%s%s: %s", follows ? ", " : "", key, patch_spell(patch, value, false)));
  } else if (last) {
    const int column = patch_column(patch, patch_start(patch, map->children[0]));
    add_line(patch, map, last, column, arena_format(arena, "%s:%s", key, block_value(patch, value, column)));
  }
}

// The map, of those that one merges in, that has a value as its own.
static const Node *holder_of(const Node *node, const Node *value) {
  for (int i = 0; i < node->count; i++)
    if (node->children[i] == value) return node;
  const Node *holder = nullptr;
  for (int i = 0; !holder && i < node->count; i++)
    if (node->kind == NODE_LIST || (i % 2 && strcmp(node->children[i - 1]->text, "<<") == 0))
      holder = holder_of(node->children[i], value);
  return holder;
}

static bool is_block_value(const Node *parent, const Node *node) {
  return parent->kind == NODE_MAP && !parent->is_flow && node->original == node && !node->anchor;
}

// From the colon on, so that a list can start on the next line.
static void overwrite_block_value(Patch *patch, const Node *map, const Node *old, const Node *value) {
  const char *text = block_value(patch, value, patch_column(patch, patch_start(patch, map->children[0])));
  patch_splice(patch, old, patch_after_colon(patch, map, old), patch_end(patch, old), text);
}

void patch_set(Patch *patch, const Node *map, const char *key, const Node *value) {
  const Node *old = node_value(map, key), *holder = old ? holder_of(map, old) : nullptr;
  if (!holder) add_entry(patch, map->original, key, value);
  else if (is_block_value(holder, old) && value->kind == NODE_LIST && value->count &&
           value->children[0]->kind == NODE_MAP)
    overwrite_block_value(patch, holder->original, old, value);
  else patch_replace(patch, holder->original, old, value);
}

void patch_insert(Patch *patch, const Node *parent, const Node *list, int after, const Node *value) {
  const Node *before = after < 0 ? nullptr : list->children[after];
  if (!before && value->kind == NODE_MAP && is_block_value(parent, list)) {
    Node one = {.kind = NODE_LIST, .count = 1, .children = &value};
    overwrite_block_value(patch, parent, list, &one);
  } else if (list->is_flow) {
    add_in_brackets(patch, list->original, before, before, patch_spell(patch, value, false));
  } else {
    add_line(patch, list->original, before, patch_column(patch, patch_dash(patch, list->original, after)),
             arena_format(patch->arena, "- %s", patch_spell(patch, value, true)));
  }
}

static bool has_anchors(const Node *node) {
  bool has = node->anchor;
  for (int i = 0; node->original == node && i < node->count; i++) has |= has_anchors(node->children[i]);
  return has;
}

void patch_duplicate(Patch *patch, const Node *list, int index) {
  const Node *item = list->children[index];
  if (list->is_flow || has_anchors(item)) {
    patch_insert(patch, list, list, index, item);
    return;
  }
  const char *dash = patch_dash(patch, list->original, index);
  add_line(patch, list->original, item, patch_column(patch, dash),
           arena_format(patch->arena, "%.*s", (int)(patch_end(patch, item) - dash), dash));
}
