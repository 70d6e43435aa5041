// Draws carvings in closed form. Each is cast at by a cone for each patch, then by one for each block of the
// patches that it touches, and only then by pixels. One that repeats is first cast at by the whole tile's cone,
// in each cell on the way.
#include <math.h>

#include "field/kernel/cast.h"
#include "render/kernel/interior.h"

// Of two surfaces in one place the first is seen, as it is in the field.
constexpr float TIE_BREAK = 0.99998F;

typedef struct {
  const Tile *tile;
  const Carving *carving;
  float near, far, slack;
  // For each copy in hand: how far it is from the one at the origin, and the depth at which it ends.
  Lanes3 shifts;
  Lanes ends;
} Casting;

static INLINED void load(const Casting *casting, Grain grain, const Work *work, int count, Volley *volley) {
  const Tile *tile = casting->tile;
  const Lanes *depths = grain_depths(tile->memory, grain);
  const Lanes3 *shifts = &casting->shifts;
  volley->count = int_min(count, FIELD_BATCH);
  volley->slack = casting->slack;
  for (int i = 0; i < volley->count; i++) {
    int packet = work[i].packet, copy = work[i].copy;
    volley->rays[i] = grain_rays(tile, grain, packet);
    volley->near[i] = grain == GRAIN_PIXEL ? packet_near(tile, packet, work[i].near) : lanes_of(work[i].near);
    volley->far[i] = lanes_min(depths[packet] * TIE_BREAK, lanes_spread(&casting->ends, copy));
    volley->margin[i] =
        grain == GRAIN_PIXEL ? lanes_of(0) : grain_radius(grain) * pixel_size_at(tile->pass, volley->far[i]);
    if (casting->carving->repeat) volley->shift[i] = lanes3_spread(&shifts->x, &shifts->y, &shifts->z, copy);
  }
}

static void cast_pixels(const Casting *casting, const Work *work, int count) {
  TileMemory *memory = casting->tile->memory;
  Volley volley;
  load(casting, GRAIN_PIXEL, work, count, &volley);
  unsigned hits = KERNEL(carving_cast)(casting->carving, &volley);
  Lanes3 normals[FIELD_BATCH];
  Lanes looks[FIELD_BATCH];
  const bool is_seen = casting->tile->pass->picture->colors;
  if (is_seen) KERNEL(carving_surfaces)(casting->carving, &volley, hits, normals, looks);
  EACH_BIT (i, hits) {
    int packet = work[i].packet; // another copy in this volley may have had it too
    LaneMask hit = lanes_less(volley.near[i], lanes_min(volley.far[i], memory->depth[packet]));
    keep_depth(memory, packet, hit, volley.near[i]);
    if (is_seen) keep_surface(memory, packet, hit, looks[i], normals[i]);
    memory->steps[packet]++;
  }
}

static INLINED void cast_cones(const Casting *casting, Grain grain, const Work *work, int count,
                               Worklist *finer) {
  Volley volley;
  load(casting, grain, work, count, &volley);
  finer->count = 0;
  EACH_BIT (i, KERNEL(carving_cast)(casting->carving, &volley))
    worklist_add_squares(finer, grain, work[i], lanes_less(volley.near[i], volley.far[i]), &volley.near[i]);
}

#define EACH_BATCH(list, first) for (int first = 0; (first) < (list)->count; (first) += FIELD_BATCH)

static void cast_blocks(const Casting *casting, const Work *work, int count) {
  Worklist pixels;
  cast_cones(casting, GRAIN_BLOCK, work, count, &pixels);
  EACH_BATCH (&pixels, first) cast_pixels(casting, &pixels.items[first], pixels.count - first);
  if (!pixels.count) return;
  for (int i = 0; i < int_min(count, FIELD_BATCH); i++)
    grain_report(casting->tile->memory, GRAIN_BLOCK, work[i].packet);
}

static_assert(LANE_COUNT * (PACKET_COUNT / 256) == FIELD_BATCH, "the patches of all the copies make one batch");

static void cast_patches(const Casting *casting, unsigned copies, const Lanes *starts) {
  Work patches[FIELD_BATCH];
  int count = 0;
  EACH_BIT (copy, copies)
    for (int packet = 0; packet < grain_packets(GRAIN_PATCH); packet++)
      patches[count++] = (Work){(uint16_t)packet, (uint16_t)copy, lanes_at(starts, copy)};
  Worklist blocks;
  cast_cones(casting, GRAIN_PATCH, patches, count, &blocks);
  EACH_BATCH (&blocks, first) cast_blocks(casting, &blocks.items[first], blocks.count - first);
}

// A walk through the cells of a repeat that a tile's rays may pass, from near to far.
typedef struct {
  Casting casting;
  const Carving *carvings;
  int carving_count;
  Rays axis;
  float origin[3], direction[3]; // the axis, in the repeat's frame
  float cells[3][LANE_COUNT];    // that wait to be cast at
  int waiting;
} CellWalk;

