#include "render/picture.h"

#include "base/maths.h"

constexpr int CACHE_LINE = 64;

Picture picture_create_like(Arena *arena, const Picture *model, int parts) {
  Picture picture = {model->width, model->height, model->stride, nullptr, nullptr};
  size_t pixels = (size_t)picture.stride * (size_t)(int_divide_up(picture.height, TILE_SIDE) * TILE_SIDE);
  if (parts & PICTURE_COLORS) picture.colors = arena_take(arena, pixels * sizeof(Color), CACHE_LINE);
  if (parts & PICTURE_DEPTHS) picture.depths = arena_take(arena, pixels * sizeof(float), CACHE_LINE);
  return picture;
}

// An odd count of cache lines in a row keeps a tile's rows from all landing in the same few cache sets.
Picture picture_create(Arena *arena, int width, int height, int parts) {
  int stride = int_divide_up(width, TILE_SIDE) * TILE_SIDE + CACHE_LINE / 4;
  return picture_create_like(arena, &(Picture){width, height, stride, nullptr, nullptr}, parts);
}
