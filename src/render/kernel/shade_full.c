// Shades each pixel of a tile once, as it is seen in play: a row of packets at a time, stage by stage.
#include "render/kernel/encode.h"
#include "render/kernel/light.h"
#include "render/kernel/sky.h"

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
static inline Lanes3 shimmer(const Tile *tile, int packet, Lanes3 direction, Lanes3 color) {
  const float reach = 2.2F, time = tile->pass->lighting.time;
  Lanes skin = tile->memory->skin[packet],
        near = lanes_positive(1 - skin / reach) * lanes_min(skin * 6, lanes_of(1));
  near = lanes_select(lanes_less(skin, tile->memory->depth[packet]), near, lanes_of(0));
  if (!mask_any(lanes_less(lanes_of(0), near))) return color;
  Lanes3 p = lanes3_along(lanes3_of(tile->pass->lighting.eye), direction, skin);
  p = lanes3_scale(p, lanes_of(2.5F));
  Lanes waves = lanes_sin_turns(p.x * 1.3F + p.y * 0.7F + time * 0.3F) +
                lanes_sin_turns(p.y * 1.4F - p.z * 0.6F - time * 0.4F) +
                lanes_sin_turns(p.z * 1.5F - p.x * 0.5F + time * 0.2F);
  Lanes crest = lanes_positive(1 - lanes_abs(waves) * 2);
  return lanes3_along(color, lanes3_rgb(0.25F, 0.7F, 0.9F), near * near * (0.15F + 0.7F * crest * crest));
}

// Bright colours level off instead of clipping, and spill into the other channels, so that a glow's core is
// white.
static inline Lanes3 tone_mapped(Lanes3 color) {
  const float knee = 0.7F;
  Lanes peak = lanes_max(color.x, lanes_max(color.y, color.z)), over = lanes_positive(peak - knee);
  if (!mask_any(lanes_less(lanes_of(0), over))) return color;
  Lanes level = peak - over + over * (1 - knee) * lanes_inverse(over + (1 - knee)), lost = peak - level;
  return lanes3_mix(lanes3_scale(color, level * lanes_inverse(peak + 1e-9F)), (Lanes3){level, level, level},
                    lost * lost / (lost * lost + 4));
}

static inline Lanes vignette(const Picture *picture, Pixels at) {
  Lanes x = at.x * (2 / (float)picture->width) - 1, y = at.y * (2 / (float)picture->height) - 1,
        far = x * x + y * y;
  return 1 - 0.07F * far * far;
}

static inline Lanes3 add_reflection(const Tile *tile, int packet, const Surface *surface, Lanes3 color) {
  Lanes3 seen = lanes3_times(tile->memory->reflected[packet],
                             lanes3_mix(surface->albedo, lanes3_rgb(1, 1, 1), lanes_of(0.6F)));
  return lanes3_select(lanes_less(lanes_of(0), surface->mirror), lanes3_mix(color, seen, surface->mirror),
                       color);
}

// Rounding by a Bayer matrix keeps bands out of the sky.
static inline Lanes dither(int packet) {
  static const float ORDER[16] = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return lanes_load(ORDER + packet_top(packet) % 4 * PACKET_WIDTH) * (0.85F / 16);
}

typedef struct {
  Sight sights[PACKET_COLUMNS];
  int first;           // packet
  unsigned solid, sky; // the sets of packets that have some of each
} Row;

[[gnu::noinline]] static void find_surfaces(const Tile *restrict tile, Row *restrict row) {
  const TileMemory *memory = tile->memory;
  row->solid = row->sky = 0;
  for (int i = 0; i < tile->columns; i++) {
    unsigned solid = solid_lanes(tile, row->first + i);
    row->solid |= (unsigned)(solid != 0) << i;
    row->sky |= (unsigned)(solid != ALL_LANES) << i;
    row->sights[i].direction = packet_rays(tile, &tile->pass->rays, row->first + i).direction;
  }
  EACH_BIT (i, row->solid) {
    const int packet = row->first + i;
    const Rays rays = {across_screen(tile->pass->rays.origin, screen_pixels(tile, packet)),
                       row->sights[i].direction};
    Surface *surface = &row->sights[i].surface;
    Lanes openness = lanes_of(1);
    // Most packets lie on the same flat faces as the one before.
    const bool follows_solid = row->solid << 1 >> i & 1;
    if (follows_solid && row->sights[i - 1].surface.is_flat && shows_same_faces(memory, packet - 1, packet)) {
      surface_take_look(surface, &row->sights[i - 1].surface);
    } else {
      const Surface found = find_surface(tile, packet, rays);
      surface_take_look(surface, &found);
      openness = found.openness;
    }
    if (tile->has_contacts)
      openness *= 1 - lanes_clamp(lanes3_dot(memory->crowding[packet], surface->normal), 0, 1);
    surface->openness = openness;
    surface->depth = memory->depth[packet];
    surface->point = lanes3_along(rays.origin, rays.direction, surface->depth);
  }
}

