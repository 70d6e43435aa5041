// A YAML document as a tree, built from libyaml's events so that each node keeps its place in the file.
// An alias shares its anchor's children, so the limits count what the tree would be if written out in full.
#pragma once

#include "base/file.h"
#include "base/problems.h"

constexpr int DOCUMENT_MOST_BYTES = 64 << 20;
constexpr int DOCUMENT_MOST_NODES = 5000000;
constexpr int DOCUMENT_DEEPEST = 100;

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
  NodeKind kind;
  int count; // of children. A map's are its keys and values in turn
  Mark mark;
  const char *text; // never null
  const struct Node **children;
  int weight, height;          // the nodes, and the levels, from here down
  int start, end;              // in characters from the top, with any anchor or tag
  bool is_flow;                // a list or map in brackets
  bool is_quoted;              // text in quotes or as a block, which no other program would take for a number
  const char *anchor;          // its own name, or null
  const struct Node *original; // the node that an alias stands for, or else itself
} Node;

// null after an error. A document with nothing in it is an empty node.
const Node *document_parse(Arena *arena, const char *source, FileContents contents, Problems *problems);
// Reads a file to parse, or else reports why not.
FileContents document_read(Arena *arena, const char *path, Problems *problems);

// The value that a map gives a key, its own or merged in; or null.
const Node *node_value(const Node *map, const char *key);
