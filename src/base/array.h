// Growable arrays that live in an arena. A zeroed array is empty.
//
// Growing moves the items, so hold indices, not pointers, across a push.
#pragma once

#include "base/arena.h"

#define ARRAY(Type)                                                                                            \
  struct {                                                                                                     \
    Type *items;                                                                                               \
    int count, capacity;                                                                                       \
  }

#define COUNT_OF(fixed_array) ((int)(sizeof(fixed_array) / sizeof((fixed_array)[0])))

// Appends the value, which must not read the array's own count.
#define ARRAY_PUSH(arena, array, ...)                                                                          \
  ((array)->items =                                                                                            \
       array_with_room(arena, (array)->items, (array)->count, &(array)->capacity, sizeof *(array)->items),     \
   (array)->items[(array)->count++] = (__VA_ARGS__))

[[gnu::returns_nonnull]] void *array_grow(Arena *arena, const void *items, int *capacity, size_t item_size);

[[gnu::returns_nonnull]] static inline void *array_with_room(Arena *arena, void *items, int count,
                                                             int *capacity, size_t item_size) {
  return items && count < *capacity ? items : array_grow(arena, items, capacity, item_size);
}
