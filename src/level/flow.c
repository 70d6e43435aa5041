#include "level/flow.h"

#include <ctype.h>
#include <math.h>
#include <regex.h>
#include <string.h>

static bool matches(const char *text, const char *pattern, int flags) {
  regex_t compiled;
  regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB | flags);
  const bool is_match = regexec(&compiled, text, 0, nullptr, 0) == 0;
  regfree(&compiled);
  return is_match;
}

static bool is_json_literal(const char *text) {
  return *text && strchr("-0123456789tf", *text) &&
         matches(text, "^(true|false|-?(0|[1-9][0-9]*)([.][0-9]+)?([eE][-+]?[0-9]+)?)$", 0);
}

// Carom reads a value as its key asks. Other readers of YAML go by its looks.
static bool looks_like_no_text(const char *text) {
  return matches(text, "^(true|false|yes|no|on|off|null|<<|[-+]?([.]inf|[.]nan|[.]?[0-9][-+._0-9a-fox]*))$",
                 REG_ICASE);
}

static bool is_plain(const char *text) {
  const size_t length = strlen(text);
  for (size_t i = 0; i < length; i++)
    if (!isalnum((unsigned char)text[i]) && !strchr(" ._/+-<", text[i])) return false;
  return length && *text != ' ' && text[length - 1] != ' ' && strcmp(text, "null") != 0 &&
         (*text != '-' || isdigit((unsigned char)text[1]) || text[1] == '.');
}

const char *flow_scalar(Arena *arena, const char *text, bool is_json) {
  if (is_json ? is_json_literal(text) : is_plain(text)) return text;
  return !is_json && *text == '#' && is_plain(text + 1) ? arena_format(arena, "'%s'", text)
                                                        : text_quoted(arena, text);
}

const char *flow_number(Arena *arena, double number) {
  return arena_format(arena, "%.10g", round(number * 1e4) / 1e4 + 0.0);
}

static const char *scalar_text(Arena *arena, const Node *node, bool is_json) {
  if (node->kind == NODE_EMPTY) return "null";
  return node->is_quoted && looks_like_no_text(node->text) ? text_quoted(arena, node->text)
                                                           : flow_scalar(arena, node->text, is_json);
}

static void write_node(Arena *arena, Scroll *out, const Node *node, FlowStyle style) {
  const bool is_map = node->kind == NODE_MAP,
             is_bare = style.is_bare && is_map && node->count == 2 && !(style.keeps_anchors && node->anchor);
  style.is_bare = false;
  if (style.keeps_anchors && node->anchor) scroll_add(arena, out, "&%s ", node->anchor);
  if (node->original != node) {
    scroll_add(arena, out, "*%s", node->original->anchor);
  } else if (node->kind <= NODE_TEXT) {
    scroll_add(arena, out, "%s", scalar_text(arena, node, style.is_json));
  } else {
    scroll_add(arena, out, "%s", is_bare ? "" : is_map ? "{" : "[");
    for (int i = 0; i < node->count; i++) {
      scroll_add(arena, out, "%s", i == 0 ? "" : is_map && i % 2 ? ": " : ", ");
      if (style.is_json && is_map && i % 2 == 0)
        scroll_add(arena, out, "%s", text_quoted(arena, node->children[i]->text));
      else write_node(arena, out, node->children[i], style);
    }
    scroll_add(arena, out, "%s", is_bare ? "" : is_map ? "}" : "]");
  }
}

const char *flow_text(Arena *arena, const Node *node, FlowStyle style) {
  Scroll out = {};
  write_node(arena, &out, node, style);
  return scroll_text(&out);
}
