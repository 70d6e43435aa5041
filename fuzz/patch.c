// Each kind of change is made to some YAML text, at a place that its hash picks.
#include "level/patch.h"
#include "base/hash.h"
#include "base/text.h"
#include "target.h"

static void change(Patch *patch, uint64_t luck, int kind) {
  const Node *parent = nullptr, *collection = patch->root,
             *value = patch_value(patch->arena, luck & 1 ? "{at: [1, 2], name: 'a: b'}" : "7");
  for (luck /= 2; collection->count; luck /= 7) {
    const int index = (int)(luck % (uint64_t)collection->count) | (collection->kind == NODE_MAP);
    const Node *child = collection->children[index];
    if (child->count && luck % 5) {
      parent = collection;
      collection = child;
      continue;
    }
    if (kind == 0) patch_replace(patch, collection, child, value);
    else if (kind == 1) patch_remove(patch, parent, collection, child);
    else if (collection->kind == NODE_MAP) patch_set(patch, collection, kind == 2 ? "at" : "new", value);
    else if (kind == 2) patch_insert(patch, parent, collection, index, value);
    else patch_duplicate(patch, collection, index);
    return;
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena arena = {};
  const char *text = text_decode(&arena, as_contents(&arena, bytes, size));
  for (int kind = 0; kind < 4; kind++) {
    Patch patch = patch_begin(&arena, text);
    if (!patch.root) break;
    change(&patch, hash_add_text((uint64_t)kind, text), kind);
    patch_begin(&arena, patch_apply(&patch));
  }
  arena_free(&arena);
  return 0;
}
