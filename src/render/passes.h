// What the renderer's own files share: its state, and how one pass is set up and run.
#pragma once

#include "render/pass.h"
#include "render/renderer.h"

constexpr int SHADOW_SIDE = 2048;
constexpr int SHADOW_TILES = SHADOW_SIDE / TILE_SIDE * (SHADOW_SIDE / TILE_SIDE);

typedef struct {
  Arena frame, lasting;
  TileMemory *memory;
  int longest_tape;
  Timings timings; // in the latest pass
} Worker;

// The still shadows are drawn once. Each frame redraws only the tiles that something moving is in, or has left.
typedef struct {
  Arena arena;
  Picture still, all;
  int place;
  uint64_t scene, used_at;
  bool stale[SHADOW_TILES];
} Shadows;

// Pictures for the renderer's own use, laid out like the one in hand. What is never drawn costs no memory.
typedef struct {
  Arena arena;
  int stride, rows;      // that there is room for
  Picture marks, beyond; // see Portals
  Picture rough;         // before its edges are smoothed
} Scratch;

struct Renderer {
  Arena arena;
  Workers *workers;
  const Kernels *kernels;
  float linear[256];
  Worker worker[WORKERS_MOST];
  Shadows shadows[1 + SCENE_MOST_PORTALS];
  uint64_t shadow_maps; // drawn so far
  Scratch scratch;

  // Of the picture in hand.
  Thrift thrift;
  Timings timings;
  Pass pass;
};

static inline Arena *renderer_frame(Renderer *renderer) { return &renderer->worker[0].frame; }

// passes.c
Pass *pass_begin(Renderer *renderer, Camera camera, double range, Picture *picture);
void pass_add_interior(Renderer *renderer, const Interior *interior);
// These return where the time went. The first draws every tile. The second calls `job` for each, to draw those
// that need it.
Timings pass_run(Renderer *renderer);
Timings pass_run_with(Renderer *renderer, WorkersJob *job, void *context);
void pass_draw_tile(Renderer *renderer, int tile, int worker_index);

// portals.c. The first sets up the marks for the pass in hand, and the second runs a later pass, and copies
// what it draws into `target`.
Portals portals_open(Renderer *renderer, const Scene *scene);
Timings portals_draw(Renderer *renderer, const Picture *target);

// shadows.c. It uses the pass for its own ends.
ShadowMap shadows_draw(Renderer *renderer, const Scene *scene);

// edges.c
void edges_smooth(Renderer *renderer, const Picture *rough, Picture *smooth);
