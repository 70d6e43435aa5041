// Shades each pixel of a tile once, from what the rasteriser and the interior pass found there.
#include <string.h>

#include "render/kernel/light.h"

// Goes through the few different surfaces in a packet, which is cheaper than gathering lane by lane.
// A tile with no pieces needs no rays.
static INLINED Surface find_surface(const Tile *tile, int packet, const Rays *rays, unsigned solid) {
  const TileMemory *memory = tile->memory;
  Surface surface = {.depth = memory->depth[packet], .openness = lanes_of(1)};
  if (rays) surface.point = lanes3_along(rays->origin, rays->direction, surface.depth);
  while (solid) {
    int lane = __builtin_ctz(solid);
    float index = ((const float *)&memory->surface[packet])[lane];
    LaneMask lanes = lanes_same(memory->surface[packet], lanes_of(index));
    solid &= ~mask_bits(lanes);
    if (rays && index >= 0) {
      const Piece *piece = tile->pieces.items[(int)index];
      surface_paint(&surface, lanes, &piece->paint);
      if (piece->kind == PIECE_FACET && piece->facet.painted[0])
        surface.albedo = lanes3_select(
            lanes, lanes3_times(surface.albedo, KERNEL(facet_paint)(tile, &piece->facet, packet, lane)),
            surface.albedo);
      if (tile->pass->shading == SHADING_STEPS)
        surface.albedo = lanes3_select(
            lanes, piece->is_skin ? lanes3_rgb(1, 0.35F, 0.05F) : lanes3_rgb(0.4F, 0.4F, 0.4F), surface.albedo);
      surface.normal =
          lanes3_select(lanes, KERNEL(piece_normal)(tile, piece, packet, surface.point), surface.normal);
    } else {
      surface_paint(&surface, lanes, &tile->pass->interior.paints[SURFACE_FIELD - (int)index]);
      surface.normal = lanes3_select(
          lanes, lanes3_unit(lanes3_onto(tile->pass->interior.axes, memory->gradient[packet])), surface.normal);
      surface.openness = lanes_select(lanes, memory->openness[packet], surface.openness);
    }
  }
  return surface;
}

static inline unsigned lanes_except(LaneMask mask) { return mask_bits(mask) ^ ((1U << LANE_COUNT) - 1); }

static INLINED Lanes3 shade_plain(const Tile *tile, int packet, bool has_pieces) {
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
                              memory->depth[packet] - memory->skin[packet], lanes_of(-DEPTH_SKY));
  Lanes line =
      lanes_positive(1 - lanes_abs(beyond) / (0.06F + 5 * pixel_size_at(tile->pass, memory->depth[packet])));
  return lanes3_along(lanes3_mix(color, sky, lanes_clamp(beyond * 2, 0, 0.16F)), lanes3_rgb(0.3F, 0.8F, 0.9F),
                      0.7F * line * line);
}

// Near the skin, ripples run over it. They fade again at the very last, so that passing through makes no flash.
static inline Lanes3 shimmer(const Tile *tile, int packet, Rays rays, Lanes3 color) {
  const float reach = 2.2F, time = tile->pass->lighting.time;
  Lanes skin = tile->memory->skin[packet],
        near = lanes_positive(1 - skin / reach) * lanes_min(skin * 6, lanes_of(1));
  near = lanes_select(lanes_less(skin, tile->memory->depth[packet]), near, lanes_of(0));
  if (!mask_any(lanes_less(lanes_of(0), near))) return color;
  Lanes3 p = lanes3_add(lanes3_along(rays.origin, rays.direction, skin), lanes3_of(tile->pass->lighting.eye));
  p = lanes3_scale(p, lanes_of(2.5F));
  Lanes waves = lanes_sin_turns(p.x * 1.3F + p.y * 0.7F + time * 0.3F) +
                lanes_sin_turns(p.y * 1.4F - p.z * 0.6F - time * 0.4F) +
                lanes_sin_turns(p.z * 1.5F - p.x * 0.5F + time * 0.2F);
  Lanes crest = lanes_positive(1 - lanes_abs(waves) * 2);
  return lanes3_along(color, lanes3_rgb(0.25F, 0.7F, 0.9F), near * near * (0.15F + 0.7F * crest * crest));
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
    if (pass->interior.mirrors)
      color = lanes3_select(
          lanes_less(lanes_of(0), surface.mirror),
          lanes3_mix(color,
                     lanes3_times(tile->memory->reflected[packet],
                                  lanes3_mix(surface.albedo, lanes3_rgb(1, 1, 1), lanes_of(0.6F))),
                     surface.mirror),
          color);
    if (pass->interior.tape.count) color = mark_skin(tile, packet, color, sky);
    color = lanes3_select(is_sky, sky, light_through_air(pass, color, sky, surface.depth));
  }
  if (pass->interior.tape.count && pass->pixel_spread > 0) color = shimmer(tile, packet, rays, color);
  if (tile->has_glows) color = lanes3_add(color, tile->memory->glow[packet]);
  return (Lanes3){shoulder(color.x), shoulder(color.y), shoulder(color.z)};
}

// From black through blue and red to white, as a packet's steps go from 0 to 64. A skin's front faces are
// orange, and where its back faces lie before the field they add a green grid.
static Lanes3 shade_steps(const Tile *tile, int packet) {
  const TileMemory *memory = tile->memory;
  Lanes heat = lanes_of((float)memory->steps[packet] / 16), skin = memory->skin[packet];
  Lanes3 color = {lanes_clamp(heat - 0.5F, 0, 1), lanes_clamp(heat / 2 - 1, 0, 1),
                  lanes_clamp(lanes_min(heat, 1.6F - heat), 0, 1) * 0.6F + lanes_clamp(heat - 3, 0, 1)};
  color = lanes3_select(lanes_less(lanes_of(SURFACE_SKY), memory->surface[packet]),
                        shade_plain(tile, packet, true), lanes3_times(color, color));
  Rays rays = packet_rays(tile, &tile->pass->rays, packet);
  Lanes3 p = lanes3_add(lanes3_along(rays.origin, rays.direction, skin), lanes3_of(tile->pass->lighting.eye));
  Lanes grid = lanes_positive(
      1 - 25 * lanes_min(lanes_abs(lanes_fold(p.y + 0.3F, 1, 1)), lanes_abs(lanes_fold(p.x + p.z, 1, 1))));
  return lanes3_select(lanes_less(lanes_of(0), skin) & lanes_less(skin, memory->depth[packet]),
                       lanes3_along(color, lanes3_rgb(0, 0.5F, 0.2F), 0.03F + 0.5F * grid), color);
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
  packet_store(tile, packet, tile->pass->picture, tile->pass->picture->colors, pixels);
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
  } else if (tile->pass->shading == SHADING_STEPS) {
    EACH_PACKET (tile, packet) store(tile, packet, encode(shade_steps(tile, packet)));
  } else if (all_sky) {
    fill(tile, encode(lanes3_of(tile->pass->lighting.sky)));
  } else if (tile->pieces.count) {
    EACH_PACKET (tile, packet) store(tile, packet, encode(shade_plain(tile, packet, true)));
  } else {
    EACH_PACKET (tile, packet) store(tile, packet, encode(shade_plain(tile, packet, false)));
  }
}
