#include "render/passes.h"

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
  for (int i = 0; i < COUNT_OF(renderer->shadows); i++) arena_free(&renderer->shadows[i].arena);
  arena_free(&renderer->portal_arena);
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
  Lighting lighting = {
      .ambient = (float)day->ambient, .fog = (float)day->fog, .time = (float)fmod(scene->time, 1000)};
  floats_of(day->sun, lighting.sun);
  floats_of(day->up, lighting.up);
  floats_of(vec3_sub(scene->camera.pose.at, scene->interior.pose.at), lighting.eye);
  for (int i = 0; i < 3; i++) lighting.sky[i] = renderer->linear[color_channel(day->sky, i)];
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
  Lighting lighting = light_scene(renderer, scene);
  if (shading == SHADING_FULL) lighting.shadows = shadows_draw(renderer, scene, picture);
  Pass *pass = pass_begin(renderer, scene->camera, scene->daylight.range, picture);
  pass->shading = shading;
  pass->has_occlusion = shading == SHADING_FULL;
  pass->lighting = lighting;
  pass->bins.lists[BIN_STILL] = &scene->still;
  pass->bins.lists[BIN_MOVING] = &scene->moving;
  pass->bins.lists[BIN_SKIN] = shading != SHADING_PLAIN || scene->portals.count ? &scene->skin : NULL;
  pass->bins.lists[BIN_GLOWS] = shading == SHADING_FULL ? &scene->glows : NULL;
  pass_add_interior(renderer, &scene->interior);
  return pass;
}

static Portals open_portals(Renderer *renderer, const Scene *scene, const Picture *picture) {
  if (renderer->marks.width != picture->width || renderer->marks.height != picture->height) {
    arena_free(&renderer->portal_arena);
    renderer->marks = picture_create(&renderer->portal_arena, picture->width, picture->height,
                                     PICTURE_COLORS | PICTURE_DEPTHS);
    renderer->beyond = picture_create(&renderer->portal_arena, picture->width, picture->height,
                                      PICTURE_COLORS | PICTURE_DEPTHS);
  }
  const Bins *bins = &renderer->pass.bins;
  Portals portals = {.marks = &renderer->marks,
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

static void portal_job(void *context, int tile, int worker) {
  Renderer *renderer = context;
  const Portals *portals = &renderer->pass.portals;
  if (!(portals->seen[tile] >> portals->through & 1)) return;
  pass_draw_tile(context, tile, worker);
  Picture *target = renderer->target;
  int columns = renderer->pass.bins.columns,
      corner = (tile / columns * target->stride + tile % columns) * TILE_SIDE;
  for (int row = corner; row < corner + TILE_SIDE * target->stride; row += target->stride)
    for (int at = row; at < row + TILE_SIDE; at++) {
      if (renderer->marks.colors[at] != (Color)portals->through) continue;
      target->colors[at] = renderer->beyond.colors[at];
      if (target->depths) target->depths[at] = renderer->beyond.depths[at];
    }
}

void renderer_draw(Renderer *renderer, const Scene *scene, Shading shading, Picture *picture) {
  prepare_workers(renderer, scene);
  Pass *pass = begin_view(renderer, scene, shading, picture);
  if (scene->portals.count) pass->portals = open_portals(renderer, scene, picture);
  pass_run(renderer, pass_draw_tile);

  Portals portals = pass->portals;
  unsigned seen = 0;
  for (int i = 0; portals.seen && i < pass->bins.columns * pass->bins.rows; i++) seen |= portals.seen[i];
  renderer->target = picture;
  for (portals.through = 1; portals.through <= scene->portals.count; portals.through++) {
    if (!(seen >> portals.through & 1)) continue;
    begin_view(renderer, scene->portals.items[portals.through - 1].beyond, shading, &renderer->beyond)
        ->portals = portals;
    pass_run(renderer, portal_job);
  }
}
