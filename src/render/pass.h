// One trip over a picture's tiles, as the renderer hands it to the kernels. It holds no vectors, so it reads
// the same from every instruction set. Positions are relative to the camera unless they say otherwise.
#pragma once

#include "render/bins.h"

typedef enum { SHADING_PLAIN, SHADING_FULL } Shading;

// The field is pruned once for each square of this many tiles, and then again for each tile.
enum { REGION_TILES = 4, SLAB_COUNT = 64 };

typedef struct {
  const Field *field, *skin;
  const Paint *paints;         // one for each of the field's colours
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
  float sun[3], up[3], sky[3], ambient;
  float eye[3]; // in the world, to keep patterns in place
  ShadowMap shadows;
} Lighting;

typedef struct {
  Picture *picture;
  const float *backdrop; // depths to start from, laid out like the picture's; may be NULL
  Shading shading;
  Bins bins;
  RayTable rays;
  float range;
  float pixel_width, pixel_spread; // at depth t a pixel is width + spread·t across
  InteriorPass interior;
  Lighting lighting;
} Pass;

typedef struct TileMemory TileMemory;

// One build of the kernels. A worker's memory serves tapes of up to the length that it was made for.
typedef struct {
  TileMemory *(*create_memory)(Arena *arena, int longest_tape);
  void (*prune_region)(const Pass *pass, int region, TileMemory *memory, Arena *frame);
  void (*draw_tile)(const Pass *pass, int tile, TileMemory *memory, Arena *frame);
} Kernels;

extern const Kernels kernels_baseline, kernels_avx2, kernels_avx512;
