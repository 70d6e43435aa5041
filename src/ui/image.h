// Pictures as SDL sees them, and as files. A failure leaves its cause in SDL_GetError.
#pragma once

#include <SDL_surface.h>

#include "render/picture.h"

#define IMAGE_FORMAT SDL_PIXELFORMAT_RGB888

// Stretches the top left of one picture over the whole of another. It shares their colours, and may be zeroed.
typedef struct {
  SDL_Surface *from, *to;
} Stretcher;

Stretcher stretcher_create(const Picture *from, const Picture *to);
void stretcher_free(Stretcher *stretcher);
void stretcher_run(const Stretcher *stretcher, int width, int height);

bool image_save_png(const Picture *picture, const char *path);
// Little-endian PFM, with 0 for the sky.
bool image_save_depths(const Picture *picture, const char *path);
