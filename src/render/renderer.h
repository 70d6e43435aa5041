// Draws scenes in software, on all the workers. Between pictures it keeps only memory and the shadows of what
// stands still; nothing that it keeps depends on the view.
#pragma once

#include "base/simd.h"
#include "base/workers.h"
#include "render/picture.h"
#include "render/timings.h"
#include "render/view.h"

typedef struct Renderer Renderer;

// The workers must outlive it, and the processor must support `simd`.
Renderer *renderer_create(Workers *workers, Simd simd);
void renderer_destroy(Renderer *renderer);

// The picture must have colours, and may have depths.
Timings renderer_draw(Renderer *renderer, const Scene *scene, Shading shading, Picture *picture);
