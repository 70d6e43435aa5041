// The interior pass. A tile's rays are cut by depth into cells, and the tape is pruned for each run of cells:
// a stage. What a stage holds is cast at in closed form where it can be, and the rest is marched.
#include "render/kernel/interior.h"

static_assert(SLAB_COUNT == CELL_COUNT, "each slab is one cell");

// In slabs. Rays that have passed close by something rejoin the cones only at the start of a stage.
constexpr int LONGEST_STAGE = 10;
constexpr int REGION_SIDE = REGION_TILES * TILE_SIDE;

// A repeat whose cells are fewer pixels wide has too many copies to cast at one by one.
constexpr float FINEST_CAST_REPEAT = 10.0F;

// The round cells that hold all the rays of a square of pixels.
static CellSet judge_square(const Pass *pass, Tape tape, int left, int top, int side, float reach,
                            Verdict *verdicts) {
  const InteriorPass *interior = &pass->interior;
  Rays axis = square_axis(pass, left, top, side);
  float half_diagonal = (float)side * HALF_DIAGONAL, spread = pass->pixel_spread * half_diagonal,
        width = pass->pixel_width * half_diagonal;
  Cells cells;
  cells.reach = reach;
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
  const InteriorPass *interior = &pass->interior;
  Tape whole = interior->tape;
  CellSet occupied = judge_square(pass, whole, region % interior->region_columns * REGION_SIDE,
                                  region / interior->region_columns * REGION_SIDE, REGION_SIDE,
                                  pass->has_occlusion ? OCCLUSION_REACH : 0, memory->verdicts);
  if (!occupied) return;
  // The empty cells count too: each tile will judge them again, and must find them empty.
  Tape pruned = KERNEL(field_prune)(whole, memory->verdicts, ~(CellSet)0, memory->tape_room[0]);
  interior->regions[region] = (Tape){ARENA_NEW(frame, const Op *, pruned.count), pruned.count};
  for (int i = 0; i < pruned.count; i++) interior->regions[region].ops[i] = pruned.ops[i];
}

typedef struct {
  Tape tape;
  CellSet cells; // that are still to come
  Stage stage;
  const Op **spare_room;
} Stages;

static Stages stages_of(Tile *tile, float reach) {
  const InteriorPass *interior = &tile->pass->interior;
  Tape tape = interior->regions[tile->top / REGION_SIDE * interior->region_columns + tile->left / REGION_SIDE];
  return (Stages){tape,
                  tape.count ? judge_square(tile->pass, tape, tile->left, tile->top, TILE_SIDE, reach,
                                            tile->memory->verdicts)
                             : 0,
                  .stage.tile = tile};
}

// Takes the first run of cells that can share a tape. Each stage costs every ray a step, so a run goes on for
// as long as its tape does not grow. Returns false when no ray goes as far as the next.
static bool next_stage(Stages *stages) {
  Stage *stage = &stages->stage;
  TileMemory *memory = stage->tile->memory;
  const float *slabs = stage->tile->pass->interior.slabs;
  if (!stages->cells) return false;
  int first = __builtin_ctzll(stages->cells), end = first + 1, room = 0;
  if (slabs[first] > tile_farthest(memory)) return false;
  CellSet run = (CellSet)1 << first;
  stage->tape = KERNEL(field_prune)(stages->tape, memory->verdicts, run, memory->tape_room[room]);
  for (; end < int_min(first + LONGEST_STAGE, CELL_COUNT) && stages->cells >> end & 1; end++) {
    Tape longer =
        KERNEL(field_prune)(stages->tape, memory->verdicts, run | (CellSet)1 << end, memory->tape_room[!room]);
    if (longer.count > stage->tape.count) break;
    run |= (CellSet)1 << end;
    stage->tape = longer;
    room = !room;
  }
  stages->cells &= ~run;
  stages->spare_room = memory->tape_room[!room];
  stage->near = slabs[first];
  stage->far = slabs[end];
  return true;
}

static void find_coarse_depths(const Tile *tile) {
  TileMemory *memory = tile->memory;
  if (tile->pieces.count || tile->has_starts || tile->rows * tile->columns < PACKET_COUNT)
    for (int packet = 0; packet < PACKET_COUNT; packet++) grain_report(memory, GRAIN_PIXEL, packet);
  else
    for (int i = 0; i < grain_packets(GRAIN_BLOCK); i++) memory->block_depth[i] = lanes_of(tile->pass->range);
  for (int i = 0; i < grain_packets(GRAIN_BLOCK); i++) grain_report(memory, GRAIN_BLOCK, i);
}

bool KERNEL(interior_trace)(Tile *tile) {
  Stages stages = stages_of(tile, 0);
  if (!stages.cells) return false;
  find_coarse_depths(tile);
  Carvings *carvings = &tile->memory->carvings;
  while (next_stage(&stages)) {
    Stage *stage = &stages.stage;
    stage->tape =
        field_split(stage->tape, FINEST_CAST_REPEAT * pixel_size_at(tile->pass, lanes_of(stage->far))[0],
                    carvings, stages.spare_room);
    KERNEL(cast_carvings)(stage, carvings);
    if (stage->tape.count) KERNEL(march_stage)(stage);
  }
  return true;
}

// It asks about points beside the surface, so its tapes are pruned less.
void KERNEL(interior_occlude)(Tile *tile) {
  for (Stages stages = stages_of(tile, OCCLUSION_REACH); next_stage(&stages);)
    KERNEL(occlude_stage)(&stages.stage);
}
