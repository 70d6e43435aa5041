// Takes an item or an entry out of a text, with its own lines and no others.
#include <string.h>

#include "level/patch_text.h"

static bool lies_within(const Node *inner, const Node *outer) {
  return inner->start >= outer->start && inner->end <= outer->end;
}

typedef struct {
  Patch *patch;
  const Node *gone;
  ARRAY(const Node *) moved;
} Rescue;

// Goes through the text in order, so each anchor lands on its first alias.
static void rescue_anchors(Rescue *rescue, const Node *node) {
  if (node == rescue->gone) return;
  const Node *original = node->original;
  for (int i = 0; original == node && i < node->count; i++) rescue_anchors(rescue, node->children[i]);
  bool is_lost = original != node && lies_within(original, rescue->gone);
  for (int i = 0; is_lost && i < rescue->moved.count; i++)
    is_lost = !lies_within(original, rescue->moved.items[i]);
  if (!is_lost) return;
  Patch *patch = rescue->patch;
  ARRAY_PUSH(patch->arena, &rescue->moved, original);
  patch_splice(patch, nullptr, patch_start(patch, node), patch_end(patch, node),
               flow_text(patch->arena, original, (FlowStyle){.keeps_anchors = true}));
}

// A line that this leaves empty goes too, with any comment on it.
static void cut(Patch *patch, const Node *collection, const char *start, const char *end) {
  const char *rest = end + strspn(end, " \t");
  if (patch_starts_line(patch, start) && (*rest == '#' || rest == text_line_end(rest))) {
    start = patch_line_start(patch, start);
    end = text_next_line(rest);
    if (end == text_line_end(rest) && start > patch->text) start -= strlen(patch_line_break(patch));
  }
  patch_splice(patch, collection, start, end, "");
}

static void cut_from_brackets(Patch *patch, const Node *collection, int first, int last) {
  const char *start = patch_start(patch, collection->children[first]),
             *end = patch_end(patch, collection->children[last]);
  const char *comma = patch_next_mark(end);
  if (*comma == ',') {
    cut(patch, collection, start, comma + 1 + strspn(comma + 1, " "));
    return;
  }
  comma = first ? patch_next_mark(patch_end(patch, collection->children[first - 1])) : start;
  const bool is_apart = patch_starts_line(patch, start);
  if (first && is_apart) patch_splice(patch, collection, comma, comma + 1, "");
  cut(patch, collection, is_apart ? start : comma, end);
}

void patch_remove(Patch *patch, const Node *parent, const Node *collection, const Node *child) {
  const Node *own = collection->original;
  int last = 0;
  while (last < own->count && own->children[last] != child) last++;
  if (last == own->count) return; // it is merged in
  const int first = last - (own->kind == NODE_MAP);
  rescue_anchors(&(Rescue){patch, .gone = child}, patch->root);
  const char *start = own->kind == NODE_MAP || own->is_flow ? patch_start(patch, own->children[first])
                                                            : patch_dash(patch, own, first);
  if (own->is_flow) cut_from_brackets(patch, own, first, last);
  else if (parent && last - first + 1 == own->count)
    patch_overwrite(patch, parent, collection, own->kind == NODE_MAP ? "{}" : "[]");
  else if (patch_starts_line(patch, start) || last + 1 == own->count)
    cut(patch, own, start, patch_end(patch, child));
  else
    cut(patch, own, start,
        own->kind == NODE_MAP ? patch_start(patch, own->children[last + 1]) : patch_dash(patch, own, last + 1));
}
