// The depth of everything as seen from the sun.
#include "render/passes.h"

typedef struct {
  Renderer *renderer;
  bool *stale; // for each tile
} ShadowJob;

static void redraw_tile(void *context, int tile, int worker_index) {
  const ShadowJob *job = context;
  bool occupied = !bins_tile_is_empty(&job->renderer->pass.bins, tile);
  if (occupied || job->stale[tile]) pass_draw_tile(job->renderer, tile, worker_index);
  job->stale[tile] = occupied;
}

static Pass *begin_shadow_pass(Renderer *renderer, const Scene *scene, const Items *items, Picture *picture) {
  Vec3 sun = scene->daylight.sun;
  Camera camera = {
      {vec3_along(scene->stage.centre, sun, scene->stage.radius), rotation_facing(vec3_negate(sun))},
      .half_height = scene->stage.radius};
  Pass *pass = pass_begin(renderer, camera, 3 * scene->stage.radius, picture);
  pass->bins.lists[BIN_STILL] = items;
  pass->bins.casters_only = true;
  return pass;
}

// A field must be marched for every texel, and one that changes must be for every frame. From above, the whole
// stage is in view, so finer texels would be wasted.
static int shadow_side(const Scene *scene, Thrift thrift) {
  int side = scene->interior.field && scene->interior.changes ? SHADOW_SIDE / 4
             : scene->interior.field                          ? SHADOW_SIDE / 2
             : scene->camera.half_height > 0                  ? SHADOW_SIDE * 3 / 4
                                                              : SHADOW_SIDE;
  return thrift.coarse_shadows ? side / 2 : side;
}

// Those of the same place, or else those unused for longest.
static Shadows *choose_shadows(Renderer *renderer, const Scene *scene) {
  Shadows *oldest = renderer->shadows, *end = renderer->shadows + COUNT_OF(renderer->shadows);
  for (Shadows *shadows = renderer->shadows; shadows < end; shadows++) {
    if (shadows->used_at && shadows->place == scene->place) return shadows;
    if (shadows->used_at < oldest->used_at) oldest = shadows;
  }
  return oldest;
}

ShadowMap shadows_draw(Renderer *renderer, const Scene *scene) {
  Shadows *shadows = choose_shadows(renderer, scene);
  int side = shadow_side(scene, renderer->thrift);
  shadows->place = scene->place;
  shadows->used_at = ++renderer->shadow_maps;
  bool resized = shadows->all.width != side;
  if (resized) {
    arena_free(&shadows->arena);
    shadows->still = picture_create(&shadows->arena, side, side, PICTURE_DEPTHS);
    shadows->all = picture_create(&shadows->arena, side, side, PICTURE_DEPTHS);
  }
  if (resized || shadows->scene != scene->name) {
    Interior whole = scene->interior;
    if (whole.field) whole.tape = whole.field->tape;
    begin_shadow_pass(renderer, scene, &scene->still, &shadows->still);
    pass_add_interior(renderer, &whole);
    pass_run(renderer);
    shadows->scene = scene->name;
    for (int i = 0; i < SHADOW_TILES; i++) shadows->stale[i] = true;
  }
  Pass *pass = begin_shadow_pass(renderer, scene, &scene->moving, &shadows->all);
  pass->backdrop = shadows->still.depths;
  pass_run_with(renderer, redraw_tile, &(ShadowJob){renderer, shadows->stale});
  ShadowMap map = {.depths = &shadows->all, .texel = pass->pixel_width};
  view_projection(&pass->bins.view, scene->camera.pose.at, map.projection);
  return map;
}
