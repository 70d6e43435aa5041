// The order of work within a tile.
#include "base/clock.h"
#include "render/kernel/raster.h"

static TileMemory *create_memory(Arena *arena, int longest_tape) {
  TileMemory *memory = ARENA_NEW(arena, TileMemory, 1);
  memory->verdicts = ARENA_NEW(arena, Verdict, longest_tape);
  for (int i = 0; i < COUNT_OF(memory->tape_room); i++)
    memory->tape_room[i] = ARENA_NEW(arena, const Op *, longest_tape);
  return memory;
}

static void collect_pieces(Tile *tile, Arena *frame) {
  for (int share = 0; share < BIN_SHARES; share++)
    for (const BinEntry *entry = tile->pass->bins.tiles[share][tile->index]; entry; entry = entry->next) {
      ARRAY_PUSH(frame, &tile->pieces, entry->piece);
      tile->has_glows |= entry->piece->kind == PIECE_GLOW;
      tile->has_contacts |= entry->piece->kind == PIECE_OCCLUDER;
      tile->has_portals |= entry->piece->portal != 0;
    }
}

static void store_depths(const Tile *tile) {
  const Picture *picture = tile->pass->picture;
  const float *backdrop = tile->pass->backdrop;
  EACH_PACKET (tile, packet) {
    Lanes depth = tile->memory->depth[packet];
    depth = lanes_select(lanes_less(depth, lanes_of(tile->pass->range)), depth, lanes_of(DEPTH_SKY));
    if (backdrop) depth = lanes_min(depth, (Lanes)packet_load(tile, packet, picture, backdrop));
    packet_store(tile, packet, picture, picture->depths, (LaneInts)depth);
  }
}

// Plain shading is often all sky or all field, so it clears no more than it will read. Beyond the picture's
// edge there is no depth to look into.
static void clear(const Tile *tile) {
  TileMemory *memory = tile->memory;
  if (tile->rows * tile->columns < PACKET_COUNT) memset(memory->depth, 0, sizeof memory->depth);
  const Lanes range = lanes_of(tile->pass->range);
  EACH_PACKET (tile, packet) {
    memory->depth[packet] = range;
    memory->surface[packet] = lanes_of(SURFACE_SKY);
  }
  if (tile->pass->shading == SHADING_PLAIN || !tile->pass->picture->colors) return;
  memset(memory->skin, 0, sizeof memory->skin);
  memset(memory->steps, 0, sizeof memory->steps);
}

static void raster_solids(const Tile *tile) {
  EACH_PACKET (tile, packet)
    tile->memory->stretch[packet] =
        lanes3_length(across_screen(tile->pass->rays.direction, screen_pixels(tile, packet)));
  for (int i = 0; i < tile->pieces.count; i++) {
    const Piece *piece = tile->pieces.items[i];
    if (piece->kind == PIECE_FACETS) KERNEL(raster_triangles)(tile, piece, i);
    if (piece->kind == PIECE_ROUND) KERNEL(raster_round)(tile, piece, i);
  }
}

static void shade(Tile *tile) {
  const Pass *pass = tile->pass;
  if (pass->shading == SHADING_PLAIN) KERNEL(shade_plain)(tile);
  if (pass->shading == SHADING_STEPS) KERNEL(shade_steps)(tile);
  if (pass->shading != SHADING_FULL) return;
  if (tile->has_field && pass->has_occlusion) KERNEL(interior_occlude)(tile);
  if (tile->has_field && pass->interior.mirrors) KERNEL(trace_reflections)(tile);
  if (tile->has_contacts) KERNEL(find_contacts)(tile);
  if (tile->has_glows) KERNEL(raster_glows)(tile);
  KERNEL(shade_full)(tile);
}

static void draw_tile(const Pass *pass, int index, TileMemory *memory, Arena *frame, Timings *timings) {
  Tile tile = {.pass = pass,
               .memory = memory,
               .index = index,
               .left = index % pass->bins.columns * TILE_SIDE,
               .top = index / pass->bins.columns * TILE_SIDE,
               .has_starts = pass->portals.through};
  tile.columns = int_min(PACKET_COLUMNS, int_divide_up(pass->picture->width - tile.left, PACKET_WIDTH));
  tile.rows = int_min(PACKET_ROWS, int_divide_up(pass->picture->height - tile.top, PACKET_HEIGHT));
  double lap = clock_seconds();
  collect_pieces(&tile, frame);
  clear(&tile);
  if (tile.has_starts) KERNEL(start_at_portal)(&tile);
  if (tile.pieces.count) raster_solids(&tile);
  timings->seconds[TIMED_RASTER] += clock_lap(&lap);
  tile.has_field = pass->interior.tape.count && KERNEL(interior_trace)(&tile);
  timings->seconds[TIMED_INTERIOR] += clock_lap(&lap);
  const bool is_hidden =
      tile.has_portals && pass->portals.marks && !pass->portals.through && KERNEL(mark_portals)(&tile);
  if (pass->picture->colors && !is_hidden) shade(&tile);
  if (pass->picture->depths) store_depths(&tile);
  timings->seconds[TIMED_SHADING] += clock_lap(&lap);
}

const Kernels KERNEL(kernels) = {create_memory, KERNEL(interior_prune_region), draw_tile, KERNEL(find_seams),
                                 KERNEL(smooth_tile)};
