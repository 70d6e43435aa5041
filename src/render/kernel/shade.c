// Shades each pixel of a tile once, from what the rasteriser and the interior pass found there.
#include <string.h>

#include "render/kernel/light.h"

static inline void paint_lanes(Surface *surface, LaneMask lanes, const Paint *paint) {
  surface->albedo = lanes3_select(lanes, lanes3_of(paint->albedo), surface->albedo);
  surface->glow = lanes_select(lanes, lanes_of(paint->glow), surface->glow);
  surface->gloss = lanes_select(lanes, lanes_of(paint->gloss), surface->gloss);
  surface->checker = lanes_select(lanes, lanes_of(paint->checker), surface->checker);
}

// Goes through the few different surfaces in a packet, which is cheaper than gathering lane by lane.
// A tile with no pieces needs no rays.
static inline __attribute__((always_inline)) Surface find_surface(const Tile *tile, int packet,
                                                                  const Rays *rays, unsigned solid) {
  const TileMemory *memory = tile->memory;
  Surface surface = {.depth = memory->depth[packet], .openness = lanes_of(1)};
  if (rays) surface.point = lanes3_along(rays->origin, rays->direction, surface.depth);
  while (solid) {
    float index = ((const float *)&memory->surface[packet])[__builtin_ctz(solid)];
    LaneMask lanes = lanes_same(memory->surface[packet], lanes_of(index));
    solid &= ~mask_bits(lanes);
    if (rays && index >= 0) {
      const Piece *piece = tile->pieces.items[(int)index];
      paint_lanes(&surface, lanes, &piece->paint);
      surface.normal =
          lanes3_select(lanes, KERNEL(piece_normal)(tile, piece, packet, surface.point), surface.normal);
    } else {
      paint_lanes(&surface, lanes, &tile->pass->interior.paints[SURFACE_FIELD - (int)index]);
      surface.normal = lanes3_select(lanes, lanes3_unit(memory->normal[packet]), surface.normal);
      surface.openness = lanes_select(lanes, memory->openness[packet], surface.openness);
    }
  }
  return surface;
}

static inline unsigned lanes_except(LaneMask mask) { return mask_bits(mask) ^ ((1U << LANE_COUNT) - 1); }

static inline __attribute__((always_inline)) Lanes3 shade_plain(const Tile *tile, int packet, bool has_pieces) {
  const Lighting *light = &tile->pass->lighting;
  LaneMask sky = lanes_same(tile->memory->surface[packet], lanes_of(SURFACE_SKY));
  Rays rays = packet_rays(tile, &tile->pass->rays, packet);
  Surface surface = find_surface(tile, packet, has_pieces ? &rays : NULL, lanes_except(sky));
  return lanes3_select(sky, lanes3_of(light->sky), light_plain(light, &surface));
}

// Shots pass through the field beyond the skin, so it is hazed, and a bright line marks where that starts.
static inline Lanes3 mark_skin(const Tile *tile, int packet, Lanes3 color, Lanes3 sky) {
  const TileMemory *memory = tile->memory;
  Lanes beyond = lanes_select(lanes_less(memory->surface[packet], lanes_of(SURFACE_SKY)),
                              memory->beyond_skin[packet], lanes_of(-DEPTH_SKY));
  Lanes line =
      lanes_positive(1 - lanes_abs(beyond) / (0.04F + 2 * pixel_size_at(tile->pass, memory->depth[packet])));
  return lanes3_along(lanes3_mix(color, sky, lanes_clamp(beyond * 2, 0, 0.16F)), lanes3_rgb(0.3F, 0.8F, 0.9F),
                      line * line);
}

// Bright colours level off instead of clipping.
static inline Lanes shoulder(Lanes x) {
  const float knee = 0.7F;
  Lanes over = lanes_positive(x - knee);
  return x - over + over * (1 - knee) / (over + (1 - knee));
}

static inline Lanes3 shade_full(const Tile *tile, int packet) {
  const Pass *pass = tile->pass;
  Rays rays = packet_rays(tile, &pass->rays, packet);
  Lanes3 direction = rays.direction, sky = light_sky(&pass->lighting, direction), color = sky;
  LaneMask is_sky = lanes_same(tile->memory->surface[packet], lanes_of(SURFACE_SKY));
  if (lanes_except(is_sky)) {
    Surface surface = find_surface(tile, packet, &rays, lanes_except(is_sky));
    color = light_full(pass, &surface, direction);
    if (pass->interior.field) color = mark_skin(tile, packet, color, sky);
    Lanes far = pass->pixel_spread > 0 ? surface.depth * (1 / pass->range) : lanes_of(0);
    color = lanes3_select(is_sky, sky, lanes3_mix(color, sky, far * far * (2 - far) * far));
  }
  if (tile->has_glows) color = lanes3_add(color, tile->memory->glow[packet]);
  return (Lanes3){shoulder(color.x), shoulder(color.y), shoulder(color.z)};
}

// 255·x^(1/2.2) to within 0.8, from a least-squares fit to x and its square and fourth roots.
static inline LaneInts encode_channel(Lanes linear) {
  Lanes x = lanes_clamp(linear, 1e-20F, 1), root = x * lanes_rough_inverse_sqrt(x),
        fourth = root * lanes_rough_inverse_sqrt(root);
  return __builtin_convertvector(247.636F * root + 22.0857F * fourth - 14.7217F * x + 0.5F, LaneInts);
}

static inline LaneInts encode(Lanes3 color) {
  return encode_channel(color.x) << 16 | encode_channel(color.y) << 8 | encode_channel(color.z);
}

static inline void store(const Tile *tile, int packet, LaneInts pixels) {
  const Picture *picture = tile->pass->picture;
  Color *corner =
      &picture->colors[(tile->top + packet_top(packet)) * picture->stride + tile->left + packet_left(packet)];
  for (int row = 0; row < PACKET_HEIGHT; row++)
    memcpy(&corner[row * picture->stride], (const Color *)&pixels + row * PACKET_WIDTH,
           PACKET_WIDTH * sizeof(Color));
}

static void fill(const Tile *tile, LaneInts pixels) {
  const Picture *picture = tile->pass->picture;
  for (int y = tile->top; y < tile->top + tile->rows * PACKET_HEIGHT; y++)
    for (int x = tile->left; x < tile->left + TILE_SIDE; x += LANE_COUNT)
      *(LaneInts *)&picture->colors[y * picture->stride + x] = pixels;
}

void KERNEL(shade_tile)(const Tile *tile, bool all_sky) {
  if (tile->pass->shading == SHADING_FULL) {
    EACH_PACKET (tile, packet) store(tile, packet, encode(shade_full(tile, packet)));
  } else if (all_sky) {
    fill(tile, encode(lanes3_of(tile->pass->lighting.sky)));
  } else if (tile->pieces.count) {
    EACH_PACKET (tile, packet) store(tile, packet, encode(shade_plain(tile, packet, true)));
  } else {
    EACH_PACKET (tile, packet) store(tile, packet, encode(shade_plain(tile, packet, false)));
  }
}
