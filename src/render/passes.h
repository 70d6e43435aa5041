// What the renderer's own files share: its state, and how one pass is set up and run.
#pragma once

#include "render/renderer.h"

enum { SHADOW_SIDE = 2048, SHADOW_TILES = SHADOW_SIDE / TILE_SIDE * (SHADOW_SIDE / TILE_SIDE) };

typedef struct {
  Arena frame, lasting;
  TileMemory *memory;
  int longest_tape;
} Worker;

// The still shadows are drawn once. Each frame redraws only the tiles that something moving is in, or has left.
typedef struct {
  Arena arena;
  Picture still, all;
  int place;
  uint64_t scene, used_at;
  bool stale[SHADOW_TILES];
} Shadows;

struct Renderer {
  Arena arena;
  Workers *workers;
  const Kernels *kernels;
  float linear[256];
  Worker worker[WORKERS_MOST];
  Shadows shadows[1 + SCENE_MOST_PORTALS], *shadows_in_hand;
  uint64_t shadow_maps; // drawn so far
  Pass pass;

  Arena portal_arena;
  Picture marks, beyond; // as large as the picture, once it has had a portal
  Picture *target;
};

static inline Arena *renderer_frame(Renderer *renderer) { return &renderer->worker[0].frame; }

// passes.c
Pass *pass_begin(Renderer *renderer, Camera camera, double range, Picture *picture);
void pass_add_interior(Renderer *renderer, const Interior *interior);
// `job` is called for each tile, with the renderer as its context.
void pass_run(Renderer *renderer, WorkersJob *job);
void pass_draw_tile(void *context, int tile, int worker_index);

// shadows.c. It uses the pass for its own ends.
ShadowMap shadows_draw(Renderer *renderer, const Scene *scene, const Picture *picture);
