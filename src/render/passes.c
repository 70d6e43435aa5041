#include "render/passes.h"

#include "base/clock.h"

// The nearest slab ends at the range divided by this; the rest then grow by about a tile's width each.
constexpr double SLAB_SPAN = 150.0;

Pass *pass_begin(Renderer *renderer, Camera camera, double range, Picture *picture) {
  Pass *pass = &renderer->pass;
  View view = {camera, picture->width, picture->height};
  *pass = (Pass){.picture = picture,
                 .range = (float)range,
                 .rays = view_ray_table(&view, &(Pose){camera.pose.at, ROTATION_NONE})};
  pass->bins = (Bins){.view = view,
                      .linear = renderer->linear,
                      .columns = int_divide_up(view.width, TILE_SIDE),
                      .rows = int_divide_up(view.height, TILE_SIDE)};
  if (view_is_parallel(&view)) pass->pixel_width = (float)view_pixel_size(&view);
  else pass->pixel_spread = (float)view_pixel_size(&view);
  return pass;
}

static int region_count(const Pass *pass) {
  return pass->interior.region_columns * int_divide_up(pass->bins.rows, REGION_TILES);
}

static void paint_field(Renderer *renderer, const Field *field, InteriorPass *inside) {
  Paint *paints = ARENA_NEW(renderer_frame(renderer), Paint, field->looks.count);
  float *mirrors = ARENA_NEW(renderer_frame(renderer), float, field->looks.count);
  for (int i = 0; i < field->looks.count; i++) {
    Look look = field->looks.items[i];
    const Finish finish = {.color = look.color,
                           .glow = (float)look.glow,
                           .gloss = (float)look.mirror,
                           .checker = (float)(look.stripes > 0 ? -look.stripes : look.checker),
                           .mottle = (float)look.mottle};
    paints[i] = paint_of(renderer->linear, finish);
    mirrors[i] = paints[i].mirror = (float)look.mirror;
    if (look.mirror > 0 && !renderer->thrift.no_mirrors) inside->mirrors = mirrors;
  }
  inside->paints = paints;
}

void pass_add_interior(Renderer *renderer, const Interior *interior) {
  if (!interior->field) return;
  Pass *pass = &renderer->pass;
  InteriorPass *inside = &pass->interior;
  *inside = (InteriorPass){.tape = interior->tape,
                           .rays = view_ray_table(&pass->bins.view, &interior->pose),
                           .region_columns = int_divide_up(pass->bins.columns, REGION_TILES)};
  paint_field(renderer, interior->field, inside);
  inside->regions = ARENA_NEW(renderer_frame(renderer), Tape, region_count(pass));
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

void pass_draw_tile(Renderer *renderer, int tile, int worker_index) {
  Worker *worker = &renderer->worker[worker_index];
  renderer->kernels->draw_tile(&renderer->pass, tile, worker->memory, &worker->frame, &worker->timings);
}

// The kinds of work take turns within each tile, so the tiles' wall time is shared out as the workers' own was.
static Timings share_out(Renderer *renderer, double seconds) {
  Timings shares = {};
  for (int i = 0; i < workers_count(renderer->workers); i++) {
    timings_add(&shares, renderer->worker[i].timings);
    renderer->worker[i].timings = (Timings){};
  }
  double scale = seconds / greater(timings_total(&shares), 1e-9);
  for (int i = 0; i < TIMED_COUNT; i++) shares.seconds[i] *= scale;
  return shares;
}

Timings pass_run_with(Renderer *renderer, WorkersJob *job, void *context) {
  const Pass *pass = &renderer->pass;
  double lap = clock_seconds();
  workers_run(renderer->workers, BIN_SHARES + region_count(pass), prepare_job, renderer);
  double binning = clock_lap(&lap);
  workers_run(renderer->workers, pass->bins.columns * pass->bins.rows, job, context);
  Timings timings = share_out(renderer, clock_lap(&lap));
  timings.seconds[TIMED_BINNING] = binning;
  return timings;
}

static void draw_job(void *renderer, int tile, int worker_index) {
  pass_draw_tile(renderer, tile, worker_index);
}

Timings pass_run(Renderer *renderer) { return pass_run_with(renderer, draw_job, renderer); }
