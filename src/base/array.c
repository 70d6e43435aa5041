#include "base/array.h"

#include <string.h>

void *array_grow(Arena *arena, const void *items, int *capacity, size_t item_size) {
  size_t old_bytes = (size_t)*capacity * item_size;
  *capacity = *capacity ? 2 * *capacity : 4;
  void *grown = arena_take(arena, (size_t)*capacity * item_size, alignof(max_align_t));
  return items ? memcpy(grown, items, old_bytes) : grown;
}
