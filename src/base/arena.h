// Memory taken by lifetime (program, level, frame) and dropped all at once.
//
// A zeroed Arena is ready to use, by one thread at a time. Taking never fails: every input has a size limit,
// so running out of memory means that the machine is exhausted, and the program stops with a message.
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
  ArenaBlock *first, *current;
} Arena;

// Zeroed bytes. `alignment` is a power of two.
[[gnu::returns_nonnull]] void *arena_take(Arena *arena, size_t bytes, size_t alignment);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_take(arena, sizeof(Type) * (size_t)(count), alignof(Type)))

[[gnu::format(printf, 2, 3)]] char *arena_format(Arena *arena, const char *format, ...);
[[gnu::format(printf, 2, 0)]] char *arena_format_list(Arena *arena, const char *format, va_list arguments);

// Forgets the contents but keeps the blocks, so that a steady frame asks the system for nothing.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

// A copy of all that an arena holds. It is put back in the same place, so pointers within it stay good.
typedef struct ArenaImage ArenaImage;

ArenaImage *arena_copy(const Arena *arena, Arena *store);
// Whatever has been taken since is dropped. The arena must not have been reset or freed meanwhile.
void arena_restore(Arena *arena, const ArenaImage *image);
