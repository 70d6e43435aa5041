// From linear light to a picture's pixels.
#pragma once

#include "render/kernel/tile.h"

// 255·x^(1/2.2) to within 0.8, from a least-squares fit to x and its square and fourth roots.
static inline Lanes gamma_of(Lanes linear) {
  Lanes x = lanes_clamp(linear, 1e-20F, 1), root = x * lanes_rough_inverse_sqrt(x),
        fourth = root * lanes_rough_inverse_sqrt(root);
  return 247.636F * root + 22.0857F * fourth - 14.7217F * x;
}

static inline Lanes3 gamma3_of(Lanes3 linear) {
  return (Lanes3){gamma_of(linear.x), gamma_of(linear.y), gamma_of(linear.z)};
}

// Channels run from 0 to 255, and are rounded down once `rounding` is added.
static inline LaneInts pixels_of(Lanes3 channels, Lanes rounding) {
  return lanes_to_ints(channels.x + rounding) << 16 | lanes_to_ints(channels.y + rounding) << 8 |
         lanes_to_ints(channels.z + rounding);
}

static inline void store_pixels(const Tile *tile, int packet, LaneInts pixels) {
  packet_store(tile, packet, tile->pass->picture, tile->pass->picture->colors, pixels);
}
