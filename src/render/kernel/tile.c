// The order of work within a tile.
#include "render/kernel/tile.h"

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
      tile->has_portals |= entry->piece->portal != 0;
    }
}

static void store_depths(const Tile *tile) {
  const Picture *picture = tile->pass->picture;
  const float *backdrop = tile->pass->backdrop;
  EACH_PACKET (tile, packet) {
    Lanes depth = tile->memory->depth[packet];
    depth = lanes_select(lanes_less(depth, lanes_of(tile->pass->range)), depth, lanes_of(DEPTH_SKY));
    int corner = packet_corner(tile, picture, packet);
    for (int row = 0; row < PACKET_HEIGHT; row++) {
      float own[PACKET_WIDTH], behind[PACKET_WIDTH]; // as copies, the compiler makes each one vector
      memcpy(own, (const float *)&depth + row * PACKET_WIDTH, sizeof own);
      memcpy(behind, backdrop ? &backdrop[corner + row * picture->stride] : own, sizeof behind);
      for (int i = 0; i < PACKET_WIDTH; i++) own[i] = own[i] < behind[i] ? own[i] : behind[i];
      memcpy(&picture->depths[corner + row * picture->stride], own, sizeof own);
    }
  }
}

// Plain shading is often all sky or all field, so it clears no more than it will read.
static void clear(const Tile *tile) {
  TileMemory *memory = tile->memory;
  for (int packet = 0; packet < PACKET_COUNT; packet++) {
    bool is_seen = packet % PACKET_COLUMNS < tile->columns && packet / PACKET_COLUMNS < tile->rows;
    memory->depth[packet] = lanes_of(is_seen ? tile->pass->range : 0);
    memory->surface[packet] = lanes_of(SURFACE_SKY);
  }
  if (tile->pieces.count || tile->pass->portals.through) memset(memory->start, 0, sizeof memory->start);
  if (tile->pass->shading == SHADING_PLAIN || !tile->pass->picture->colors) return;
  memset(memory->skin, 0, sizeof memory->skin);
  memset(memory->steps, 0, sizeof memory->steps);
}

static void draw_tile(const Pass *pass, int index, TileMemory *memory, Arena *frame) {
  Tile tile = {.pass = pass,
               .memory = memory,
               .index = index,
               .left = index % pass->bins.columns * TILE_SIDE,
               .top = index / pass->bins.columns * TILE_SIDE};
  tile.columns = int_min(PACKET_COLUMNS, int_divide_up(pass->picture->width - tile.left, PACKET_WIDTH));
  tile.rows = int_min(PACKET_ROWS, int_divide_up(pass->picture->height - tile.top, PACKET_HEIGHT));
  collect_pieces(&tile, frame);
  clear(&tile);
  if (pass->portals.through) KERNEL(start_at_portal)(&tile);
  if (tile.pieces.count) KERNEL(raster_solids)(&tile);
  bool has_field = pass->interior.tape.count && KERNEL(interior_trace)(&tile);
  if (has_field && pass->has_occlusion) KERNEL(interior_occlude)(&tile);
  if (tile.has_portals && pass->portals.marks && !pass->portals.through) KERNEL(mark_portals)(&tile);
  if (has_field && pass->interior.mirrors && pass->shading == SHADING_FULL) KERNEL(trace_reflections)(&tile);
  if (tile.has_glows) KERNEL(raster_glows)(&tile);
  if (pass->picture->colors) KERNEL(shade_tile)(&tile, !tile.pieces.count && !has_field);
  if (pass->picture->depths) store_depths(&tile);
}

const Kernels KERNEL(kernels) = {create_memory, KERNEL(interior_prune_region), draw_tile};
