// What the files of the interior pass share.
#pragma once

#include "render/kernel/tile.h"

// A run of a tile's depths, and the tape that is right within it.
typedef struct {
  Tile *tile;
  Tape tape;
  float near, far;
} Stage;

// A tile is also seen as a picture of blocks, 4 pixels wide, and as one of patches, 16 pixels wide. Each is
// held in packets, like the pixels, and has for each square the farthest depth within it.
typedef enum { GRAIN_PIXEL, GRAIN_BLOCK, GRAIN_PATCH, GRAIN_TILE } Grain;

// A square is this many packets of the next finer grain, one above another.
constexpr int SQUARE_PACKETS = PACKET_WIDTH / PACKET_HEIGHT;

static inline int grain_side(Grain grain) { return 1 << 2 * grain; }
static inline unsigned grain_columns(Grain grain) { return (unsigned)PACKET_COLUMNS >> 2 * grain; }
static inline int grain_packets(Grain grain) { return PACKET_COUNT >> 4 * grain; }

// Of a square whose side is 1, rounded up.
constexpr float HALF_DIAGONAL = 0.7072F;

// In pixels, from a square's centre to that of its corner pixel.
static inline float grain_radius(Grain grain) { return (float)(grain_side(grain) - 1) * HALF_DIAGONAL; }

static inline Lanes *grain_depths(TileMemory *memory, Grain grain) {
  return grain == GRAIN_PIXEL   ? memory->depth
         : grain == GRAIN_BLOCK ? memory->block_depth
                                : memory->patch_depth;
}

// Through the centres of a packet's squares, in the field's frame.
static INLINED Rays grain_rays(const Tile *tile, Grain grain, int packet) {
  int side = grain_side(grain), column = (int)((unsigned)packet % grain_columns(grain)),
      row = (int)((unsigned)packet / grain_columns(grain));
  return rays_through(&tile->pass->interior.rays,
                      pixels_from(tile->left + column * PACKET_WIDTH * side,
                                  tile->top + row * PACKET_HEIGHT * side, (float)side));
}

// A packet to look into, from a depth before which there is nothing to find.
typedef struct {
  uint16_t packet, copy; // of something that repeats
  float near;
} Work;

typedef struct {
  int count;
  Work items[PACKET_COUNT];
} Worklist;

// Adds the packets of the next finer grain that make up some of a packet's squares.
static INLINED void worklist_add_squares(Worklist *list, Grain grain, Work work, LaneMask squares,
                                         const Lanes *near) {
  const unsigned columns = grain_columns(grain - 1);
  unsigned corner =
      (work.packet / grain_columns(grain) * columns + work.packet % grain_columns(grain)) * PACKET_WIDTH;
  int count = list->count;
  EACH_BIT (lane, mask_bits(squares))
    for (unsigned part = 0; part < SQUARE_PACKETS; part++) {
      unsigned row = (unsigned)lane / PACKET_WIDTH * SQUARE_PACKETS + part,
               column = (unsigned)lane % PACKET_WIDTH;
      list->items[count++] =
          (Work){(uint16_t)(corner + row * columns + column), work.copy, lanes_at(near, lane)};
    }
  list->count = count;
}

// Brings up to date the depth of the next coarser grain's square that holds a packet.
static INLINED void grain_report(TileMemory *memory, Grain grain, int packet) {
  const unsigned columns = grain_columns(grain), x = (unsigned)packet % columns,
                 y = (unsigned)packet / columns / SQUARE_PACKETS;
  const Lanes *first = &grain_depths(memory, grain)[y * SQUARE_PACKETS * columns + x];
  Lanes farthest = *first;
  for (unsigned part = 1; part < SQUARE_PACKETS; part++) farthest = lanes_max(farthest, first[part * columns]);
  float *squares = (float *)&grain_depths(
      memory, grain + 1)[y / PACKET_HEIGHT * grain_columns(grain + 1) + x / PACKET_WIDTH];
  squares[y % PACKET_HEIGHT * PACKET_WIDTH + x % PACKET_WIDTH] = lanes_greatest(farthest);
}

static inline float tile_farthest(const TileMemory *memory) {
  Lanes farthest = memory->patch_depth[0];
  for (int i = 1; i < grain_packets(GRAIN_PATCH); i++) farthest = lanes_max(farthest, memory->patch_depth[i]);
  return lanes_greatest(farthest);
}

// The middle ray of a square of pixels, in every lane.
static inline Rays square_axis(const Pass *pass, int left, int top, int side) {
  return rays_through(&pass->interior.rays,
                      (Pixels){lanes_of((float)(2 * left + side) / 2), lanes_of((float)(2 * top + side) / 2)});
}

// A ray that starts within a solid still needs a depth that is not zero.
static inline void keep_depth(TileMemory *memory, int packet, LaneMask hit, Lanes depth) {
  memory->depth[packet] = lanes_select(hit, lanes_max(depth, lanes_of(1e-3F)), memory->depth[packet]);
  grain_report(memory, GRAIN_PIXEL, packet);
}

static inline void keep_surface(TileMemory *memory, int packet, LaneMask hit, Lanes look, Lanes3 gradient) {
  memory->surface[packet] = lanes_select(hit, SURFACE_FIELD - look, memory->surface[packet]);
  memory->gradient[packet] = lanes3_select(hit, gradient, memory->gradient[packet]);
}

// Where a packet's rays start to count, in a pass that looks through an opening.
static inline Lanes packet_near(const Tile *tile, int packet, float near) {
  return tile->has_starts ? lanes_max(tile->memory->start[packet], lanes_of(near)) : lanes_of(near);
}

// Ambient occlusion samples the field this far from the surface.
constexpr float OCCLUSION_REACH = 0.35F;

// The normal of a marched surface is measured over no less than this.
constexpr float FINEST_NORMAL_STEP = 2e-4F;

// casting.c
void KERNEL(cast_carvings)(const Stage *stage, const Carvings *carvings);
// marching.c
void KERNEL(march_stage)(const Stage *stage);
// occlusion.c
void KERNEL(occlude_stage)(const Stage *stage);
