// Which pixels look through an opening in a skin. See Portals in pass.h.
#include "render/kernel/surface.h"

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

// Which portal each pixel's skin has, whether or not it is open there.
static inline Lanes skins_of(const Tile *tile, int packet) {
  const Lanes *surface = &tile->memory->surface[packet];
  Lanes portals = lanes_of(0);
  for (unsigned left = mask_bits(lanes_less(lanes_of(SURFACE_SKY), *surface)); left;) {
    const Alike piece = take_alike(surface, &left);
    portals = lanes_select(piece.lanes, lanes_of(tile->pieces.items[piece.value]->portal), portals);
  }
  return portals;
}

[[gnu::flatten]] bool KERNEL(mark_portals)(const Tile *restrict tile) {
  const Picture marks = *tile->pass->portals.marks;
  unsigned seen = 0, closed = 0;
  EACH_PACKET (tile, packet) {
    const Lanes skins = skins_of(tile, packet);
    Lanes open = lanes_of(0);
    for (unsigned left = mask_bits(lanes_less(lanes_of(0), skins)); left;) {
      Alike portal = take_alike(&skins, &left);
      portal.lanes &= KERNEL(within_openings)(tile, portal.value, packet, tile->memory->depth[packet]);
      open = lanes_select(portal.lanes, skins, open);
      seen |= (unsigned)mask_any(portal.lanes) << portal.value;
    }
    closed |= mask_bits(lanes_same(open, lanes_of(0)));
    packet_store(tile, packet, &marks, marks.colors, lanes_to_ints(open));
    packet_store(tile, packet, &marks, marks.depths, (LaneInts)tile->memory->depth[packet]);
  }
  tile->pass->portals.seen[tile->index] = (uint8_t)seen;
  return !closed;
}

// The other pixels get no room between their start and their depth, so nothing is drawn or marched for them.
void KERNEL(start_at_portal)(const Tile *tile) {
  const Portals *portals = &tile->pass->portals;
  EACH_PACKET (tile, packet) {
    Lanes mark = lanes_from_ints(packet_load(tile, packet, portals->marks, portals->marks->colors));
    LaneMask through = lanes_same(mark, lanes_of((float)portals->through));
    tile->memory->start[packet] =
        lanes_select(through, 1.001F * (Lanes)packet_load(tile, packet, portals->marks, portals->marks->depths),
                     lanes_of(0));
    tile->memory->depth[packet] = lanes_select(through, tile->memory->depth[packet], lanes_of(0));
  }
}
