// Runs the smoothing of edges over a whole picture.
#include "render/passes.h"

static SeamLines seam_lines(Arena *frame, int lines, int length) {
  const int words = int_divide_up(length, TILE_SIDE) + 2, spare = 2 * words + 1, all = (lines + 4) * words;
  return (SeamLines){ARENA_NEW(frame, uint64_t, all) + spare, ARENA_NEW(frame, uint64_t, all) + spare, words};
}

static void find_seams(void *context, int tile, int) {
  const Renderer *renderer = context;
  renderer->kernels->find_seams(&renderer->smoothing, tile);
}

static void smooth_tile(void *context, int tile, int) {
  const Renderer *renderer = context;
  renderer->kernels->smooth_tile(&renderer->smoothing, tile);
}

void edges_smooth(Renderer *renderer, const Picture *rough, Picture *smooth) {
  Arena *frame = renderer_frame(renderer);
  renderer->smoothing = (Smoothing){
      rough,
      smooth,
      {seam_lines(frame, rough->height, rough->width), seam_lines(frame, rough->width, rough->height)}};
  int tiles = int_divide_up(rough->width, TILE_SIDE) * int_divide_up(rough->height, TILE_SIDE);
  workers_run(renderer->workers, tiles, find_seams, renderer);
  workers_run(renderer->workers, tiles, smooth_tile, renderer);
}
