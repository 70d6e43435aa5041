// What the renderer draws into. Rows and columns are padded to whole tiles, so that no kernel minds an edge.
#pragma once

#include "base/arena.h"
#include "base/color.h"

constexpr int TILE_SIDE = 64;
constexpr int PICTURE_LARGEST_SIDE = 16384;

// The depth of a pixel whose ray meets nothing.
constexpr float DEPTH_SKY = 1e30F;

typedef struct {
  int width, height, stride;
  Color *colors; // either may be null, and is then not drawn
  float *depths; // metres along each pixel's ray
} Picture;

typedef enum { PICTURE_COLORS = 1, PICTURE_DEPTHS = 2 } PictureParts;

Picture picture_create(Arena *arena, int width, int height, int parts);
// With the same size and stride as another.
Picture picture_create_like(Arena *arena, const Picture *model, int parts);

// The top left of a picture, which shares its memory.
static inline Picture picture_part(const Picture *picture, int width, int height) {
  return (Picture){width, height, picture->stride, picture->colors, picture->depths};
}
