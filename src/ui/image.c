#include "ui/image.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>

static SDL_Surface *surface_of(const Picture *picture) {
  return SDL_CreateRGBSurfaceWithFormatFrom(picture->colors, picture->width, picture->height, 32,
                                            picture->stride * (int)sizeof(Color), IMAGE_FORMAT);
}

Stretcher stretcher_create(const Picture *from, const Picture *to) {
  return (Stretcher){surface_of(from), surface_of(to)};
}

void stretcher_free(Stretcher *stretcher) {
  SDL_FreeSurface(stretcher->from);
  SDL_FreeSurface(stretcher->to);
}

void stretcher_run(const Stretcher *stretcher, int width, int height) {
  SDL_SoftStretchLinear(stretcher->from, &(SDL_Rect){0, 0, width, height}, stretcher->to, nullptr);
}

static bool report_errno() {
  SDL_SetError("%s", strerror(errno));
  return false;
}

// A write that failed on the way shows in the stream's error flag, or on closing.
static bool close_written(FILE *file) {
  const bool has_failed = ferror(file);
  if (fclose(file) != 0 || has_failed) return report_errno();
  return true;
}

bool image_save_png(const Picture *picture, const char *path) {
  FILE *file = fopen(path, "wb");
  if (!file) return report_errno();
  SDL_Surface *surface = surface_of(picture);
  bool encoded = IMG_SavePNG_RW(surface, SDL_RWFromFP(file, SDL_FALSE), 1) == 0;
  SDL_FreeSurface(surface);
  return close_written(file) && encoded;
}

bool image_save_depths(const Picture *picture, const char *path) {
  FILE *file = fopen(path, "wb");
  if (!file) return report_errno();
  fprintf(file, "Pf\n%d %d\n-1.0\n", picture->width, picture->height);
  for (int y = picture->height - 1; y >= 0; y--)
    for (int x = 0; x < picture->width; x++) {
      float depth = picture->depths[y * picture->stride + x],
            stored = SDL_SwapFloatLE(depth < DEPTH_SKY ? depth : 0);
      fwrite(&stored, sizeof stored, 1, file);
    }
  return close_written(file);
}