static void cast_waiting_cells(CellWalk *walk) {
  Casting *casting = &walk->casting;
  const Op *repeat = walk->carvings->repeat;
  Lanes3 cells = {lanes_load(walk->cells[0]), lanes_load(walk->cells[1]), lanes_load(walk->cells[2])};
  casting->shifts = lanes3_from(repeat->axes, lanes3_times(cells, lanes3_of(repeat->size)));
  for (int i = 0; i < walk->carving_count; i++) {
    casting->carving = &walk->carvings[i];
    Volley volley;
    volley.count = 1;
    volley.slack = casting->slack;
    volley.rays[0] = walk->axis;
    volley.shift[0] = casting->shifts;
    volley.near[0] = lanes_of(casting->near);
    volley.far[0] = lanes_min(lanes_of(tile_farthest(casting->tile->memory)), lanes_of(casting->far));
    volley.margin[0] = grain_radius(GRAIN_TILE) * pixel_size_at(casting->tile->pass, volley.far[0]);
    KERNEL(carving_cast)(casting->carving, &volley);
    unsigned copies = mask_bits(lanes_less(volley.near[0], volley.far[0])) & ((1U << walk->waiting) - 1);
    casting->ends = volley.far[0];
    if (copies) cast_patches(casting, copies, &volley.near[0]);
  }
  walk->waiting = 0;
}

// A box of cells, by their indices.
typedef struct {
  int low[3], high[3];
} CellBox;

static CellBox cells_between(const CellWalk *walk, float near, float far) {
  const float *per_metre = walk->carvings->repeat->size + 3;
  float radius = grain_radius(GRAIN_TILE) * pixel_size_at(walk->casting.tile->pass, lanes_of(far))[0];
  CellBox box;
  for (int i = 0; i < 3; i++) {
    float middle = walk->origin[i] + walk->direction[i] * (near + far) / 2,
          half = fabsf(walk->direction[i]) * (far - near) / 2 + radius;
    box.low[i] = (int)lrintf((middle - half) * per_metre[i]);
    box.high[i] = (int)lrintf((middle + half) * per_metre[i]);
  }
  return box;
}

static inline void add_if_new(CellWalk *walk, const CellBox *last, const int cell[3]) {
  bool is_new = false;
  for (int i = 0; i < 3; i++) {
    is_new |= cell[i] < last->low[i] || cell[i] > last->high[i];
    walk->cells[i][walk->waiting] = (float)cell[i];
  }
  walk->waiting += is_new;
  if (walk->waiting == LANE_COUNT) cast_waiting_cells(walk);
}

static void cast_copies(const Casting *casting, const Carving *carvings, int count) {
  const Tile *tile = casting->tile;
  Rays axis = square_axis(tile->pass, tile->left, tile->top, TILE_SIDE);
  Lanes3 o = op_local_point(carvings->repeat, axis.origin),
         d = op_local_vector(carvings->repeat, axis.direction);
  CellWalk walk = {
      *casting, carvings, count, axis, {o.x[0], o.y[0], o.z[0]}, .direction = {d.x[0], d.y[0], d.z[0]}};
  const float stride = repeat_spacing(carvings->repeat);
  CellBox last = {.low = {1}}; // empty
  for (int step = 0;; step++) {
    float near = casting->near + (float)step * stride;
    if (near >= casting->far || near >= tile_farthest(tile->memory)) break;
    CellBox box = cells_between(&walk, near, near + stride < casting->far ? near + stride : casting->far);
    int cell[3];
    for (cell[0] = box.low[0]; cell[0] <= box.high[0]; cell[0]++)
      for (cell[1] = box.low[1]; cell[1] <= box.high[1]; cell[1]++)
        for (cell[2] = box.low[2]; cell[2] <= box.high[2]; cell[2]++) add_if_new(&walk, &last, cell);
    last = box;
  }
  if (walk.waiting) cast_waiting_cells(&walk);
}

void KERNEL(cast_carvings)(const Stage *stage, const Carvings *carvings) {
  const float *eye = stage->tile->pass->interior.rays.origin[0];
  const Lanes start = lanes_of(stage->near);
  Casting casting = {stage->tile,
                     nullptr,
                     stage->near,
                     stage->far,
                     1e-6F * (1 + stage->far + fabsf(eye[0]) + fabsf(eye[1]) + fabsf(eye[2])),
                     .ends = lanes_of(stage->far)};
  for (int first = 0, end = 1; first < carvings->count; first = end++) {
    const Carving *carving = casting.carving = &carvings->items[first];
    while (carving->repeat && end < carvings->count && carvings->items[end].repeat == carving->repeat) end++;
    if (carving->repeat) cast_copies(&casting, carving, end - first);
    else cast_patches(&casting, 1, &start);
  }
}
