// Mirrors in a field: one more ray for each of their pixels, marched through the whole tape, as it may go
// anywhere. They show the world and its sky, but not the things in it.
#include "render/kernel/light.h"
#include "render/kernel/march.h"
#include "render/kernel/sky.h"

// A reflection is coarser than a direct view by this much, which ends its rays sooner.
constexpr float COARSENESS = 1.5F;

static Surface surface_hit(const Tile *tile, const Slot *slot, LaneMask hit) {
  const InteriorPass *interior = &tile->pass->interior;
  Lanes3 at = lanes3_along(slot->rays.origin, slot->rays.direction, slot->t), points[4] = {at, at, at, at};
  Lanes distances[4], looks[4], depth = tile->memory->depth[slot->owner],
                                step = pixel_size_at(tile->pass, depth + slot->t) + 1e-3F;
  for (int i = 0; i < 3; i++) points[i] = lanes3_along(at, lanes3_of(interior->axes[i]), step);
  KERNEL(field_looks)(interior->tape, points, 4, distances, looks);
  Rays eye = packet_rays(tile, &tile->pass->rays, slot->owner);
  Surface surface = {.depth = depth + slot->t, .openness = lanes_of(1)};
  surface.point = lanes3_along(lanes3_along(eye.origin, eye.direction, depth),
                               lanes3_onto(interior->axes, slot->rays.direction), slot->t);
  surface.normal = lanes3_unit(
      (Lanes3){distances[0] - distances[3], distances[1] - distances[3], distances[2] - distances[3]});
  for (unsigned left = mask_bits(hit); left;) {
    Alike look = take_alike(&looks[3], &left);
    surface_paint(&surface, look.lanes, &interior->paints[look.value]);
  }
  return surface;
}

static void reflection_done(void *context, const Slot *slot, LaneMask hit) {
  const Tile *tile = context;
  Lanes3 direction = lanes3_onto(tile->pass->interior.axes, slot->rays.direction),
         air = sky_glow(&tile->pass->lighting, direction), sky = sky_in_full(tile->pass, air, direction);
  tile->memory->reflected[slot->owner] = sky;
  if (!mask_any(hit)) return;
  Sight sight = {surface_hit(tile, slot, hit), .direction = direction};
  KERNEL(light_sights)(tile->pass, &sight, 1);
  tile->memory->reflected[slot->owner] =
      lanes3_select(hit, light_through_air(tile->pass, sight.color, air, sight.surface.depth), sky);
}

static void add_packet(const Tile *tile, March *march, int packet) {
  const InteriorPass *interior = &tile->pass->interior;
  const TileMemory *memory = tile->memory;
  Lanes look = SURFACE_FIELD - memory->surface[packet];
  LaneMask mirrors =
      lanes_less(lanes_of(-1), look) &
      lanes_less(lanes_of(0), lanes_gather(interior->mirrors, lanes_to_ints(lanes_positive(look))));
  if (!mask_any(mirrors)) return;
  Rays rays = packet_rays(tile, &interior->rays, packet);
  Lanes3 normal = lanes3_select(mirrors, lanes3_unit(memory->gradient[packet]), rays.direction);
  Lanes lift = 3 * COARSENESS * pixel_size_at(tile->pass, memory->depth[packet]) + 0.01F;
  Rays bounced = {lanes3_along(lanes3_along(rays.origin, rays.direction, memory->depth[packet]), normal, lift),
                  lanes3_along(rays.direction, normal, 2 * lanes_abs(lanes3_dot(rays.direction, normal)))};
  march_add(march, packet, bounced, lanes_of(0),
            lanes_select(mirrors, tile->pass->range - memory->depth[packet], lanes_of(0)));
}

void KERNEL(trace_reflections)(Tile *tile) {
  March march;
  march_begin(&march, tile->pass->interior.tape);
  march.body = (Taper){0, 0};
  march.tolerance = (Taper){0.002F, COARSENESS * (tile->pass->pixel_spread + 1e-3F)};
  EACH_PACKET (tile, packet) {
    add_packet(tile, &march, packet);
    while (march_is_full(&march)) march_round(&march, false, reflection_done, tile);
  }
  while (march.busy) march_round(&march, false, reflection_done, tile);
}
