// Writes values out on one line, in YAML's flow style or as JSON.
#pragma once

#include "base/text.h"
#include "level/document.h"

typedef struct {
  bool is_json, keeps_anchors;
  bool is_bare; // a map with one key has no braces of its own, as in a list of objects
} FlowStyle;

const char *flow_text(Arena *arena, const Node *node, FlowStyle style);
// With quotes if it would otherwise be read as anything but this text.
const char *flow_scalar(Arena *arena, const char *text, bool is_json);

// To four decimals.
const char *flow_number(Arena *arena, double number);
