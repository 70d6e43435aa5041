// A YAML document as a tree, built from libyaml's events so that each node keeps its place in the file.
// An alias is the same node again, so the limits count what the tree would be if written out in full.
#pragma once

#include "base/file.h"
#include "base/problems.h"

enum { DOCUMENT_MOST_BYTES = 64 << 20, DOCUMENT_MOST_NODES = 5000000, DOCUMENT_DEEPEST = 100 };

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
  NodeKind kind;
  int count; // of children. A map's are its keys and values in turn
  Mark mark;
  const char *text; // never NULL
  const struct Node **children;
  int weight, height; // the nodes, and the levels, from here down
} Node;

// These return NULL after an error. A document with nothing in it is an empty node.
const Node *document_parse(Arena *arena, const char *source, FileContents contents, Problems *problems);
const Node *document_read(Arena *arena, const char *path, Problems *problems);
