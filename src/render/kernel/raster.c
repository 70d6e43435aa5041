// The rasteriser. Triangles are tested by their edges; capsules are cast at, so they are round at any size.
#include "render/kernel/texture.h"
#include "render/kernel/tile.h"

// The packets of a tile that a piece's rectangle touches.
static Rect packets_under(const Tile *tile, Rect rect) {
  return (Rect){int_max(rect.left - tile->left, 0) / PACKET_WIDTH,
                int_max(rect.top - tile->top, 0) / PACKET_HEIGHT,
                int_min(int_divide_up(rect.right - tile->left, PACKET_WIDTH), tile->columns),
                int_min(int_divide_up(rect.bottom - tile->top, PACKET_HEIGHT), tile->rows)};
}

typedef struct {
  float per_x[3], per_y[3], at_corner[3];
} Edges;

// Measured from the tile's corner, floats are precise enough.
static inline Edges edges_in(const Tile *tile, const Facet *facet) {
  Edges edges;
  for (int i = 0; i < 3; i++) {
    const double *e = facet->edges[i];
    edges.per_x[i] = (float)e[0];
    edges.per_y[i] = (float)e[1];
    edges.at_corner[i] = (float)(e[0] * tile->left + e[1] * tile->top + e[2]);
  }
  return edges;
}

static inline Lanes3 corner_weights(const Edges *edges, Pixels at) {
  return lanes3_along(lanes3_along(lanes3_of(edges->at_corner), lanes3_of(edges->per_x), at.x),
                      lanes3_of(edges->per_y), at.y);
}

// From within, a skin hides nothing, unless it has an opening there.
static INLINED void keep_nearer(const Tile *tile, const Piece *piece, int packet, LaneMask covered, Lanes depth,
                                int surface) {
  TileMemory *memory = tile->memory;
  covered &= lanes_less(memory->start[packet], depth);
  if (piece->from_within) {
    memory->skin[packet] = lanes_select(covered, lanes_max(memory->skin[packet], depth), memory->skin[packet]);
    if (!piece->portal) return;
    covered &= KERNEL(within_openings)(tile, piece->portal, packet, depth);
  }
  LaneMask nearer = covered & lanes_less(depth, memory->depth[packet]);
  memory->depth[packet] = lanes_select(nearer, depth, memory->depth[packet]);
  memory->surface[packet] = lanes_select(nearer, lanes_of((float)surface), memory->surface[packet]);
}

static void raster_facet(const Tile *tile, const Piece *piece, int surface) {
  Rect span = packets_under(tile, piece->rect);
  Edges edges = edges_in(tile, &piece->facet);
  Lanes3 ahead = lanes3_of(piece->facet.ahead);
  for (int row = span.top; row < span.bottom; row++)
    for (int packet = row * PACKET_COLUMNS + span.left; packet < row * PACKET_COLUMNS + span.right; packet++) {
      Lanes3 w = corner_weights(&edges, packet_pixels(packet));
      LaneMask inside = lanes_less(lanes_of(-1e-30F), lanes_min(w.x, lanes_min(w.y, w.z)));
      if (!mask_any(inside)) continue;
      Lanes depth = lanes3_dot(w, ahead) / (w.x + w.y + w.z) * tile->memory->stretch[packet];
      keep_nearer(tile, piece, packet, inside, depth, surface);
    }
}

typedef struct {
  Lanes depth, miss_squared; // where a ray passes nearest to a point, and by how much
} Approach;

