// Reads a texture for a packet: one level for all its pixels, blended among four texels.
#pragma once

#include "base/lanes.h"
#include "base/texture.h"

// Each channel is left where it lies in the word.
static inline Lanes3 texels_at(const Color *texels, LaneInts at) {
  LaneInts colors = (LaneInts)lanes_gather((const float *)texels, at);
  return (Lanes3){lanes_from_ints(colors & 0xff0000), lanes_from_ints(colors & 0xff00),
                  lanes_from_ints(colors & 255)};
}

// Within 0.01 of (x / white) to the power 2.2.
static inline Lanes linear_light(Lanes x, float white) {
  return x * x * (0.75F / (white * white) + x * (0.25F / (white * white * white)));
}

// `footprint` is the share of the texture's side that a pixel covers. The result is in linear light.
static inline Lanes3 texture_read(const Texture *texture, Lanes u, Lanes v, float footprint) {
  // A loop is quicker than a formula: its end is foreseen, so the reads need not wait for the footprint.
  int bits = texture->bits;
  while (bits > 0 && footprint * (float)(1 << bits) > 1.5F) bits--;
  const Color *texels = texture->texels + texture_offset(texture->bits, texture->bits - bits);
  const int last = (1 << bits) - 1;
  Lanes x = lanes_clamp(u, -1e3F, 1e3F) * (float)(last + 1) - 0.5F,
        y = lanes_clamp(v, -1e3F, 1e3F) * (float)(last + 1) - 0.5F;
  Lanes left = lanes_round(x - 0.5F), top = lanes_round(y - 0.5F);
  LaneInts column = lanes_to_ints(left), row = lanes_to_ints(top);
  Lanes3 rows[2];
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++) {
    LaneInts start = ((row + i) & last) << bits;
    rows[i] = lanes3_mix(texels_at(texels, start + (column & last)),
                         texels_at(texels, start + ((column + 1) & last)), x - left);
  }
  Lanes3 color = lanes3_mix(rows[0], rows[1], y - top);
  return (Lanes3){linear_light(color.x, 0xff0000), linear_light(color.y, 0xff00), linear_light(color.z, 0xff)};
}
