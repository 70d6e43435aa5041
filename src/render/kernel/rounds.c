// Capsules, solid or glowing. They are cast at, so they are round at any size.
#include "render/kernel/raster.h"

typedef struct {
  Lanes depth, miss_squared; // where a ray passes nearest to a point, and by how much
} Approach;

// A ray enters a capsule through one of the spheres that it is made of: the one level with the ray's entry
// into the endless cylinder. With no radius, this finds the nearest point of the spine.
static INLINED Approach approach_spine(const Round *round, float radius, Rays rays) {
  Lanes3 to_centre = lanes3_sub(lanes3_of(round->start), rays.origin), axis = lanes3_of(round->axis);
  if (round->length > 0) {
    Lanes climb = lanes3_dot(rays.direction, axis), height = lanes3_dot(to_centre, axis);
    Lanes3 flat_ray = lanes3_along(rays.direction, axis, -climb),
           flat_centre = lanes3_along(to_centre, axis, -height);
    Lanes slowness = 1 / (lanes3_dot(flat_ray, flat_ray) + 1e-12F),
          nearest = lanes3_dot(flat_centre, flat_ray) * slowness;
    Lanes3 miss = lanes3_along(flat_centre, flat_ray, -nearest);
    Lanes entry = nearest - lanes_sqrt(lanes_positive(radius * radius - lanes3_dot(miss, miss)) * slowness);
    to_centre = lanes3_along(to_centre, axis, lanes_clamp(entry * climb - height, 0, round->length));
  }
  Lanes depth = lanes3_dot(to_centre, rays.direction);
  Lanes3 miss = lanes3_along(to_centre, rays.direction, -depth);
  return (Approach){depth, lanes3_dot(miss, miss)};
}

// Leaving a capsule is entering it, the other way along the ray.
static INLINED void cast_round(const Tile *tile, const Piece *piece, int packet, int surface) {
  const Round *round = &piece->round;
  const float way = piece->from_within ? -1 : 1;
  Rays rays = packet_rays(tile, &tile->pass->rays, packet);
  rays.direction = lanes3_scale(rays.direction, lanes_of(way));
  Approach approach = approach_spine(round, round->radius, rays);
  Lanes chord_squared = round->radius * round->radius - approach.miss_squared;
  if (!mask_any(lanes_less(lanes_of(0), chord_squared))) return;
  keep_nearer(tile, piece, packet, lanes_less(lanes_of(0), chord_squared),
              way * (approach.depth - lanes_sqrt(lanes_positive(chord_squared))), surface);
}

// Glows keep the brightest, not the sum, so that a chain of them shows no beads at its joints.
static INLINED void raster_glow(const Tile *tile, const Piece *piece, int packet) {
  Approach approach = approach_spine(&piece->round, 0, packet_rays(tile, &tile->pass->rays, packet));
  float inverse = 1 / piece->round.radius;
  Lanes core = lanes_positive(1 - approach.miss_squared * (inverse * inverse));
  Lanes in_front = lanes_clamp((tile->memory->depth[packet] - approach.depth) * inverse + 1, 0, 1);
  Lanes strength =
      core * core * core * in_front * lanes_clamp(approach.depth * inverse - 1, 0, 1) * piece->paint.glow;
  Lanes3 light = lanes3_scale(lanes3_of(piece->paint.albedo), strength), *glow = &tile->memory->glow[packet];
  *glow = (Lanes3){lanes_max(glow->x, light.x), lanes_max(glow->y, light.y), lanes_max(glow->z, light.z)};
}

void KERNEL(raster_round)(const Tile *restrict tile, const Piece *restrict piece, int surface) {
  const Rect span = packets_under(tile, piece->rect);
  EACH_PACKET_IN (span, packet) cast_round(tile, piece, packet, surface);
}

void KERNEL(raster_glows)(const Tile *tile) {
  EACH_PACKET (tile, packet) tile->memory->glow[packet] = (Lanes3){};
  for (int i = 0; i < tile->pieces.count; i++) {
    const Piece *piece = tile->pieces.items[i];
    if (piece->kind != PIECE_GLOW) continue;
    const Rect span = packets_under(tile, piece->rect);
    EACH_PACKET_IN (span, packet) raster_glow(tile, piece, packet);
  }
}