// A ray enters a capsule through one of the spheres that it is made of: the one level with the ray's entry
// into the endless cylinder. With no radius, this finds the nearest point of the spine.
static inline Approach approach_spine(const Round *round, float radius, Rays rays) {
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
static inline void raster_round(const Tile *tile, const Piece *piece, int packet, int surface) {
  const Round *round = &piece->round;
  const float way = piece->from_within ? -1 : 1;
  Rays rays = packet_rays(tile, &tile->pass->rays, packet);
  rays.direction = lanes3_scale(rays.direction, lanes_of(way));
  Approach approach = approach_spine(round, round->radius, rays);
  Lanes chord_squared = round->radius * round->radius - approach.miss_squared;
  keep_nearer(tile, piece, packet, lanes_less(lanes_of(0), chord_squared),
              way * (approach.depth - lanes_sqrt(lanes_positive(chord_squared))), surface);
}

// Glows keep the brightest, not the sum, so that a chain of them shows no beads at its joints.
static inline void raster_glow(const Tile *tile, const Piece *piece, int packet) {
  Approach approach = approach_spine(&piece->round, 0, packet_rays(tile, &tile->pass->rays, packet));
  float inverse = 1 / piece->round.radius;
  Lanes core = lanes_positive(1 - approach.miss_squared * (inverse * inverse));
  Lanes in_front = lanes_clamp((tile->memory->depth[packet] - approach.depth) * inverse + 1, 0, 1);
  Lanes strength =
      core * core * core * in_front * lanes_clamp(approach.depth * inverse - 1, 0, 1) * piece->paint.glow;
  Lanes3 light = lanes3_scale(lanes3_of(piece->paint.albedo), strength), *glow = &tile->memory->glow[packet];
  *glow = (Lanes3){lanes_max(glow->x, light.x), lanes_max(glow->y, light.y), lanes_max(glow->z, light.z)};
}

static void raster_capsule(const Tile *tile, const Piece *piece, int surface) {
  Rect span = packets_under(tile, piece->rect);
  for (int row = span.top; row < span.bottom; row++)
    for (int packet = row * PACKET_COLUMNS + span.left; packet < row * PACKET_COLUMNS + span.right; packet++) {
      if (piece->kind == PIECE_GLOW) raster_glow(tile, piece, packet);
      else raster_round(tile, piece, packet, surface);
    }
}

void KERNEL(raster_solids)(Tile *tile) {
  EACH_PACKET (tile, packet)
    tile->memory->stretch[packet] =
        lanes3_length(across_screen(tile->pass->rays.direction, screen_pixels(tile, packet)));
  for (int i = 0; i < tile->pieces.count; i++) {
    const Piece *piece = tile->pieces.items[i];
    if (piece->kind == PIECE_FACET) raster_facet(tile, piece, i);
    if (piece->kind == PIECE_ROUND) raster_capsule(tile, piece, i);
  }
}

void KERNEL(raster_glows)(Tile *tile) {
  EACH_PACKET (tile, packet) tile->memory->glow[packet] = (Lanes3){0};
  for (int i = 0; i < tile->pieces.count; i++)
    if (tile->pieces.items[i]->kind == PIECE_GLOW) raster_capsule(tile, tile->pieces.items[i], i);
}

static inline Lanes3 corner_shares(const Edges *edges, Pixels at) {
  Lanes3 weights = corner_weights(edges, at);
  return lanes3_scale(weights, 1 / (weights.x + weights.y + weights.z));
}

// `rows` is three floats for each corner.
static inline Lanes3 blend(const void *rows, Lanes3 shares) {
  const float *corners = rows;
  return lanes3_along(
      lanes3_along(lanes3_scale(lanes3_of(corners), shares.x), lanes3_of(corners + 3), shares.y),
      lanes3_of(corners + 6), shares.z);
}

Lanes3 KERNEL(piece_normal)(const Tile *tile, const Piece *piece, int packet, Lanes3 point) {
  if (piece->kind == PIECE_ROUND) {
    Lanes3 offset = lanes3_sub(point, lanes3_of(piece->round.start)), axis = lanes3_of(piece->round.axis);
    return lanes3_unit(
        lanes3_along(offset, axis, -lanes_clamp(lanes3_dot(offset, axis), 0, piece->round.length)));
  }
  Edges edges = edges_in(tile, &piece->facet);
  return lanes3_unit(blend(piece->facet.normals, corner_shares(&edges, packet_pixels(packet))));
}

Lanes3 KERNEL(facet_paint)(const Tile *tile, const Facet *facet, int packet, int lane) {
  Edges edges = edges_in(tile, facet);
  Pixels at = packet_pixels(packet);
  float tints[3][3], places[3][3] = {0};
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 3; j++)
      tints[i][j] = tile->pass->bins.linear[color_channel(facet->painted[i]->tint, j)];
    memcpy(places[i], facet->painted[i]->uv, sizeof facet->painted[i]->uv);
  }
  Lanes3 shares = corner_shares(&edges, at), tint = blend(tints, shares);
  if (!facet->texture) return tint;
  Lanes3 uv = blend(places, shares);
  Lanes across = lanes3_length(lanes3_sub(blend(places, corner_shares(&edges, (Pixels){at.x + 1, at.y})), uv));
  Lanes down = lanes3_length(lanes3_sub(blend(places, corner_shares(&edges, (Pixels){at.x, at.y + 1})), uv));
  return lanes3_times(tint, texture_read(facet->texture, uv.x, uv.y, lanes_max(across, down)[lane]));
}
