// What the kernels share while they draw one tile. Its pixels are held in packets: one vector's worth, four
// pixels wide. The rasteriser and the interior pass find what each pixel sees, and then it is shaded once.
#pragma once

#include "field/carving.h"
#include "field/kernel/prune.h"
#include "render/pass.h"

constexpr int PACKET_WIDTH = 4;
constexpr int PACKET_HEIGHT = LANE_COUNT / PACKET_WIDTH;
constexpr int PACKET_COLUMNS = TILE_SIDE / PACKET_WIDTH;
constexpr int PACKET_ROWS = TILE_SIDE / PACKET_HEIGHT;
constexpr int PACKET_COUNT = PACKET_COLUMNS * PACKET_ROWS;

// A surface is a piece's index from 0 up, or the sky, or one of the field's looks counted down from here.
constexpr int SURFACE_SKY = -1;
constexpr int SURFACE_FIELD = -2;

// Where on a cluster's triangles a packet's pixels are. A face that is seen from behind has FACE_BACK added.
typedef struct {
  Lanes face, second, third; // the shares of those corners
} FacePoint;

constexpr int FACE_BACK = CLUSTER_FACES;

struct TileMemory {
  Lanes depth[PACKET_COUNT], surface[PACKET_COUNT];
  Lanes stretch[PACKET_COUNT];   // metres along the ray for each metre ahead
  Lanes3 gradient[PACKET_COUNT]; // of the field, in its own frame
  Lanes openness[PACKET_COUNT];  // of the field: 0 in a crevice, 1 in the open
  Lanes start[PACKET_COUNT];     // nothing nearer is seen
  Lanes skin[PACKET_COUNT];      // the depth at which the ray last leaves the shell, or 0
  Lanes3 reflected[PACKET_COUNT];
  unsigned steps[PACKET_COUNT]; // of marching
  Lanes3 glow[PACKET_COUNT];
  FacePoint face_points[PACKET_COUNT];
  Lanes3 points[PACKET_COUNT], crowding[PACKET_COUNT];                   // see contact.c
  Lanes block_depth[PACKET_COUNT / 16], patch_depth[PACKET_COUNT / 256]; // see interior.h
  Carvings carvings;
  Verdict *verdicts;
  const Op **tape_room[2];
};

typedef struct {
  const Pass *pass;
  TileMemory *memory;
  int index, left, top;
  int columns, rows; // of packets that lie within the picture
  ARRAY(const Piece *) pieces;
  bool has_glows, has_contacts, has_portals; // among its pieces
  bool has_starts;                           // it is seen through a portal, so its memory's `start` counts
  bool has_field;                            // some ray may have met it
} Tile;

typedef struct {
  Lanes x, y;
} Pixels;

// The centres of a packet's worth of squares, each `step` pixels wide, from a top left corner.
static inline Pixels pixels_from(int left, int top, float step) {
  static const float columns[16] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
  static const float rows[16] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
  return (Pixels){(lanes_load(columns) + 0.5F) * step + (float)left,
                  (lanes_load(rows) + 0.5F) * step + (float)top};
}

static inline int packet_left(int packet) { return (int)((unsigned)packet % PACKET_COLUMNS * PACKET_WIDTH); }
static inline int packet_top(int packet) { return (int)((unsigned)packet / PACKET_COLUMNS * PACKET_HEIGHT); }

// Relative to the tile.
static inline Pixels packet_pixels(int packet) {
  return pixels_from(packet_left(packet), packet_top(packet), 1);
}

static inline Lanes3 across_screen(const float table[3][3], Pixels at) {
  return lanes3_along(lanes3_along(lanes3_of(table[0]), lanes3_of(table[1]), at.x), lanes3_of(table[2]), at.y);
}

static INLINED Rays rays_through(const RayTable *table, Pixels at) {
  return (Rays){across_screen(table->origin, at), lanes3_unit(across_screen(table->direction, at))};
}

static inline Pixels screen_pixels(const Tile *tile, int packet) {
  return pixels_from(tile->left + packet_left(packet), tile->top + packet_top(packet), 1);
}

static INLINED Rays packet_rays(const Tile *tile, const RayTable *table, int packet) {
  return rays_through(table, screen_pixels(tile, packet));
}

static inline bool has_perspective(const Pass *pass) { return pass->pixel_spread > 0; }

static inline Lanes pixel_size_at(const Pass *pass, Lanes depth) {
  return pass->pixel_width + pass->pixel_spread * depth;
}

// Where a packet's top left pixel is in a picture.
static inline int packet_corner(const Tile *tile, const Picture *picture, int packet) {
  return (tile->top + packet_top(packet)) * picture->stride + tile->left + packet_left(packet);
}

// Between a packet and a picture's colours or depths.
static inline void packet_store(const Tile *tile, int packet, const Picture *picture, void *pixels,
                                LaneInts values) {
  for (int row = 0; row < PACKET_HEIGHT; row++)
    memcpy((Color *)pixels + packet_corner(tile, picture, packet) + row * picture->stride,
           (const Color *)&values + row * PACKET_WIDTH, PACKET_WIDTH * sizeof(Color));
}
static inline LaneInts packet_load(const Tile *tile, int packet, const Picture *picture, const void *pixels) {
  LaneInts values = {};
  for (int row = 0; row < PACKET_HEIGHT; row++)
    memcpy((Color *)&values + row * PACKET_WIDTH,
           (const Color *)pixels + packet_corner(tile, picture, packet) + row * picture->stride,
           PACKET_WIDTH * sizeof(Color));
  return values;
}

#define EACH_PACKET(tile, packet)                                                                              \
  for (int row_ = 0; row_ < (tile)->rows; row_++)                                                              \
    for (int packet = row_ * PACKET_COLUMNS; (packet) < row_ * PACKET_COLUMNS + (tile)->columns; (packet)++)

// rounds.c. `surface` is the piece's index in the tile. Glows need the final depth.
void KERNEL(raster_round)(const Tile *tile, const Piece *piece, int surface);
void KERNEL(raster_glows)(const Tile *tile);

// contact.c
void KERNEL(find_contacts)(const Tile *tile);

// portal.c: a first pass marks the pixels that look through a portal, and a later one starts from the marks.
LaneMask KERNEL(within_openings)(const Tile *tile, int portal, int packet, Lanes depth);
bool KERNEL(mark_portals)(const Tile *tile); // returns whether all do
void KERNEL(start_at_portal)(const Tile *tile);

// reflection.c
void KERNEL(trace_reflections)(Tile *tile);

// interior.c. Tracing goes as far as the depth so far, and returns whether any ray may have met the field.
void KERNEL(interior_prune_region)(const Pass *pass, int region, TileMemory *memory, Arena *frame);
bool KERNEL(interior_trace)(Tile *tile);
void KERNEL(interior_occlude)(Tile *tile);

// shade_plain.c and shade_full.c
void KERNEL(shade_plain)(const Tile *tile);
void KERNEL(shade_steps)(const Tile *tile);
void KERNEL(shade_full)(const Tile *tile);

// smoothing.c: every tile's seams are found before any is smoothed.
void KERNEL(find_seams)(const Smoothing *smoothing, int tile);
void KERNEL(smooth_tile)(const Smoothing *smoothing, int tile);
