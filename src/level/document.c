#include "level/document.h"

#include <errno.h>
#include <string.h>
#include <yaml.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "level/reader.h"

constexpr int ANCHOR_CHAINS = 4096;

typedef struct Anchor {
  const Node *node;
  const struct Anchor *next;
} Anchor;

typedef struct {
  Arena *arena;
  Problems *problems;
  const char *source;
  FileContents contents;
  yaml_parser_t parser;
  yaml_event_t event;
  ARRAY(const Node *) unclaimed; // the children of every list and map that is still open
  const Anchor **anchors;
  int weight;
} Parser;

static Mark mark_of(const Parser *parser, yaml_mark_t mark) {
  return (Mark){parser->source, (int)mark.line + 1, (int)mark.column + 1};
}

// libyaml places an encoding error only by its offset in bytes.
static Mark mark_at_offset(const Parser *parser, size_t offset) {
  const char *line = text_decode(parser->arena, (FileContents){parser->contents.bytes, offset});
  Mark mark = {parser->source, 1, 1};
  for (; *text_line_end(line); mark.line++) line = text_next_line(line);
  mark.column += text_characters(line, line + strlen(line));
  return mark;
}

static bool stopped_at_tab(const yaml_parser_t *yaml) {
  return yaml->error == YAML_SCANNER_ERROR && (strstr(yaml->problem, "tab") || *yaml->buffer.pointer == '\t');
}

// Text pasted from a web page often has these. YAML takes one for a letter, and trips over it a line later.
static void point_out_hard_space(const Parser *parser, int line) {
  const char *bytes = parser->contents.bytes;
  for (size_t i = 0; i + 1 < parser->contents.size; i++) {
    if (bytes[i] != '\xc2' || bytes[i + 1] != '\xa0') continue;
    Mark mark = mark_at_offset(parser, i);
    if (mark.line <= line)
      problems_warning(parser->problems, mark,
                       "this is a no-break space, which YAML does not count as a space");
    return;
  }
}

static bool report_syntax(const Parser *parser) {
  const yaml_parser_t *yaml = &parser->parser;
  if (yaml->error == YAML_READER_ERROR)
    return problems_error(parser->problems, mark_at_offset(parser, yaml->problem_offset),
                          "this is not UTF-8 text (%s); save the file as UTF-8", yaml->problem);
  Mark mark = mark_of(parser, yaml->problem_mark);
  point_out_hard_space(parser, mark.line);
  if (stopped_at_tab(yaml))
    return problems_error(parser->problems, mark, "YAML cannot be indented with a tab; use spaces");
  if (!yaml->context) return problems_error(parser->problems, mark, "%s", yaml->problem);
  return problems_error(parser->problems, mark, "%s %s that starts on line %d", yaml->problem, yaml->context,
                        (int)yaml->context_mark.line + 1);
}

static bool advance(Parser *parser) {
  yaml_event_delete(&parser->event);
  return yaml_parser_parse(&parser->parser, &parser->event) || report_syntax(parser);
}

static const Anchor **anchor_chain(Parser *parser, const char *name) {
  if (!parser->anchors) parser->anchors = ARENA_NEW(parser->arena, const Anchor *, ANCHOR_CHAINS);
  return &parser->anchors[hash_add_text(0, name) % ANCHOR_CHAINS];
}

static void remember(Parser *parser, const yaml_char_t *name, Node *node) {
  if (!name) return;
  const Anchor **chain = anchor_chain(parser, (const char *)name);
  Anchor *anchor = ARENA_NEW(parser->arena, Anchor, 1);
  node->anchor = arena_format(parser->arena, "%s", name);
  *anchor = (Anchor){node, *chain};
  *chain = anchor;
}

static bool within_limits(Parser *parser, Mark mark, int weight, int depth) {
  parser->weight += weight;
  if (depth > DOCUMENT_DEEPEST)
    return problems_error(parser->problems, mark, "this is nested too deep; the limit is %d levels",
                          DOCUMENT_DEEPEST);
  return parser->weight <= DOCUMENT_MOST_NODES ||
         problems_error(parser->problems, mark,
                        "too many values, counting what aliases repeat; the limit is %d", DOCUMENT_MOST_NODES);
}

// It keeps the original's mark, as that is where any mistake in it stands.
static const Node *alias_of(Parser *parser, const Node *original) {
  Node *alias = ARENA_NEW(parser->arena, Node, 1);
  *alias = *original;
  alias->start = (int)parser->event.start_mark.index;
  alias->end = (int)parser->event.end_mark.index;
  alias->anchor = nullptr;
  return alias;
}

static const Node *follow_alias(Parser *parser, Mark mark, int depth) {
  const char *name = (const char *)parser->event.data.alias.anchor;
  const Anchor *anchor = *anchor_chain(parser, name);
  while (anchor && strcmp(anchor->node->anchor, name) != 0) anchor = anchor->next;
  if (!anchor)
    problems_error(parser->problems, mark, "the alias *%.60s has no anchor &%.60s before it", name, name);
  else if (!anchor->node->weight)
    problems_error(parser->problems, mark, "the alias *%.60s is inside itself", name);
  else if (within_limits(parser, mark, anchor->node->weight, depth + anchor->node->height))
    return alias_of(parser, anchor->node);
  return nullptr;
}

