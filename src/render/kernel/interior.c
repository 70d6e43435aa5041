// The interior pass. A tile's rays are cut by depth into cells, and the tape is pruned for each run of cells:
// a stage. Within a stage, one cone for each block of pixels goes first, and the pixels start where it stopped.
#include "render/kernel/march.h"

_Static_assert((int)SLAB_COUNT == (int)CELL_COUNT, "each slab is one cell");

enum { BLOCK_SIDE = PACKET_WIDTH, CONE_VECTORS = PACKET_COUNT / (BLOCK_SIDE * BLOCK_SIDE) };

// In slabs. Rays that have passed close by something rejoin the cones only at the start of a stage.
enum { LONGEST_STAGE = 10 };

// Ambient occlusion samples the field this far from the surface.
#define OCCLUSION_REACH 0.35F

// A ray has hit within this share of a pixel; the normal is measured over half of that.
#define HIT_PIXELS 0.5F
#define FINEST_NORMAL_STEP 2e-4F

static bool wants_occlusion(const Pass *pass) { return pass->shading == SHADING_FULL && pass->picture->colors; }

// The round cells that hold all the rays of a square of pixels.
static CellSet judge_square(const Pass *pass, Tape tape, int left, int top, int side, Verdict *verdicts) {
  const InteriorPass *interior = &pass->interior;
  Rays axis = rays_through(
      &interior->rays, (Pixels){lanes_of((float)(2 * left + side) / 2), lanes_of((float)(2 * top + side) / 2)});
  float half_diagonal = (float)side * 0.7072F, spread = pass->pixel_spread * half_diagonal,
        width = pass->pixel_width * half_diagonal;
  Cells cells;
  cells.reach = wants_occlusion(pass) ? OCCLUSION_REACH : 0;
  for (int i = 0; i < CELL_VECTORS; i++) {
    Lanes near = lanes_load(&interior->slabs[i * LANE_COUNT]),
          far = lanes_load(&interior->slabs[i * LANE_COUNT + 1]);
    Lanes middle = (near + far) / 2, half = far - middle;
    cells.centre[i] = lanes3_along(axis.origin, axis.direction, middle);
    cells.radius[i] = lanes_sqrt(half * half + far * middle * (spread * spread) + width * width);
    cells.band[i] = pixel_size_at(pass, far) + 2 * FINEST_NORMAL_STEP;
  }
  return KERNEL(field_judge)(tape, &cells, verdicts);
}

void KERNEL(interior_prune_region)(const Pass *pass, int region, TileMemory *memory, Arena *frame) {
  enum { SIDE = REGION_TILES * TILE_SIDE };
  const InteriorPass *interior = &pass->interior;
  Tape whole = interior->tape;
  CellSet occupied = judge_square(pass, whole, region % interior->region_columns * SIDE,
                                  region / interior->region_columns * SIDE, SIDE, memory->verdicts);
  if (!occupied) return;
  // The empty cells count too: each tile will judge them again, and must find them empty.
  Tape pruned = KERNEL(field_prune)(whole, memory->verdicts, ~(CellSet)0, memory->tape_room[0]);
  interior->regions[region] = (Tape){ARENA_NEW(frame, const Op *, pruned.count), pruned.count};
  for (int i = 0; i < pruned.count; i++) interior->regions[region].ops[i] = pruned.ops[i];
}

// Hits that wait for their normals, which are found a batch at a time.
typedef struct {
  int count, packets[FIELD_BATCH];
  LaneMask masks[FIELD_BATCH];
  Lanes3 points[FIELD_BATCH];
  Lanes distances[FIELD_BATCH], steps[FIELD_BATCH];
} Hits;

typedef struct {
  Tile *tile;
  float near, far;
  March march;
  Hits hits;
  union {
    Lanes vectors[CONE_VECTORS];
    float blocks[CONE_VECTORS * LANE_COUNT];
  } cone_depth;
  int open_count, open[PACKET_COUNT]; // the packets with rays that have not ended
} Stage;

static void probe(const Stage *stage, const Lanes3 *directions, int stride, const Lanes *steps,
                  Lanes *distances, Lanes *looks) {
  Lanes3 points[FIELD_BATCH];
  for (int i = 0; i < stage->hits.count; i++)
    points[i] = lanes3_along(stage->hits.points[i], directions[i * stride], steps[i]);
  if (looks) KERNEL(field_looks)(stage->march.tape, points, stage->hits.count, distances, looks);
  else KERNEL(field_distances)(stage->march.tape, points, stage->hits.count, distances);
}

