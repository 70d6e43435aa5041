// Pictures as SDL sees them, and as files. A failure leaves its cause in SDL_GetError.
#pragma once

#include <SDL_surface.h>
#include <stdbool.h>

#include "render/picture.h"

// Shares the picture's colours. The caller frees the surface.
SDL_Surface *image_surface(const Picture *picture);

void image_stretch(const Picture *from, Picture *to);

bool image_save_png(const Picture *picture, const char *path);
// Little-endian PFM, with 0 for the sky.
bool image_save_depths(const Picture *picture, const char *path);
