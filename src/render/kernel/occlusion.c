// Ambient occlusion from the field: the less room there is above a surface, the less of the sky it sees.
#include "render/kernel/interior.h"

typedef struct {
  int count, packets[FIELD_BATCH];
  LaneMask masks[FIELD_BATCH];
  Lanes3 points[FIELD_BATCH];
  Lanes per_metre[FIELD_BATCH]; // of openness; a field may understate every distance
} Probes;

static void finish(const Stage *stage, Probes *probes) {
  Lanes room[FIELD_BATCH];
  KERNEL(field_distances)(stage->tape, probes->points, probes->count, room);
  for (int i = 0; i < probes->count; i++) {
    Lanes *openness = &stage->tile->memory->openness[probes->packets[i]];
    *openness = lanes_select(probes->masks[i], lanes_clamp(room[i] * probes->per_metre[i], 0, 1), *openness);
  }
  probes->count = 0;
}

void KERNEL(occlude_stage)(const Stage *stage) {
  const Tile *tile = stage->tile;
  const TileMemory *memory = tile->memory;
  Probes probes;
  probes.count = 0;
  EACH_PACKET (tile, packet) {
    Lanes depth = memory->depth[packet];
    LaneMask within =
        mask_except(lanes_less(depth, lanes_of(stage->far)), lanes_less(depth, lanes_of(stage->near))) &
        lanes_less(memory->surface[packet], lanes_of(SURFACE_SKY));
    if (!mask_any(within)) continue;
    Rays rays = grain_rays(tile, GRAIN_PIXEL, packet);
    Lanes3 gradient = lanes3_select(within, memory->gradient[packet], rays.direction);
    Lanes per_slope = lanes_rough_inverse_sqrt(lanes3_dot(gradient, gradient) + 1e-12F);
    probes.packets[probes.count] = packet;
    probes.masks[probes.count] = within;
    probes.points[probes.count] =
        lanes3_along(lanes3_along(rays.origin, rays.direction, depth), gradient, OCCLUSION_REACH * per_slope);
    probes.per_metre[probes.count] = per_slope * (1 / OCCLUSION_REACH);
    if (++probes.count == FIELD_BATCH) finish(stage, &probes);
  }
  if (probes.count) finish(stage, &probes);
}
