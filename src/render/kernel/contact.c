// Contact shade: where something stands near a surface, it hides some of the light.
//
// This runs before any normal is known, so it sums for each pixel a vector towards all that crowds it. Shading
// takes the part of that along the normal.
#include "render/kernel/raster.h"

static inline Lanes3 towards_box(Lanes3 p, const float half[3]) {
  return (Lanes3){lanes_clamp(p.x, -half[0], half[0]) - p.x, lanes_clamp(p.y, -half[1], half[1]) - p.y,
                  lanes_clamp(p.z, -half[2], half[2]) - p.z};
}

// The vector points at the occluder's core. Its nearest point would not do: that of a wall is level with the
// floor.
static void crowd(const Tile *tile, const Piece *piece) {
  const Block block = piece->block;
  const Rect span = packets_under(tile, piece->rect);
  const float per_metre = 1 / block.reach;
  float core[3];
  for (int i = 0; i < 3; i++) core[i] = block.half[i] > block.reach ? block.half[i] - block.reach : 0;
  EACH_PACKET_IN (span, packet) {
    Lanes3 p = lanes3_onto(block.axes, lanes3_sub(tile->memory->points[packet], lanes3_of(block.centre)));
    Lanes far = (lanes3_length(towards_box(p, block.half)) - block.radius) * per_metre;
    Lanes strength = (1 - far) * lanes_clamp(far * 60 - 0.4F, 0, 1); // nothing shades itself
    if (!mask_any(lanes_less(lanes_of(0), strength))) continue;
    Lanes3 way = lanes3_from(block.axes, towards_box(p, core)), *sum = &tile->memory->crowding[packet];
    *sum = lanes3_along(*sum, way,
                        strength * lanes_positive(strength) *
                            lanes_rough_inverse_sqrt(lanes3_dot(way, way) + 1e-12F));
  }
}

void KERNEL(find_contacts)(const Tile *tile) {
  TileMemory *memory = tile->memory;
  EACH_PACKET (tile, packet) {
    Rays rays = packet_rays(tile, &tile->pass->rays, packet);
    memory->points[packet] = lanes3_along(rays.origin, rays.direction, memory->depth[packet]);
    memory->crowding[packet] = (Lanes3){};
  }
  for (int i = 0; i < tile->pieces.count; i++)
    if (tile->pieces.items[i]->kind == PIECE_OCCLUDER) crowd(tile, tile->pieces.items[i]);
}
