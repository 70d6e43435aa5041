// One trip over a picture's tiles, as the renderer hands it to the kernels. It holds no vectors, so it reads
// the same from every instruction set. Positions are relative to the camera unless they say otherwise.
#pragma once

#include "render/bins.h"
#include "render/timings.h"

// The field is pruned once for each square of this many tiles, and then again for each tile.
constexpr int REGION_TILES = 4;
constexpr int SLAB_COUNT = 64;

typedef struct {
  Tape tape;                   // empty outside every shell
  const Paint *paints;         // one for each of the field's looks
  const float *mirrors;        // likewise, or null if none is a mirror
  RayTable rays;               // in the field's frame
  float axes[3][3];            // the world's, in the field's frame
  float slabs[SLAB_COUNT + 1]; // the depths that cut each tile's rays into cells
  Tape *regions;
  int region_columns;
} InteriorPass;

typedef struct {
  const Picture *depths; // as seen from the sun
  float projection[4][4];
  float texel; // in metres
} ShadowMap;

typedef struct {
  float at[3], light[3], inverse_reach_squared;
} PointLight;

typedef struct {
  float sun[3], up[3], sky[3], hills[3], ambient, fog, clouds, stars, time;
  bool has_hills;
  ARRAY(PointLight) lamps;
  float eye[3]; // from the world's origin, to keep patterns in place
  ShadowMap shadows;
} Lighting;

typedef ARRAY(Round) Openings;

// A first pass marks the pixels that look through a portal: its number as their colour, and the skin's depth.
// A later pass draws those of one portal, from that depth on.
typedef struct {
  Picture *marks; // null if there are no portals
  uint8_t *seen;  // for each tile, a bit for each portal in it
  Openings openings[SCENE_MOST_PORTALS];
  int through; // the portal of a later pass, or 0
} Portals;

typedef struct {
  Picture *picture;
  const float *backdrop; // depths to start from, laid out like the picture's; may be null
  Shading shading;
  bool has_occlusion;
  Bins bins;
  RayTable rays;
  float range;
  float pixel_width, pixel_spread; // at depth t a pixel is width + spread·t across
  InteriorPass interior;
  Lighting lighting;
  Portals portals;
} Pass;

// A bit for each pixel of each line of a picture: whether it differs from its neighbour in the next line, and
// from the next in its own. There are two spare lines before and after, and a spare word at each end of a line.
typedef struct {
  uint64_t *along, *across;
  int words; // from one line to the next
} SeamLines;

typedef struct {
  const Picture *rough;
  Picture *smooth;    // laid out alike
  SeamLines seams[2]; // with rows as the lines, and with columns
} Smoothing;

typedef struct TileMemory TileMemory;

// One build of the kernels. A worker's memory serves tapes of up to the length that it was made for.
typedef struct {
  TileMemory *(*create_memory)(Arena *arena, int longest_tape);
  void (*prune_region)(const Pass *pass, int region, TileMemory *memory, Arena *frame);
  void (*draw_tile)(const Pass *pass, int tile, TileMemory *memory, Arena *frame, Timings *timings);
  void (*find_seams)(const Smoothing *smoothing, int tile);
  void (*smooth_tile)(const Smoothing *smoothing, int tile);
} Kernels;

extern const Kernels kernels_baseline, kernels_avx2, kernels_avx512;
