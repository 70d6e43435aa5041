// Which pixels look through an opening in a skin. See Portals in pass.h.
#include "render/kernel/tile.h"

LaneMask KERNEL(within_openings)(const Tile *tile, int portal, int packet, Lanes depth) {
  const Openings *openings = &tile->pass->portals.openings[portal - 1];
  Rays rays = packet_rays(tile, &tile->pass->rays, packet);
  Lanes3 point = lanes3_along(rays.origin, rays.direction, depth);
  Lanes outside = lanes_of(1);
  for (int i = 0; i < openings->count; i++) {
    const Round *opening = &openings->items[i];
    Lanes3 offset = lanes3_sub(point, lanes3_of(opening->start));
    outside = lanes_min(outside, lanes3_dot(offset, offset) - opening->radius * opening->radius);
  }
  return lanes_less(outside, lanes_of(0));
}

static Lanes portals_of(const Tile *tile, int packet, uint8_t *seen) {
  Lanes surface = tile->memory->surface[packet], portals = lanes_of(0);
  for (unsigned left = mask_bits(lanes_less(lanes_of(SURFACE_SKY), surface)); left;) {
    float index = surface[__builtin_ctz(left)];
    int portal = tile->pieces.items[(int)index]->portal;
    LaneMask lanes = lanes_same(surface, lanes_of(index));
    left &= ~mask_bits(lanes);
    if (!portal) continue;
    lanes &= KERNEL(within_openings)(tile, portal, packet, tile->memory->depth[packet]);
    portals = lanes_select(lanes, lanes_of((float)portal), portals);
    *seen |= (uint8_t)(mask_any(lanes) << portal);
  }
  return portals;
}

void KERNEL(mark_portals)(const Tile *tile) {
  const Portals *portals = &tile->pass->portals;
  EACH_PACKET (tile, packet) {
    packet_store(tile, packet, portals->marks, portals->marks->colors,
                 __builtin_convertvector(portals_of(tile, packet, &portals->seen[tile->index]), LaneInts));
    packet_store(tile, packet, portals->marks, portals->marks->depths, (LaneInts)tile->memory->depth[packet]);
  }
}

// The other pixels get no room between their start and their depth, so nothing is drawn or marched for them.
void KERNEL(start_at_portal)(const Tile *tile) {
  const Portals *portals = &tile->pass->portals;
  EACH_PACKET (tile, packet) {
    Lanes mark =
        __builtin_convertvector(packet_load(tile, packet, portals->marks, portals->marks->colors), Lanes);
    LaneMask through = lanes_same(mark, lanes_of((float)portals->through));
    tile->memory->start[packet] =
        lanes_select(through, 1.001F * (Lanes)packet_load(tile, packet, portals->marks, portals->marks->depths),
                     lanes_of(0));
    tile->memory->depth[packet] = lanes_select(through, tile->memory->depth[packet], lanes_of(0));
  }
}
