#include "base/clock.h"
#include "render/passes.h"

static const Kernels *kernels_for([[maybe_unused]] Simd simd) {
#ifdef __x86_64__
  if (simd == SIMD_AVX512) return &kernels_avx512;
  if (simd == SIMD_AVX2) return &kernels_avx2;
#endif
  return &kernels_baseline;
}

Renderer *renderer_create(Workers *workers, Simd simd) {
  Arena arena = {};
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
  for (int i = 0; i < COUNT_OF(renderer->shadows); i++) arena_free(&renderer->shadows[i].arena);
  arena_free(&renderer->scratch.arena);
  Arena arena = renderer->arena;
  arena_free(&arena);
}

static void prepare_workers(Renderer *renderer, const Scene *scene) {
  int tape = scene->interior.tape.count;
  for (int i = 0; i < scene->portals.count; i++)
    tape = int_max(tape, scene->portals.items[i].beyond->interior.tape.count);
  for (int i = 0; i < workers_count(renderer->workers); i++) {
    Worker *worker = &renderer->worker[i];
    arena_reset(&worker->frame);
    if (worker->memory && worker->longest_tape >= tape) continue;
    arena_free(&worker->lasting);
    worker->memory = renderer->kernels->create_memory(&worker->lasting, tape);
    worker->longest_tape = tape;
  }
}

static Lighting light_scene(Renderer *renderer, const Scene *scene) {
  const Daylight *day = &scene->daylight;
  Lighting lighting = {.ambient = (float)day->ambient,
                       .fog = (float)day->fog,
                       .clouds = (float)day->clouds,
                       .stars = (float)day->stars,
                       .has_hills = day->hills != COLOR_UNSET,
                       .time = (float)fmod(scene->time, 1000)};
  floats_of(day->sun, lighting.sun);
  floats_of(day->up, lighting.up);
  floats_of(vec3_sub(scene->camera.pose.at, scene->interior.pose.at), lighting.eye);
  for (int i = 0; i < 3; i++) {
    lighting.sky[i] = renderer->linear[color_channel(day->sky, i)];
    lighting.hills[i] = renderer->linear[color_channel(day->hills, i)];
  }
  for (int i = 0; i < day->lamps.count; i++) {
    Lamp lamp = day->lamps.items[i];
    PointLight light = {.inverse_reach_squared = (float)(1 / square(lamp.reach))};
    floats_of(vec3_sub(lamp.at, scene->camera.pose.at), light.at);
    for (int j = 0; j < 3; j++)
      light.light[j] = renderer->linear[color_channel(lamp.color, j)] * (float)lamp.strength;
    ARRAY_PUSH(renderer_frame(renderer), &lighting.lamps, light);
  }
  return lighting;
}

static Pass *begin_view(Renderer *renderer, const Scene *scene, Shading shading, Picture *picture) {
  const bool in_full = shading == SHADING_FULL;
  Lighting lighting = light_scene(renderer, scene);
  double lap = clock_seconds();
  if (in_full) lighting.shadows = shadows_draw(renderer, scene);
  renderer->timings.seconds[TIMED_SHADOWS] += clock_lap(&lap);
  Pass *pass = pass_begin(renderer, scene->camera, scene->daylight.range, picture);
  pass->shading = shading;
  pass->has_occlusion = in_full && !renderer->thrift.no_occlusion;
  pass->lighting = lighting;
  pass->bins.lists[BIN_STILL] = &scene->still;
  pass->bins.lists[BIN_MOVING] = &scene->moving;
  pass->bins.lists[BIN_SKIN] = shading != SHADING_PLAIN || scene->portals.count ? &scene->skin : nullptr;
  pass->bins.lists[BIN_GLOWS] = in_full ? &scene->glows : nullptr;
  pass->bins.occluders[0] = pass->has_occlusion ? &scene->still_occluders : nullptr;
  pass->bins.occluders[1] = in_full ? &scene->moving_occluders : nullptr;
  pass_add_interior(renderer, &scene->interior);
  return pass;
}

static void fit_scratch(Scratch *scratch, const Picture *picture) {
  Picture *pictures[] = {&scratch->marks, &scratch->beyond, &scratch->rough};
  if (scratch->stride != picture->stride || scratch->rows < picture->height) {
    arena_free(&scratch->arena);
    scratch->stride = picture->stride;
    scratch->rows = picture->height;
    for (int i = 0; i < COUNT_OF(pictures); i++)
      *pictures[i] = picture_create_like(&scratch->arena, picture, PICTURE_COLORS | PICTURE_DEPTHS);
  }
  for (int i = 0; i < COUNT_OF(pictures); i++)
    *pictures[i] = picture_part(pictures[i], picture->width, picture->height);
  scratch->rough.depths = picture->depths;
}

// The scene itself, and then the scene beyond each portal that shows in it.
static void draw_views(Renderer *renderer, const Scene *scene, Shading shading, Picture *picture) {
  Pass *pass = begin_view(renderer, scene, shading, picture);
  if (scene->portals.count) pass->portals = portals_open(renderer, scene);
  timings_add(&renderer->timings, pass_run(renderer));

  Portals portals = pass->portals;
  const int tiles = portals.seen ? pass->bins.columns * pass->bins.rows : 0;
  unsigned seen = 0;
  for (int i = 0; i < tiles; i++) seen |= portals.seen[i];
  for (portals.through = 1; portals.through <= scene->portals.count; portals.through++) {
    if (!(seen >> portals.through & 1)) continue;
    pass = begin_view(renderer, scene->portals.items[portals.through - 1].beyond, shading,
                      &renderer->scratch.beyond);
    pass->portals = portals;
    timings_add(&renderer->timings, portals_draw(renderer, picture));
  }
}

Timings renderer_draw(Renderer *renderer, const Scene *scene, Shading shading, Picture *picture) {
  renderer->timings = (Timings){};
  renderer->thrift = scene->thrift;
  prepare_workers(renderer, scene);
  fit_scratch(&renderer->scratch, picture);
  draw_views(renderer, scene, shading, shading == SHADING_FULL ? &renderer->scratch.rough : picture);
  double lap = clock_seconds();
  if (shading == SHADING_FULL) edges_smooth(renderer, &renderer->scratch.rough, picture);
  renderer->timings.seconds[TIMED_EDGES] = clock_lap(&lap);
  return renderer->timings;
}
