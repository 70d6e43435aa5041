// Reads the shadow map: 1 in the sun and 0 in shadow.
#pragma once

#include "render/kernel/tile.h"

static inline Lanes projected(const float matrix[4][4], int row, Lanes3 p) {
  return p.x * matrix[0][row] + p.y * matrix[1][row] + p.z * matrix[2][row] + matrix[3][row];
}

// The top left texel of the square that each pixel blends, and the depth at which it asks.
typedef struct {
  const Picture *map;
  LaneInts corner;
  Lanes depth;
} Footprint;

static inline Lanes lit_by(const Footprint *at, int column, int row) {
  Lanes nearest = lanes_gather(at->map->depths + row * at->map->stride + column, at->corner);
  return lanes_select(lanes_less(at->depth, nearest), lanes_of(1), lanes_of(0));
}

// A box of side − 1 texels, slid by `share` of one, over `side` texels.
static inline Lanes texel_weight(int index, int side, Lanes share) {
  return (index == 0 ? 1 - share : index == side - 1 ? share : lanes_of(1)) * (1.0F / (float)(side - 1));
}

// Blends a square of texels. The point is lifted off its surface by more than half of that, or the surface
// would shade itself in stripes.
static INLINED Lanes sunshine_over(const ShadowMap *map, Lanes3 point, Lanes3 normal, Lanes lift, int side) {
  point = lanes3_along(point, normal, (0.8F + 0.45F * (float)side) * map->texel + lift);
  float last = (float)(map->depths->width - side), margin = (float)(side - 1) / 2;
  Lanes u = projected(map->projection, 0, point) - margin, v = projected(map->projection, 1, point) - margin;
  LaneInts column = __builtin_convertvector(lanes_clamp(u, 0, last), LaneInts),
           row = __builtin_convertvector(lanes_clamp(v, 0, last), LaneInts);
  Footprint at = {map->depths, row * map->depths->stride + column,
                  projected(map->projection, 2, point) - map->texel};
  // Gathers are slow, and a packet that is lit or dark at the far sides of all its squares is not at an edge.
  Lanes sunshine = side == 2 ? (lit_by(&at, 0, 0) + lit_by(&at, 1, 1)) / 2
                             : (lit_by(&at, 0, 0) + lit_by(&at, side - 1, 1) + lit_by(&at, 1, side - 1)) / 3;
  if (mask_any(lanes_less(sunshine, lanes_of(0.9F))) && mask_any(lanes_less(lanes_of(0.1F), sunshine))) {
    Lanes right = lanes_clamp(u - __builtin_convertvector(column, Lanes), 0, 1),
          down = lanes_clamp(v - __builtin_convertvector(row, Lanes), 0, 1);
    sunshine = lanes_of(0);
    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x++)
        sunshine += lit_by(&at, x, y) * texel_weight(x, side, right) * texel_weight(y, side, down);
  }
  Lanes off_the_map = lanes_max(lanes_abs(u - last / 2), lanes_abs(v - last / 2)) * (2 / last);
  return lanes_max(sunshine, lanes_clamp(off_the_map * 20 - 19, 0, 1));
}

// From above a texel is a pixel, and a wider blend would not be seen.
static inline Lanes sunshine_at(const Pass *pass, Lanes3 point, Lanes3 normal, Lanes depth) {
  Lanes lift = pixel_size_at(pass, depth) / 2;
  return pass->pixel_spread > 0 ? sunshine_over(&pass->lighting.shadows, point, normal, lift, 4)
                                : sunshine_over(&pass->lighting.shadows, point, normal, lift, 2);
}
