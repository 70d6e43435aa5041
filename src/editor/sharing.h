// Says what else a change to a level's text will change. Each gives "" if the answer is nothing.
#pragma once

#include "editor/address.h"

// The other places that reach a value, or any part of it, through an alias or a merge.
const char *sharing_of_value(Arena *arena, const Sheet *sheet, const Node *value);
// The same for a list or map itself, whatever its parts are.
const char *sharing_of_node(Arena *arena, const Sheet *sheet, const Node *node);

// The other copies of a group, and the other levels that include a file.
const char *sharing_of_address(Arena *arena, const Manuscript *manuscript, const Address *address);
