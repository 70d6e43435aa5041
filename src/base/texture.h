// A picture that wraps round a mesh: square, a power of two wide, and followed by its halvings down to one
// texel.
#pragma once

#include <stddef.h>

#include "base/color.h"

constexpr int TEXTURE_MOST_BITS = 11;

typedef struct {
  int bits; // its side is 2 to this power
  Color *texels;
} Texture;

// Where a level starts. Each has a quarter of the texels of the one before, so this sums a geometric series.
static inline size_t texture_offset(int bits, int level) {
  return (((size_t)4 << 2 * bits) - ((size_t)4 << 2 * bits >> 2 * level) + 1) / 3;
}

// Of all the levels together.
static inline size_t texel_count(int bits) { return texture_offset(bits, bits + 1); }

// Fills the smaller levels from the first.
static inline void texture_reduce(Texture *texture) {
  for (int level = 1; level <= texture->bits; level++) {
    size_t side = (size_t)1 << (texture->bits - level);
    const Color *from = texture->texels + texture_offset(texture->bits, level - 1);
    Color *to = texture->texels + texture_offset(texture->bits, level);
    for (size_t i = 0; i < side * side; i++) {
      const Color *top = from + i / side * 4 * side + i % side * 2, *bottom = top + 2 * side;
      to[i] = color_mix(color_mix(top[0], top[1], 0.5F), color_mix(bottom[0], bottom[1], 0.5F), 0.5F);
    }
  }
}