// The less room there is above a surface, the less of the sky it sees.
static void find_occlusion(const Stage *stage, const Lanes3 *normals) {
  const Hits *hits = &stage->hits;
  const InteriorPass *interior = &stage->tile->pass->interior;
  Lanes3 outward[FIELD_BATCH];
  Lanes reaches[FIELD_BATCH], room[FIELD_BATCH], slopes[FIELD_BATCH];
  for (int i = 0; i < hits->count; i++) {
    Lanes3 n = normals[i];
    slopes[i] = lanes3_length(n) / hits->steps[i];
    outward[i] = lanes3_unit(into_field(interior, n));
    reaches[i] = lanes_of(OCCLUSION_REACH);
  }
  probe(stage, outward, 1, reaches, room, NULL);

  TileMemory *memory = stage->tile->memory;
  for (int i = 0; i < hits->count; i++) {
    int packet = hits->packets[i];
    Lanes openness = lanes_clamp((room[i] - hits->distances[i]) / (OCCLUSION_REACH * slopes[i] + 1e-6F), 0, 1);
    memory->openness[packet] = lanes_select(hits->masks[i], openness, memory->openness[packet]);
  }
}

// The differences are taken along the world's axes, so the normal comes out in the world's frame.
static void finish_hits(Stage *stage) {
  Hits *hits = &stage->hits;
  const Pass *pass = stage->tile->pass;
  Lanes along[3][FIELD_BATCH], looks[FIELD_BATCH];
  Lanes3 gradients[FIELD_BATCH];
  for (int axis = 0; axis < 3; axis++) {
    Lanes3 direction = lanes3_of(pass->interior.axes[axis]);
    probe(stage, &direction, 0, hits->steps, along[axis], axis == 0 ? looks : NULL);
  }
  TileMemory *memory = stage->tile->memory;
  for (int i = 0; i < hits->count; i++) {
    int packet = hits->packets[i];
    gradients[i] = (Lanes3){along[0][i] - hits->distances[i], along[1][i] - hits->distances[i],
                            along[2][i] - hits->distances[i]};
    memory->normal[packet] = lanes3_select(hits->masks[i], gradients[i], memory->normal[packet]);
    memory->surface[packet] = lanes_select(hits->masks[i], SURFACE_FIELD - looks[i], memory->surface[packet]);
  }
  if (wants_occlusion(pass)) find_occlusion(stage, gradients);
  hits->count = 0;
}

static inline void pixels_done(void *context, const Slot *slot, LaneMask hit) {
  Stage *stage = context;
  const Pass *pass = stage->tile->pass;
  TileMemory *memory = stage->tile->memory;
  int packet = slot->owner;
  memory->steps[packet] += (unsigned)(stage->march.round - slot->first_round);
  if (!mask_any(hit)) return;
  memory->marched[packet] = lanes_select(hit, lanes_of(MARCH_ENDED), memory->marched[packet]);
  // A ray that starts within a solid still needs a depth that is not zero.
  memory->depth[packet] =
      lanes_select(hit, lanes_max(slot->t + slot->last_gap, lanes_of(1e-3F)), memory->depth[packet]);
  if (!pass->picture->colors) {
    memory->surface[packet] = lanes_select(hit, lanes_of(SURFACE_FIELD), memory->surface[packet]);
    return;
  }
  Hits *hits = &stage->hits;
  hits->packets[hits->count] = packet;
  hits->masks[hits->count] = hit;
  hits->points[hits->count] = lanes3_along(slot->rays.origin, slot->rays.direction, slot->t);
  hits->distances[hits->count] = slot->last_gap;
  hits->steps[hits->count] =
      lanes_max(pixel_size_at(pass, slot->t) * (HIT_PIXELS / 2), lanes_of(FINEST_NORMAL_STEP));
  if (++hits->count == FIELD_BATCH) finish_hits(stage);
}

static inline void cones_done(void *context, const Slot *slot, LaneMask hit) {
  Stage *stage = context;
  stage->cone_depth.vectors[slot->owner] =
      lanes_select(hit, slot->t + lanes_positive(slot->last_gap), lanes_of(stage->far));
}

static Taper taper_of(const Pass *pass, float pixels) {
  return (Taper){pass->pixel_width * pixels, pass->pixel_spread * pixels};
}

// Cones are laid out like the pixels of a picture a quarter as wide.
enum { CONE_COLUMNS = PACKET_COLUMNS / BLOCK_SIDE };

static inline int cone_of(int packet) {
  unsigned x = (unsigned)packet_left(packet) / BLOCK_SIDE, y = (unsigned)packet_top(packet) / BLOCK_SIDE;
  return (int)((y / PACKET_HEIGHT * CONE_COLUMNS + x / PACKET_WIDTH) * LANE_COUNT +
               y % PACKET_HEIGHT * PACKET_WIDTH + x % PACKET_WIDTH);
}

