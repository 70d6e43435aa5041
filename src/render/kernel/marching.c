// Sphere-traces a stage. One cone for each block goes first, and the pixels start where it stopped.
#include "render/kernel/interior.h"
#include "render/kernel/march.h"

// A ray has hit within this share of a pixel; the normal is measured over half of that.
constexpr float HIT_PIXELS = 0.5F;

// Hits that wait for their normals, which are found a batch at a time.
typedef struct {
  int count, packets[FIELD_BATCH];
  LaneMask masks[FIELD_BATCH];
  Lanes3 points[FIELD_BATCH];
  Lanes distances[FIELD_BATCH], steps[FIELD_BATCH];
} Hits;

typedef struct {
  const Tile *tile;
  March march;
  Hits hits;
  Worklist pixels;
} Marching;

static void finish_hits(Marching *marching) {
  Hits *hits = &marching->hits;
  Lanes along[3][FIELD_BATCH], looks[FIELD_BATCH];
  Lanes3 points[FIELD_BATCH];
  for (int axis = 0; axis < 3; axis++) {
    Lanes3 way = lanes3_of((float[3][3]){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}[axis]);
    for (int i = 0; i < hits->count; i++) points[i] = lanes3_along(hits->points[i], way, hits->steps[i]);
    if (axis == 0) KERNEL(field_looks)(marching->march.tape, points, hits->count, along[axis], looks);
    else KERNEL(field_distances)(marching->march.tape, points, hits->count, along[axis]);
  }
  for (int i = 0; i < hits->count; i++) {
    Lanes here = hits->distances[i];
    keep_surface(marching->tile->memory, hits->packets[i], hits->masks[i], looks[i],
                 lanes3_scale((Lanes3){along[0][i] - here, along[1][i] - here, along[2][i] - here},
                              lanes_rough_inverse(hits->steps[i])));
  }
  hits->count = 0;
}

static inline void pixels_done(void *context, const Slot *slot, LaneMask hit) {
  Marching *marching = context;
  const Pass *pass = marching->tile->pass;
  TileMemory *memory = marching->tile->memory;
  memory->steps[slot->owner] += (unsigned)(marching->march.round - slot->first_round);
  if (!mask_any(hit)) return;
  keep_depth(memory, slot->owner, hit, lanes_min(slot->t + slot->last_gap, slot->limit));
  if (!pass->picture->colors) return;
  Hits *hits = &marching->hits;
  hits->packets[hits->count] = slot->owner;
  hits->masks[hits->count] = hit;
  hits->points[hits->count] = lanes3_along(slot->rays.origin, slot->rays.direction, slot->t);
  hits->distances[hits->count] = slot->last_gap;
  hits->steps[hits->count] =
      lanes_max(pixel_size_at(pass, slot->t) * (HIT_PIXELS / 2), lanes_of(FINEST_NORMAL_STEP));
  if (++hits->count == FIELD_BATCH) finish_hits(marching);
}

static inline void cones_done(void *context, const Slot *slot, LaneMask hit) {
  Marching *marching = context;
  Lanes clear = slot->t + lanes_positive(slot->last_gap);
  worklist_add_squares(&marching->pixels, GRAIN_BLOCK, (Work){.packet = (uint16_t)slot->owner}, hit, &clear);
}

static Taper taper_of(const Pass *pass, float pixels) {
  return (Taper){pass->pixel_width * pixels, pass->pixel_spread * pixels};
}

static void march_cones(Marching *marching, const Stage *stage) {
  const Tile *tile = marching->tile;
  March *march = &marching->march;
  march->body = taper_of(tile->pass, grain_radius(GRAIN_BLOCK));
  march->tolerance = taper_of(tile->pass, 1);
  for (int next = 0; next < grain_packets(GRAIN_BLOCK) || march->busy;) {
    for (; next < grain_packets(GRAIN_BLOCK) && !march_is_full(march); next++) {
      Lanes limit = lanes_min(tile->memory->block_depth[next], lanes_of(stage->far));
      if (mask_any(lanes_less(lanes_of(stage->near), limit)))
        march_add(march, next, grain_rays(tile, GRAIN_BLOCK, next), lanes_of(stage->near), limit);
    }
    march_round(march, true, cones_done, marching);
  }
}

static void march_pixels(Marching *marching, float far) {
  const Tile *tile = marching->tile;
  const Worklist *list = &marching->pixels;
  March *march = &marching->march;
  march->tolerance = taper_of(tile->pass, HIT_PIXELS);
  for (int next = 0; next < list->count || march->busy;) {
    for (; next < list->count && !march_is_full(march); next++) {
      int packet = list->items[next].packet;
      march_add(march, packet, grain_rays(tile, GRAIN_PIXEL, packet),
                packet_near(tile, packet, list->items[next].near),
                lanes_min(tile->memory->depth[packet], lanes_of(far)));
    }
    march_round(march, false, pixels_done, marching);
  }
  if (marching->hits.count) finish_hits(marching);
}

void KERNEL(march_stage)(const Stage *stage) {
  Marching marching;
  marching.tile = stage->tile;
  marching.hits.count = marching.pixels.count = 0;
  march_begin(&marching.march, stage->tape);
  march_cones(&marching, stage);
  march_pixels(&marching, stage->far);
  if (!marching.pixels.count) return;
  for (int i = 0; i < grain_packets(GRAIN_BLOCK); i++) grain_report(stage->tile->memory, GRAIN_BLOCK, i);
}
