#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int SMALLEST_BLOCK = 64 << 10;
constexpr int LARGEST_DOUBLED_BLOCK = 16 << 20;

struct ArenaBlock {
  ArenaBlock *next;
  size_t used, size;
  size_t touched; // bytes past this are still zero from calloc, and cost no memory until written
  char bytes[];
};

static ArenaBlock *append_block(Arena *arena, size_t needed) {
  size_t size = arena->current ? 2 * arena->current->size : SMALLEST_BLOCK;
  if (size > LARGEST_DOUBLED_BLOCK) size = LARGEST_DOUBLED_BLOCK;
  if (size < needed) size = needed;
  ArenaBlock *block = calloc(1, sizeof(ArenaBlock) + size);
  if (!block) {
    fputs("carom: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
  }
  block->size = size;
  if (arena->current) arena->current->next = block;
  else arena->first = block;
  return block;
}

void *arena_take(Arena *arena, size_t bytes, size_t alignment) {
  size_t needed = bytes + alignment;
  while (!arena->current || arena->current->size - arena->current->used < needed)
    arena->current =
        arena->current && arena->current->next ? arena->current->next : append_block(arena, needed);

  ArenaBlock *block = arena->current;
  size_t start = block->used + (-(uintptr_t)(block->bytes + block->used) & (alignment - 1));
  if (start < block->touched) memset(block->bytes + start, 0, bytes);
  block->used = start + bytes;
  if (block->touched < block->used) block->touched = block->used;
  return block->bytes + start;
}

char *arena_format_list(Arena *arena, const char *format, va_list arguments) {
  va_list measured;
  va_copy(measured, arguments);
  size_t size = (size_t)vsnprintf(nullptr, 0, format, measured) + 1;
  va_end(measured);
  char *text = arena_take(arena, size, 1);
  vsnprintf(text, size, format, arguments);
  return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_format_list(arena, format, arguments);
  va_end(arguments);
  return text;
}

void arena_reset(Arena *arena) {
  for (ArenaBlock *block = arena->first; block; block = block->next) block->used = 0;
  arena->current = arena->first;
}

void arena_free(Arena *arena) {
  for (ArenaBlock *block = arena->first, *next; block; block = next) {
    next = block->next;
    free(block);
  }
  *arena = (Arena){};
}

// One for each block, up to the current one.
struct ArenaImage {
  ArenaImage *next;
  size_t used;
  char bytes[];
};

ArenaImage *arena_copy(const Arena *arena, Arena *store) {
  ArenaImage *first = nullptr, **link = &first;
  for (const ArenaBlock *block = arena->first; block; block = block == arena->current ? nullptr : block->next) {
    ArenaImage *image = *link = arena_take(store, sizeof(ArenaImage) + block->used, alignof(ArenaImage));
    image->used = block->used;
    memcpy(image->bytes, block->bytes, block->used);
    link = &image->next;
  }
  return first;
}

void arena_restore(Arena *arena, const ArenaImage *image) {
  arena_reset(arena);
  for (ArenaBlock *block = arena->first; block && image; block = block->next, image = image->next) {
    memcpy(block->bytes, image->bytes, image->used);
    block->used = image->used;
    arena->current = block;
  }
}
