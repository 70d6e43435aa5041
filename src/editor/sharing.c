#include "editor/sharing.h"

constexpr int MOST_LINES_NAMED = 8;

// A walk through a document as the loader reads it, with aliases followed and merges made.
typedef struct {
  Arena *arena;
  const char *text;
  const Node *wanted;
  int count;
  Scroll lines;
} Search;

// An alias has its original's mark, so its own line is counted out.
static int line_of(const char *text, const Node *node) {
  int line = 0;
  for (const char *at = text, *start = text_skip(text, node->start); at <= start && *at;
       at = text_next_line(at))
    line++;
  return line;
}

static void note(Search *search, const Node *node, const Node *alias) {
  if (node->original != search->wanted || ++search->count > MOST_LINES_NAMED) return;
  scroll_add(search->arena, &search->lines, "%s%d", search->count > 1 ? ", " : "",
             alias ? line_of(search->text, alias) : node->mark.line);
}

// `merging` is the map that the node is merged into, if it is; and `alias` the first on the way here.
static void walk(Search *search, const Node *node, const Node *merging, const Node *alias) {
  if (!alias && node->original != node) alias = node;
  note(search, node, alias);
  for (int i = 0; node->kind == NODE_LIST && i < node->count; i++)
    walk(search, node->children[i], merging, alias);
  for (int i = 0; node->kind == NODE_MAP && i < node->count; i += 2) {
    const char *key = node->children[i]->text;
    if (strcmp(key, "<<") == 0) walk(search, node->children[i + 1], merging ? merging : node, alias);
    else if (!merging || node_value(merging, key) == node->children[i + 1])
      walk(search, node->children[i + 1], nullptr, alias);
  }
}

const char *sharing_of_node(Arena *arena, const Sheet *sheet, const Node *node) {
  Search search = {arena, sheet->text, .wanted = node->original};
  if (strchr(sheet->text, '*')) walk(&search, sheet->root, nullptr, nullptr);
  if (search.count < 2) return "";
  return arena_format(arena, "Shared through an alias: a change is made in %d places, on lines %s%s. ",
                      search.count, scroll_text(&search.lines),
                      search.count > MOST_LINES_NAMED ? " and more" : "");
}

static const Node *first_shared_part(const Node *node) {
  const Node *part = node->anchor || node->original != node ? node : nullptr;
  for (int i = 0; !part && i < node->count; i++) part = first_shared_part(node->children[i]);
  return part;
}

const char *sharing_of_value(Arena *arena, const Sheet *sheet, const Node *value) {
  const Node *part = first_shared_part(value);
  return sharing_of_node(arena, sheet, part ? part : value);
}

// Placements are numbered in the order that their objects come.
static int count_copies(const Level *level, const char *group) {
  int copies = 0, last = 0;
  for (int i = 0; i < level->objects.count; i++)
    for (const Placement *at = level->objects.items[i].placement; at; at = at->outer)
      if (at->number > last && same_word(at->use->name.text, group)) {
        copies++;
        last = at->number;
      }
  return copies;
}

const char *sharing_of_address(Arena *arena, const Manuscript *manuscript, const Address *address) {
  const char *group =
      address->depth > 1 && same_word(address->steps[0].key, "groups") ? address->steps[1].key : nullptr;
  const int copies = group ? count_copies(manuscript->level, group) : 0;
  return arena_format(
      arena, "%s%s",
      copies > 1 ? arena_format(arena, "In the group %.60s: a change is made to all %d copies. ", group, copies)
                 : "",
      address->sheet ? arena_format(arena, "In %s: a change reaches every level that includes it. ",
                                    manuscript->sheets.items[address->sheet].path)
                     : "");
}