// The air changes so slowly across the picture that, before a surface, one colour does for a whole packet.
[[gnu::noinline, gnu::flatten]] static void add_air(const Tile *restrict tile, Row *restrict row) {
  const Pass *pass = tile->pass;
  Lanes3 airs[PACKET_COLUMNS / LANE_COUNT];
  for (int i = 0; i < COUNT_OF(airs); i++) {
    Pixels middles = {(lanes_counting() + (float)(i * LANE_COUNT) + 0.5F) * PACKET_WIDTH + (float)tile->left,
                      lanes_of((float)(tile->top + packet_top(row->first)) + PACKET_HEIGHT / 2.0F)};
    airs[i] = sky_glow(&pass->lighting, rays_through(&pass->rays, middles).direction);
  }
  EACH_BIT (i, row->solid) {
    const Lanes3 *some = &airs[i / LANE_COUNT],
                 air = lanes3_spread(&some->x, &some->y, &some->z, i % LANE_COUNT);
    Sight *sight = &row->sights[i];
    Lanes3 color = sight->color;
    if (tile->has_field && pass->interior.mirrors)
      color = add_reflection(tile, row->first + i, &sight->surface, color);
    if (tile->has_field) color = mark_skin(tile, row->first + i, color, air);
    sight->color = has_perspective(pass) ? light_through_air(pass, color, air, sight->surface.depth) : color;
  }
}

[[gnu::noinline, gnu::flatten]] static void add_sky(const Tile *restrict tile, Row *restrict row) {
  const Pass pass = *tile->pass;
  EACH_BIT (i, row->sky) {
    Sight *sight = &row->sights[i];
    Lanes3 sky = sky_in_full(&pass, sky_glow(&pass.lighting, sight->direction), sight->direction);
    sight->color = row->solid >> i & 1
                       ? lanes3_select(lanes_same(tile->memory->surface[row->first + i], lanes_of(SURFACE_SKY)),
                                       sky, sight->color)
                       : sky;
  }
}

[[gnu::noinline, gnu::flatten]] static void finish(const Tile *restrict tile, Row *restrict row) {
  const Pass *pass = tile->pass;
  const Picture picture = *pass->picture;
  if (pass->interior.tape.count && has_perspective(pass))
    for (int i = 0; i < tile->columns; i++)
      row->sights[i].color = shimmer(tile, row->first + i, row->sights[i].direction, row->sights[i].color);
  for (int i = 0; i < tile->columns; i++) {
    const int packet = row->first + i;
    Lanes3 color = row->sights[i].color;
    if (tile->has_glows) color = lanes3_add(color, tile->memory->glow[packet]);
    row->sights[i].color = lanes3_scale(tone_mapped(color), vignette(&picture, screen_pixels(tile, packet)));
  }
  for (int i = 0; i < tile->columns; i++)
    packet_store(tile, row->first + i, &picture, picture.colors,
                 pixels_of(gamma3_of(row->sights[i].color), dither(row->first)));
}

void KERNEL(shade_full)(const Tile *tile) {
  Row row;
  for (row.first = 0; row.first < tile->rows * PACKET_COLUMNS; row.first += PACKET_COLUMNS) {
    find_surfaces(tile, &row);
    if (row.solid) KERNEL(light_sights)(tile->pass, row.sights, row.solid);
    if (row.solid) add_air(tile, &row);
    if (row.sky) add_sky(tile, &row);
    finish(tile, &row);
  }
}
