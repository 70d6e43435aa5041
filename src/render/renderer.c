#include "render/renderer.h"

enum { SHADOW_SIDE = 2048, SHADOW_TILES = SHADOW_SIDE / TILE_SIDE * (SHADOW_SIDE / TILE_SIDE) };

// The nearest slab ends at the range divided by this; the rest then grow by about a tile's width each.
#define SLAB_SPAN 150.0

typedef struct {
  Arena frame, lasting;
  TileMemory *memory;
  int longest_tape;
} Worker;

// The still shadows are drawn once. Each frame redraws only the tiles that something moving is in, or has left.
typedef struct {
  Arena arena;
  Picture still, all;
  uint64_t scene;
  bool stale[SHADOW_TILES];
} Shadows;

struct Renderer {
  Arena arena;
  Workers *workers;
  const Kernels *kernels;
  float linear[256];
  Worker worker[WORKERS_MOST];
  Shadows shadows;
  Pass pass;
};

static const Kernels *kernels_for(Simd simd) {
#ifdef __x86_64__
  if (simd == SIMD_AVX512) return &kernels_avx512;
  if (simd == SIMD_AVX2) return &kernels_avx2;
#endif
  (void)simd;
  return &kernels_baseline;
}

Renderer *renderer_create(Workers *workers, Simd simd) {
  Arena arena = {0};
  Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
  renderer->arena = arena;
  renderer->workers = workers;
  renderer->kernels = kernels_for(simd);
  for (int i = 0; i < COUNT_OF(renderer->linear); i++) renderer->linear[i] = powf((float)i / 255, 2.2F);
  return renderer;
}

void renderer_destroy(Renderer *renderer) {
  for (int i = 0; i < WORKERS_MOST; i++) {
    arena_free(&renderer->worker[i].frame);
    arena_free(&renderer->worker[i].lasting);
  }
  arena_free(&renderer->shadows.arena);
  Arena arena = renderer->arena;
  arena_free(&arena);
}

static void prepare_workers(Renderer *renderer, const Field *field) {
  int tape = field ? field->tape.count : 0;
  for (int i = 0; i < workers_count(renderer->workers); i++) {
    Worker *worker = &renderer->worker[i];
    arena_reset(&worker->frame);
    if (worker->memory && worker->longest_tape >= tape) continue;
    arena_free(&worker->lasting);
    worker->memory = renderer->kernels->create_memory(&worker->lasting, tape);
    worker->longest_tape = tape;
  }
}

static Pass *begin_pass(Renderer *renderer, Camera camera, double range, Picture *picture) {
  Pass *pass = &renderer->pass;
  View view = {camera, picture->width, picture->height};
  *pass = (Pass){.picture = picture,
                 .range = (float)range,
                 .rays = view_ray_table(&view, &(Pose){camera.pose.at, ROTATION_NONE})};
  pass->bins = (Bins){.view = view,
                      .linear = renderer->linear,
                      .columns = int_divide_up(view.width, TILE_SIDE),
                      .rows = int_divide_up(view.height, TILE_SIDE)};
  *(view_is_parallel(&view) ? &pass->pixel_width : &pass->pixel_spread) = (float)view_pixel_size(&view);
  return pass;
}

static int region_count(const Pass *pass) {
  return pass->interior.region_columns * int_divide_up(pass->bins.rows, REGION_TILES);
}

static void add_interior(Renderer *renderer, Pass *pass, const Interior *interior) {
  if (!interior->field) return;
  Arena *frame = &renderer->worker[0].frame;
  InteriorPass *inside = &pass->interior;
  Paint *paints = ARENA_NEW(frame, Paint, interior->field->colors.count);
  for (int i = 0; i < interior->field->colors.count; i++)
    paints[i] = paint_of(renderer->linear, (Finish){.color = interior->field->colors.items[i]});
  *inside = (InteriorPass){.field = interior->field,
                           .skin = interior->skin,
                           .paints = paints,
                           .rays = view_ray_table(&pass->bins.view, &interior->pose),
                           .region_columns = int_divide_up(pass->bins.columns, REGION_TILES)};
  inside->regions = ARENA_NEW(frame, Tape, region_count(pass));
  for (int i = 0; i < 3; i++)
    floats_of(rotation_undo(&interior->pose.rotation, vec3(i == 0, i == 1, i == 2)), inside->axes[i]);
  for (int i = 1; i <= SLAB_COUNT; i++) {
    double share = (double)i / SLAB_COUNT;
    inside->slabs[i] =
        pass->range * (float)(view_is_parallel(&pass->bins.view) ? share : pow(SLAB_SPAN, share - 1));
  }
}