static void march_cones(Stage *stage) {
  const Tile *tile = stage->tile;
  March *march = &stage->march;
  march->body = taper_of(tile->pass, (BLOCK_SIDE - 1) * 0.7072F);
  march->tolerance = taper_of(tile->pass, 1);
  for (int i = 0; i < CONE_VECTORS; i++) stage->cone_depth.vectors[i] = lanes_of(stage->far);
  for (int i = 0; i < stage->open_count; i++) stage->cone_depth.blocks[cone_of(stage->open[i])] = stage->near;
  for (int next = 0; next < CONE_VECTORS || march->busy;) {
    for (; next < CONE_VECTORS && !march_is_full(march); next++) {
      if (!mask_any(lanes_less(stage->cone_depth.vectors[next], lanes_of(stage->far)))) continue;
      Pixels centres = pixels_from(tile->left + next % CONE_COLUMNS * PACKET_WIDTH * BLOCK_SIDE,
                                   tile->top + next / CONE_COLUMNS * PACKET_HEIGHT * BLOCK_SIDE, BLOCK_SIDE);
      march_add(march, next, rays_through(&tile->pass->interior.rays, centres), stage->cone_depth.vectors[next],
                lanes_of(stage->far));
    }
    march_round(march, true, cones_done, stage);
  }
}

static void march_pixels(Stage *stage) {
  const Tile *tile = stage->tile;
  TileMemory *memory = tile->memory;
  March *march = &stage->march;

  march->tolerance = taper_of(tile->pass, HIT_PIXELS);
  for (int next = 0; next < stage->open_count || march->busy;) {
    for (; next < stage->open_count && !march_is_full(march); next++) {
      int packet = stage->open[next];
      float clear = stage->cone_depth.blocks[cone_of(packet)];
      if (clear >= stage->far) continue;
      march_add(march, packet, packet_rays(tile, &tile->pass->interior.rays, packet),
                lanes_max(memory->marched[packet], lanes_of(clear)),
                lanes_min(memory->depth[packet], lanes_of(stage->far)));
    }
    march_round(march, false, pixels_done, stage);
  }
  if (stage->hits.count) finish_hits(stage);
}

static void close_packets(Stage *stage) {
  const TileMemory *memory = stage->tile->memory;
  int kept = 0;
  for (int i = 0; i < stage->open_count; i++) {
    int packet = stage->open[kept] = stage->open[i];
    kept +=
        mask_any(lanes_less(lanes_max(memory->marched[packet], lanes_of(stage->near)), memory->depth[packet]));
  }
  stage->open_count = kept;
}

// Takes the first run of `cells` that can share a tape. Each stage costs every ray a step, so a run goes on
// for as long as its tape does not grow.
static void begin_stage(Stage *stage, Tape tape, CellSet *cells) {
  TileMemory *memory = stage->tile->memory;
  int first = __builtin_ctzll(*cells), end = first + 1, room = 0;
  CellSet run = (CellSet)1 << first;
  Tape pruned = KERNEL(field_prune)(tape, memory->verdicts, run, memory->tape_room[room]);
  for (int longest = pruned.count; end < int_min(first + LONGEST_STAGE, CELL_COUNT) && *cells >> end & 1;
       end++) {
    Tape longer =
        KERNEL(field_prune)(tape, memory->verdicts, run | (CellSet)1 << end, memory->tape_room[!room]);
    if (longer.count > longest) break;
    run |= (CellSet)1 << end;
    pruned = longer;
    room = !room;
  }
  *cells &= ~run;
  stage->near = stage->tile->pass->interior.slabs[first];
  stage->far = stage->tile->pass->interior.slabs[end];
  stage->march.tape = pruned;
  stage->march.convex = tape_is_convex(pruned);
}

bool KERNEL(interior_trace)(Tile *tile) {
  enum { SIDE = REGION_TILES * TILE_SIDE };
  const InteriorPass *interior = &tile->pass->interior;
  Tape tape = interior->regions[tile->top / SIDE * interior->region_columns + tile->left / SIDE];
  CellSet cells =
      tape.count ? judge_square(tile->pass, tape, tile->left, tile->top, TILE_SIDE, tile->memory->verdicts) : 0;
  if (!cells) return false;
  Stage stage;
  stage.tile = tile;
  stage.open_count = stage.march.round = stage.hits.count = 0;
  stage.march.busy = 0;
  EACH_PACKET (tile, packet) {
    tile->memory->marched[packet] = tile->pass->portals.through ? tile->memory->start[packet] : lanes_of(0);
    stage.open[stage.open_count++] = packet;
  }
  while (cells && stage.open_count) {
    begin_stage(&stage, tape, &cells);
    close_packets(&stage);
    march_cones(&stage);
    march_pixels(&stage);
  }
  return true;
}
