// Shading by Lambert's cosine law alone, and the view of the interior pass's work that is built on it.
#include "render/kernel/encode.h"
#include "render/kernel/surface.h"

static inline Lanes lambert(const Lighting *light, Lanes sunward) {
  return light->ambient + (1 - light->ambient) * lanes_positive(sunward);
}

// What plain shading needs of a surface.
typedef struct {
  Lanes3 albedo;
  Lanes sunward;
} Matt;

static INLINED Matt find_matt(const Tile *tile, int packet) {
  Surface surface = find_surface(tile, packet, packet_rays(tile, &tile->pass->rays, packet));
  if (tile->pass->shading == SHADING_STEPS)
    surface.albedo = lanes3_select(lanes_less(lanes_of(0), surface.sheen), lanes3_rgb(1, 0.35F, 0.05F),
                                   lanes3_rgb(0.4F, 0.4F, 0.4F));
  return (Matt){surface.albedo, lanes3_dot(surface.normal, lanes3_of(tile->pass->lighting.sun))};
}

static inline Lanes3 lit(const Lighting *light, Matt matt) {
  return lanes3_scale(matt.albedo, lambert(light, matt.sunward));
}

// In two short loops, so that the processor works on several packets at once.
[[gnu::flatten]] static void shade_row(const Tile *restrict tile, int first, LaneInts sky) {
  const Picture picture = *tile->pass->picture;
  Matt matts[PACKET_COLUMNS];
  unsigned solid = 0;
  for (int i = 0; i < tile->columns; i++) solid |= (unsigned)(solid_lanes(tile, first + i) != 0) << i;
  EACH_BIT (i, solid) matts[i] = find_matt(tile, first + i);
  EACH_BIT (i, solid) {
    const LaneInts pixels = pixels_of(gamma3_of(lit(&tile->pass->lighting, matts[i])), lanes_of(0.5F));
    const LaneMask is_sky = lanes_same(tile->memory->surface[first + i], lanes_of(SURFACE_SKY));
    packet_store(tile, first + i, &picture, picture.colors,
                 (LaneInts)lanes_select(is_sky, (Lanes)sky, (Lanes)pixels));
  }
  EACH_BIT (i, ~solid & ((1U << tile->columns) - 1))
    packet_store(tile, first + i, &picture, picture.colors, sky);
}

// With nothing but the field, the sun is turned instead of each normal. The gamma of a product is the product
// of the gammas, so that is found once for the light and not for each channel.
static void shade_field(const Tile *tile, LaneInts sky) {
  const Tile own = *tile;
  const Lighting light = tile->pass->lighting;
  const Paint *paints = tile->pass->interior.paints;
  const Lanes3 sun = lanes3_from(tile->pass->interior.axes, lanes3_of(light.sun));
  EACH_PACKET (&own, packet) {
    LaneInts pixels = sky;
    for (unsigned left = solid_lanes(&own, packet); left;) {
      Alike seen = take_alike(&own.memory->surface[packet], &left);
      Lanes3 gradient = own.memory->gradient[packet];
      Lanes sunward =
          lanes3_dot(gradient, sun) * lanes_rough_inverse_sqrt(lanes3_dot(gradient, gradient) + 1e-30F);
      Lanes3 color = lanes3_scale(lanes3_of(paints[SURFACE_FIELD - seen.value].written),
                                  gamma_of(lambert(&light, sunward)));
      pixels = (LaneInts)lanes_select(seen.lanes, (Lanes)pixels_of(color, lanes_of(0.5F)), (Lanes)pixels);
    }
    store_pixels(&own, packet, pixels);
  }
}

static void fill(const Tile *tile, LaneInts pixels) {
  const Picture *picture = tile->pass->picture;
  for (int y = tile->top; y < tile->top + tile->rows * PACKET_HEIGHT; y++)
    for (int x = tile->left; x < tile->left + TILE_SIDE; x += LANE_COUNT)
      *(LaneInts *)&picture->colors[y * picture->stride + x] = pixels;
}

void KERNEL(shade_plain)(const Tile *tile) {
  LaneInts sky = pixels_of(gamma3_of(lanes3_of(tile->pass->lighting.sky)), lanes_of(0.5F));
  if (!tile->pieces.count) {
    if (tile->has_field) shade_field(tile, sky);
    else fill(tile, sky);
    return;
  }
  for (int row = 0; row < tile->rows; row++) shade_row(tile, row * PACKET_COLUMNS, sky);
}

// From black through blue and red to white, as a packet's steps go from 0 to 64. A skin's front faces are
// orange, and where its back faces lie before the field they add a green grid.
static Lanes3 show_steps(const Tile *tile, int packet) {
  const TileMemory *memory = tile->memory;
  Lanes heat = lanes_of((float)memory->steps[packet] / 16), skin = memory->skin[packet];
  Lanes3 color = {lanes_clamp(heat - 0.5F, 0, 1), lanes_clamp(heat / 2 - 1, 0, 1),
                  lanes_clamp(lanes_min(heat, 1.6F - heat), 0, 1) * 0.6F + lanes_clamp(heat - 3, 0, 1)};
  color = lanes3_select(lanes_less(lanes_of(SURFACE_SKY), memory->surface[packet]),
                        lit(&tile->pass->lighting, find_matt(tile, packet)), lanes3_times(color, color));
  Rays rays = packet_rays(tile, &tile->pass->rays, packet);
  Lanes3 p = lanes3_add(lanes3_along(rays.origin, rays.direction, skin), lanes3_of(tile->pass->lighting.eye));
  Lanes grid = lanes_positive(
      1 - 25 * lanes_min(lanes_abs(lanes_fold(p.y + 0.3F, 1, 1)), lanes_abs(lanes_fold(p.x + p.z, 1, 1))));
  return lanes3_select(lanes_less(lanes_of(0), skin) & lanes_less(skin, memory->depth[packet]),
                       lanes3_along(color, lanes3_rgb(0, 0.5F, 0.2F), 0.03F + 0.5F * grid), color);
}

void KERNEL(shade_steps)(const Tile *tile) {
  EACH_PACKET (tile, packet)
    store_pixels(tile, packet, pixels_of(gamma3_of(show_steps(tile, packet)), lanes_of(0.5F)));
}