static void prepare_job(void *context, int job, int worker_index) {
  Renderer *renderer = context;
  Worker *worker = &renderer->worker[worker_index];
  if (job < BIN_SHARES) bins_fill_share(&renderer->pass.bins, job, &worker->frame);
  else renderer->kernels->prune_region(&renderer->pass, job - BIN_SHARES, worker->memory, &worker->frame);
}

static void tile_job(void *context, int tile, int worker_index) {
  Renderer *renderer = context;
  Worker *worker = &renderer->worker[worker_index];
  renderer->kernels->draw_tile(&renderer->pass, tile, worker->memory, &worker->frame);
}

static void moving_shadow_job(void *context, int tile, int worker_index) {
  Renderer *renderer = context;
  bool occupied = !bins_tile_is_empty(&renderer->pass.bins, tile);
  if (occupied || renderer->shadows.stale[tile]) tile_job(context, tile, worker_index);
  renderer->shadows.stale[tile] = occupied;
}

static void run_pass(Renderer *renderer, WorkersJob *job) {
  const Pass *pass = &renderer->pass;
  workers_run(renderer->workers, BIN_SHARES + region_count(pass), prepare_job, renderer);
  workers_run(renderer->workers, pass->bins.columns * pass->bins.rows, job, renderer);
}

static Pass *begin_shadow_pass(Renderer *renderer, const Scene *scene, const Items *items, Picture *picture) {
  Vec3 sun = scene->daylight.sun;
  Camera camera = {
      {vec3_along(scene->stage.centre, sun, scene->stage.radius), rotation_facing(vec3_negate(sun))},
      .half_height = scene->stage.radius};
  Pass *pass = begin_pass(renderer, camera, 3 * scene->stage.radius, picture);
  pass->bins.lists[0] = items;
  pass->bins.casters_only = true;
  return pass;
}

// From above, texels finer than the pixels would be wasted.
static int shadow_side(const Scene *scene, const Picture *picture) {
  if (scene->camera.half_height <= 0) return SHADOW_SIDE;
  double wanted = scene->stage.radius / scene->camera.half_height * picture->height;
  return TILE_SIDE * (int)ceil(clamp(wanted, SHADOW_SIDE / 4.0, SHADOW_SIDE) / TILE_SIDE);
}

static ShadowMap draw_shadows(Renderer *renderer, const Scene *scene, int side) {
  Shadows *shadows = &renderer->shadows;
  bool resized = shadows->all.width != side;
  if (resized) {
    arena_free(&shadows->arena);
    shadows->still = picture_create(&shadows->arena, side, side, PICTURE_DEPTHS);
    shadows->all = picture_create(&shadows->arena, side, side, PICTURE_DEPTHS);
  }
  if (resized || shadows->scene != scene->name) {
    add_interior(renderer, begin_shadow_pass(renderer, scene, &scene->still, &shadows->still),
                 &scene->interior);
    run_pass(renderer, tile_job);
    shadows->scene = scene->name;
    for (int i = 0; i < SHADOW_TILES; i++) shadows->stale[i] = true;
  }
  Pass *pass = begin_shadow_pass(renderer, scene, &scene->moving, &shadows->all);
  pass->backdrop = shadows->still.depths;
  run_pass(renderer, moving_shadow_job);
  ShadowMap map = {.depths = &shadows->all, .texel = pass->pixel_width};
  view_projection(&pass->bins.view, scene->camera.pose.at, map.projection);
  return map;
}

static Lighting light_scene(Renderer *renderer, const Scene *scene) {
  Lighting lighting = {.ambient = (float)scene->daylight.ambient};
  floats_of(scene->daylight.sun, lighting.sun);
  floats_of(scene->daylight.up, lighting.up);
  floats_of(scene->camera.pose.at, lighting.eye);
  for (int i = 0; i < 3; i++) lighting.sky[i] = renderer->linear[color_channel(scene->daylight.sky, i)];

  return lighting;
}

void renderer_draw(Renderer *renderer, const Scene *scene, Shading shading, Picture *picture) {
  prepare_workers(renderer, scene->interior.field);
  Lighting lighting = light_scene(renderer, scene);
  if (shading == SHADING_FULL) lighting.shadows = draw_shadows(renderer, scene, shadow_side(scene, picture));
  Pass *pass = begin_pass(renderer, scene->camera, scene->daylight.range, picture);
  pass->shading = shading;
  pass->lighting = lighting;
  pass->bins.lists[0] = &scene->still;
  pass->bins.lists[1] = &scene->moving;
  pass->bins.lists[2] = shading == SHADING_FULL ? &scene->glows : NULL;
  add_interior(renderer, pass, &scene->interior);
  run_pass(renderer, tile_job);
}
