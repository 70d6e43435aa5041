// Runs the smoothing of edges over a whole picture.
#include "render/passes.h"

static SeamLines seam_lines(Arena *frame, int lines, int length) {
  const int words = int_divide_up(length, TILE_SIDE) + 2, spare = 2 * words + 1, all = (lines + 4) * words;
  return (SeamLines){ARENA_NEW(frame, uint64_t, all) + spare, ARENA_NEW(frame, uint64_t, all) + spare, words};
}

typedef struct {
  const Kernels *kernels;
  Smoothing smoothing;
} EdgeJob;

static void find_seams(void *context, int tile, int) {
  const EdgeJob *job = context;
  job->kernels->find_seams(&job->smoothing, tile);
}

static void smooth_tile(void *context, int tile, int) {
  const EdgeJob *job = context;
  job->kernels->smooth_tile(&job->smoothing, tile);
}

void edges_smooth(Renderer *renderer, const Picture *rough, Picture *smooth) {
  Arena *frame = renderer_frame(renderer);
  const SeamLines rows = seam_lines(frame, rough->height, rough->width),
                  columns = seam_lines(frame, rough->width, rough->height);
  EdgeJob job = {renderer->kernels, {rough, smooth, {rows, columns}}};
  int tiles = int_divide_up(rough->width, TILE_SIDE) * int_divide_up(rough->height, TILE_SIDE);
  workers_run(renderer->workers, tiles, find_seams, &job);
  workers_run(renderer->workers, tiles, smooth_tile, &job);
}
