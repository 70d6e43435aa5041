#include "level/patch_text.h"

#include <string.h>

void patch_splice(Patch *patch, const Node *node, const char *start, const char *end, const char *with) {
  ARRAY_PUSH(patch->arena, &patch->splices, (Splice){start, end, with, node});
}

static const Node *parent_of(const Node *tree, const Node *node) {
  const Node *parent = nullptr;
  for (int i = 0; !parent && i < tree->count; i++) {
    const Node *child = tree->children[i];
    if (child == node) parent = tree;
    else if (child->start <= node->start && node->end <= child->end) parent = parent_of(child, node);
  }
  return parent;
}

// A block list may stand at its key's own column, where nothing else can. So a block goes with the gap before
// it.
void patch_overwrite(Patch *patch, const Node *parent, const Node *node, const char *text) {
  if (node->original != node) parent = parent_of(patch->root, node = node->original);
  const bool takes_gap = parent && parent->kind == NODE_MAP && node->count && !node->is_flow;
  if (node->anchor) text = arena_format(patch->arena, "&%s %s", node->anchor, text);
  patch_splice(patch, node, takes_gap ? patch_after_colon(patch, parent, node) : patch_start(patch, node),
               patch_end(patch, node), arena_format(patch->arena, "%s%s", takes_gap ? " " : "", text));
}

bool patch_is_json(const Patch *patch) {
  const Node *root = patch->root;
  return root->is_flow && (!root->count || *patch_start(patch, root->children[0]) == '"');
}

const char *patch_line_break(const Patch *patch) {
  const char *first = patch->text + strcspn(patch->text, "\r\n");
  return *first != '\r' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
}

const char *patch_spell(const Patch *patch, const Node *value, bool is_bare) {
  return flow_text(patch->arena, value, (FlowStyle){patch_is_json(patch), .is_bare = is_bare});
}

const char *patch_start(const Patch *patch, const Node *node) { return text_skip(patch->text, node->start); }

// A block of text, after `|` or `>`, ends after its last line breaks, which are no part of what is patched.
const char *patch_end(const Patch *patch, const Node *node) {
  const char *start = patch_start(patch, node), *end = text_skip(start, node->end - node->start);
  while (end > start && strchr(" \t\r\n", end[-1])) end--;
  return end;
}

const char *patch_line_start(const Patch *patch, const char *at) {
  while (at > patch->text && at[-1] != '\n' && at[-1] != '\r') at--;
  return at;
}

bool patch_starts_line(const Patch *patch, const char *at) {
  const char *start = patch_line_start(patch, at);
  return start + strspn(start, " \t") == at;
}

int patch_column(const Patch *patch, const char *at) {
  return text_characters(patch_line_start(patch, at), at);
}

const char *patch_next_mark(const char *at) {
  for (at += strspn(at, " \t\r\n"); *at == '#'; at += strspn(at, " \t\r\n")) at = text_next_line(at);
  return at;
}

const char *patch_after_colon(const Patch *patch, const Node *map, const Node *value) {
  int index = 1;
  while (index + 2 < map->count && map->children[index] != value) index += 2;
  const char *colon = patch_next_mark(patch_end(patch, map->children[index - 1]));
  return colon + (*colon == ':');
}

const char *patch_dash(const Patch *patch, const Node *list, int index) {
  const char *at =
      patch_next_mark(index ? patch_end(patch, list->children[index - 1]) : patch_start(patch, list));
  while (*at == '&' || *at == '!') at = patch_next_mark(at + strcspn(at, " \t\r\n"));
  return at;
}
