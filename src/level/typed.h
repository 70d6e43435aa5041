// From what a person types for one key, to its value.
#pragma once

#include "level/patch.h"
#include "level/settings.h"

// Text and colours need no quotes, and a vector no brackets or commas. Null if it is not one YAML value.
const Node *typed_value(Arena *arena, const Key *key, const char *text);
// The other way.
const char *typed_text(Arena *arena, const Key *key, const Node *value);

// Sets a key. A dotted one that stands within its group, as a setting may, is changed there.
void patch_set_key(Patch *patch, const Node *map, const Key *key, const Node *value);
// The map that holds a key, and the name that it has there.
const Node *key_holder(Arena *arena, const Node *map, const Key *key, const char **name);

// After an error, `overrides` stays as it was.
bool overrides_set_typed(Arena *arena, const Key *key, const char *typed, Problems *problems,
                         Overrides *overrides);