static bool take_scalar(Parser *parser, Node *node) {
  const char *text = (const char *)parser->event.data.scalar.value;
  size_t length = parser->event.data.scalar.length;
  if (strlen(text) != length)
    return problems_error(parser->problems, node->mark, "text cannot hold a null character");
  node->is_quoted = parser->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
  bool is_null = !node->is_quoted && (!length || !strcmp(text, "~") || !strcmp(text, "null"));
  node->kind = is_null ? NODE_EMPTY : NODE_TEXT;
  node->text = memcpy(arena_take(parser->arena, length + 1, 1), text, length + 1);
  remember(parser, parser->event.data.scalar.anchor, node);
  return true;
}

static const Node *parse_node(Parser *parser, int depth);

static bool take_children(Parser *parser, Node *node, int depth) {
  bool is_map = parser->event.type == YAML_MAPPING_START_EVENT;
  node->kind = is_map ? NODE_MAP : NODE_LIST;
  node->is_flow = is_map ? parser->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                         : parser->event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  remember(parser, is_map ? parser->event.data.mapping_start.anchor : parser->event.data.sequence_start.anchor,
           node);
  int first = parser->unclaimed.count;
  for (;;) {
    if (!advance(parser)) return false;
    if (parser->event.type == YAML_MAPPING_END_EVENT || parser->event.type == YAML_SEQUENCE_END_EVENT) break;
    const Node *child = parse_node(parser, depth + 1);
    if (!child) return false;
    ARRAY_PUSH(parser->arena, &parser->unclaimed, child);
    node->height = int_max(node->height, child->height + 1);
  }
  node->count = parser->unclaimed.count - first;
  node->children = ARENA_NEW(parser->arena, const Node *, node->count);
  for (int i = 0; i < node->count; i++) node->children[i] = parser->unclaimed.items[first + i];
  parser->unclaimed.count = first;
  return true;
}

// The current event starts the node. Its weight stays 0 until it is whole.
static const Node *parse_node(Parser *parser, int depth) {
  Mark mark = mark_of(parser, parser->event.start_mark);
  if (parser->event.type == YAML_ALIAS_EVENT) return follow_alias(parser, mark, depth);
  int weight_before = parser->weight;
  if (!within_limits(parser, mark, 1, depth)) return nullptr;
  Node *node = ARENA_NEW(parser->arena, Node, 1);
  *node = (Node){.mark = mark, .text = "", .start = (int)parser->event.start_mark.index, .original = node};
  if (!(parser->event.type == YAML_SCALAR_EVENT ? take_scalar(parser, node)
                                                : take_children(parser, node, depth)))
    return nullptr;
  node->weight = parser->weight - weight_before;
  // With no bracket to close it, libyaml ends a list or map where the next thing starts, after any comments.
  const bool is_open = node->count && parser->event.start_mark.index == parser->event.end_mark.index;
  node->end = is_open ? node->children[node->count - 1]->end : (int)parser->event.end_mark.index;
  return node;
}

// An empty document, as after a last `---`, does not count as a second one.
static const Node *parse_stream(Parser *parser) {
  Node *nothing = ARENA_NEW(parser->arena, Node, 1);
  *nothing = (Node){.mark = {parser->source, 1, 1}, .text = "", .original = nothing};
  const Node *root = nothing;
  while (advance(parser)) {
    if (parser->event.type == YAML_STREAM_END_EVENT) return root;
    if (parser->event.type != YAML_DOCUMENT_START_EVENT) continue;
    Mark start = mark_of(parser, parser->event.start_mark);
    const Node *node = advance(parser) ? parse_node(parser, 0) : nullptr;
    if (!node) break;
    if (node->kind == NODE_EMPTY) continue;
    if (root != nothing) {
      problems_error(parser->problems, start, "a second document starts here; a file holds only one");
      break;
    }
    root = node;
  }
  return nullptr;
}

const Node *document_parse(Arena *arena, const char *source, FileContents contents, Problems *problems) {
  Parser parser = {.arena = arena, .problems = problems, .source = source, .contents = contents};
  yaml_parser_initialize(&parser.parser);
  yaml_parser_set_input_string(&parser.parser, (const unsigned char *)contents.bytes, contents.size);
  const Node *root = parse_stream(&parser);
  yaml_event_delete(&parser.event);
  yaml_parser_delete(&parser.parser);
  return root;
}

FileContents document_read(Arena *arena, const char *path, Problems *problems) {
  FileContents contents = file_read(arena, path, DOCUMENT_MOST_BYTES);
  if (contents.bytes) return contents;
  if (errno == EFBIG)
    problems_error(problems, (Mark){path, 0, 0}, "the file is too large; the limit is %d MB",
                   DOCUMENT_MOST_BYTES >> 20);
  else problems_error(problems, (Mark){path, 0, 0}, "cannot read it: %s", strerror(errno));
  return contents;
}

static const Node *merged_value(const Node *merged, const char *key) {
  const Node *value = node_value(merged, key);
  for (int i = 0; !value && merged->kind == NODE_LIST && i < merged->count; i++)
    value = merged_value(merged->children[i], key);
  return value;
}

const Node *node_value(const Node *map, const char *key) {
  if (!map || map->kind != NODE_MAP) return nullptr;
  for (int i = 0; i < map->count; i += 2)
    if (same_word(map->children[i]->text, key)) return map->children[i + 1];
  const Node *value = nullptr;
  for (int i = 0; !value && i < map->count; i += 2)
    if (strcmp(map->children[i]->text, "<<") == 0) value = merged_value(map->children[i + 1], key);
  return value;
}
