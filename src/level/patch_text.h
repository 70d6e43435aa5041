// What the files of patching share: where a tree's nodes lie in its text, and the text around them.
#pragma once

#include "level/patch.h"

void patch_splice(Patch *patch, const Node *node, const char *start, const char *end, const char *with);
// Puts text in place of a node, or of the one that it is an alias of. Its anchor stays.
void patch_overwrite(Patch *patch, const Node *parent, const Node *node, const char *text);

bool patch_is_json(const Patch *patch);
const char *patch_line_break(const Patch *patch);
const char *patch_spell(const Patch *patch, const Node *value, bool is_bare);

const char *patch_start(const Patch *patch, const Node *node);
const char *patch_end(const Patch *patch, const Node *node);
const char *patch_line_start(const Patch *patch, const char *at);
bool patch_starts_line(const Patch *patch, const char *at);
int patch_column(const Patch *patch, const char *at);

// The next character that is neither space nor in a comment.
const char *patch_next_mark(const char *at);
const char *patch_after_colon(const Patch *patch, const Node *map, const Node *value);
// Of an item of a block list.
const char *patch_dash(const Patch *patch, const Node *list, int index);
