// Changes a YAML text by its tree, touching no more of it than the change needs. Comments, order, layout and
// line ends stay, and what is added to a JSON file is JSON.
//
// A value that is reached through an alias or a merge is changed where it is written. Each function only
// gathers splices, so the tree stays true until `patch_apply`. All lives in the arena.
#pragma once

#include "level/flow.h"

typedef struct {
  const char *start, *end; // within the text
  const char *with;
  const Node *node; // that changes
} Splice;

typedef struct {
  Arena *arena;
  const char *text; // UTF-8
  const Node *root;
  ARRAY(Splice) splices;
} Patch;

// The root is null if the text cannot be parsed.
Patch patch_begin(Arena *arena, const char *text);
const char *patch_apply(Patch *patch);

// A value to put in, from flow YAML; or null if that is not just one value.
const Node *patch_value(Arena *arena, const char *yaml);

// Numbers in it that are already right keep their spelling.
void patch_replace(Patch *patch, const Node *parent, const Node *node, const Node *value);
// Replaces a key's value, or adds the key.
[[gnu::nonnull]] void patch_set(Patch *patch, const Node *map, const char *key, const Node *value);

// The index is of the item before it, or −1 in an empty list.
void patch_insert(Patch *patch, const Node *parent, const Node *list, int after, const Node *value);
void patch_duplicate(Patch *patch, const Node *list, int index);

// An item of a list, or the entry of a map that has this value. An anchor that goes with it moves to its first
// alias.
void patch_remove(Patch *patch, const Node *parent, const Node *collection, const Node *child);
