// What is seen through a shell's openings is drawn in a pass of its own, and copied in where it is marked.
#include "render/passes.h"

Portals portals_open(Renderer *renderer, const Scene *scene) {
  const Bins *bins = &renderer->pass.bins;
  Portals portals = {.marks = &renderer->scratch.marks,
                     .seen = ARENA_NEW(renderer_frame(renderer), uint8_t, bins->columns * bins->rows)};
  for (int i = 0; i < scene->portals.count; i++)
    for (int j = 0; j < scene->portals.items[i].openings.count; j++) {
      Sphere opening = scene->portals.items[i].openings.items[j];
      Round round = {.radius = (float)opening.radius};
      floats_of(vec3_sub(opening.centre, scene->camera.pose.at), round.start);
      ARRAY_PUSH(renderer_frame(renderer), &portals.openings[i], round);
    }
  return portals;
}

typedef struct {
  Renderer *renderer;
  const Picture *target;
} PortalJob;

static void draw_tile_beyond(void *context, int tile, int worker) {
  const PortalJob *job = context;
  Renderer *renderer = job->renderer;
  const Portals *portals = &renderer->pass.portals;
  if (!(portals->seen[tile] >> portals->through & 1)) return;
  pass_draw_tile(renderer, tile, worker);
  const Picture *beyond = &renderer->scratch.beyond, *target = job->target;
  int columns = renderer->pass.bins.columns,
      corner = (tile / columns * target->stride + tile % columns) * TILE_SIDE;
  for (int row = corner; row < corner + TILE_SIDE * target->stride; row += target->stride)
    for (int at = row; at < row + TILE_SIDE; at++) {
      if (portals->marks->colors[at] != (Color)portals->through) continue;
      target->colors[at] = beyond->colors[at];
      if (target->depths) target->depths[at] = beyond->depths[at];
    }
}

Timings portals_draw(Renderer *renderer, const Picture *target) {
  return pass_run_with(renderer, draw_tile_beyond, &(PortalJob){renderer, target});
}
