#include "replay/survey.h"

#include "sim/preview.h"

constexpr double WIDEST_WINDOW = 60.0; // degrees

constexpr double COARSE_SHARE = 0.8; // of the work, for the sake of showing progress
constexpr int SHOTS_PER_JOB = 20;

static double pitch_of(const Survey *survey, double row) { return 90 - 180 * (row + 0.5) / survey->rows; }

Vec3 survey_direction(const Survey *survey, double column, double row) {
  const SinCos yaw = maths_sin_cos(360 * (column + 0.5) / survey->columns - 180),
               pitch = maths_sin_cos(pitch_of(survey, row));
  return vec3(yaw.sin * pitch.cos, pitch.sin, -yaw.cos * pitch.cos);
}

typedef struct {
  Survey survey;
  const Surveyor *surveyor;
  const Plan *plan;
  const Sim *now;
  Bounds reach;
  ARRAY(int) cells; // to try in this round
  double share_before;
  Arena scratch[WORKERS_MOST];
} Surveying;

static Yield try_direction(const Surveying *surveying, Arena *arena, Vec3 direction) {
  const Sim *now = surveying->now;
  arena_reset(arena);
  if (surveying->surveyor->in_full) {
    Yield yield;
    const Plan plan = plan_with_shot(arena, surveying->plan, now, direction);
    plan_try_last_shot(&plan, now, &yield);
    return yield;
  }
  const Barrel barrel = aim_barrel(&now->course, &now->settings, now->player.head, direction);
  const int bounces = now->settings.shot.bounces + 1;
  return yield_of(now,
                  preview_shot_within(arena, now, barrel, bounces, PLAN_LONGEST_SHOT, surveying->reach).parts);
}

// Columns wrap round.
static Yield *yield_at(const Survey *survey, int column, int row) {
  column = (column % survey->columns + survey->columns) % survey->columns;
  return &survey->yields[row * survey->columns + column];
}

static void try_some(void *context, int job, int worker) {
  Surveying *surveying = context;
  const Survey *survey = &surveying->survey;
  const int end = int_min((job + 1) * SHOTS_PER_JOB, surveying->cells.count);
  for (int i = job * SHOTS_PER_JOB; i < end; i++) {
    const int cell = surveying->cells.items[i], row = cell / survey->columns;
    survey->yields[cell] = try_direction(surveying, &surveying->scratch[worker],
                                         survey_direction(survey, cell % survey->columns, row));
  }
  const double before = surveying->share_before, share = (double)end / surveying->cells.count;
  if (worker == 0 && surveying->surveyor->progress)
    surveying->surveyor->progress(surveying->surveyor->context,
                                  before > 0 ? before + (1 - before) * share : COARSE_SHARE * share);
}

static void try_cells(Surveying *surveying) {
  workers_run(surveying->surveyor->workers, int_divide_up(surveying->cells.count, SHOTS_PER_JOB), try_some,
              surveying);
}

// All that a ball could meet, wherever the movers go.
static Bounds reach_of(const Level *level) {
  Bounds reach = BOUNDS_EMPTY;
  for (const Object *object = level->objects.items; object < level->objects.items + level->objects.count;
       object++) {
    const Movement *motion = object->motion;
    const Bounds own = object_bounds(object);
    const double swing = motion ? vec3_length(motion->slide) + vec3_length(bounds_size(own)) +
                                      2 * vec3_distance(motion->pivot, bounds_centre(own))
                                : 0;
    if (object_blocks(object) || object->world)
      reach = bounds_join(reach, bounds_grown(own, swing + 2 * CAR_DECK));
  }
  return reach;
}

// From each cell of the coarse round to the next. Columns crowd together towards the poles.
static int coarse_stride(const Survey *survey) { return survey->rows > 1 ? 2 : 4; }
static int column_stride(const Survey *survey, int row) {
  return (int)(coarse_stride(survey) / maths_sin_cos(pitch_of(survey, row)).cos);
}

// The cells between a hit and the coarse ones around it.
static void list_neighbours(Arena *arena, Surveying *surveying) {
  const Survey *survey = &surveying->survey;
  const typeof(surveying->cells) coarse = surveying->cells;
  bool *is_listed = ARENA_NEW(arena, bool, survey->columns * survey->rows);
  surveying->cells = (typeof(surveying->cells)){};
  for (int i = 0; i < coarse.count; i++) is_listed[coarse.items[i]] = true;
  for (int i = 0; i < coarse.count; i++) {
    const int column = coarse.items[i] % survey->columns, row = coarse.items[i] / survey->columns,
              reach = column_stride(survey, row);
    if (!survey->yields[coarse.items[i]].changes) continue;
    for (int y = int_max(row - 2, 0); y <= int_min(row + 2, survey->rows - 1); y++)
      for (int x = column - reach; x <= column + reach; x++) {
        const int cell = (int)(yield_at(survey, x, y) - survey->yields);
        if (!is_listed[cell]) ARRAY_PUSH(arena, &surveying->cells, cell);
        is_listed[cell] = true;
      }
  }
}

// A coarse round finds the windows, and a fine one their outlines.
Survey survey_take(Arena *arena, const Surveyor *surveyor, const Plan *plan, const Sim *now) {
  const int half_turn = (int)round(180 / surveyor->step);
  Surveying surveying = {{2 * half_turn, now->course.flat ? 1 : half_turn, nullptr},
                         surveyor,
                         plan,
                         now,
                         .reach = reach_of(now->level)};
  Survey *survey = &surveying.survey;
  Arena lists = {};
  survey->yields = ARENA_NEW(arena, Yield, survey->columns * survey->rows);
  for (int row = 0; row < survey->rows; row += coarse_stride(survey))
    for (int column = 0; column < survey->columns; column += column_stride(survey, row))
      ARRAY_PUSH(&lists, &surveying.cells, row * survey->columns + column);
  try_cells(&surveying);
  list_neighbours(&lists, &surveying);
  surveying.share_before = COARSE_SHARE;
  try_cells(&surveying);
  for (int i = 0; i < WORKERS_MOST; i++) arena_free(&surveying.scratch[i]);
  arena_free(&lists);
  return *survey;
}

// How many columns to each side, in a row so far from its middle one, lie within a circle.
static int reach_in_row(const Survey *survey, int row, int rows_away, int radius) {
  return (int)lesser(sqrt(radius * radius - rows_away * rows_away) / maths_sin_cos(pitch_of(survey, row)).cos,
                     survey->columns / 2.0);
}

static bool is_alike_within(const Survey *survey, int column, int row, int radius) {
  const uint32_t changes = yield_at(survey, column, row)->changes;
  for (int y = int_max(row - radius, 0); y <= int_min(row + radius, survey->rows - 1); y++)
    for (int away = reach_in_row(survey, y, y - row, radius); away >= 0; away--)
      if (yield_at(survey, column - away, y)->changes != changes ||
          yield_at(survey, column + away, y)->changes != changes)
        return false;
  return true;
}

// Rows near the poles hold fewer directions.
static double share_of(const Survey *survey, uint32_t changes) {
  double alike = 0, all = 0;
  for (int row = 0; row < survey->rows; row++) {
    const double weight = maths_sin_cos(pitch_of(survey, row)).cos;
    for (int column = 0; column < survey->columns; column++)
      alike += weight * (yield_at(survey, column, row)->changes == changes);
    all += weight * survey->columns;
  }
  return alike / all;
}

AimWindow survey_best_window(const Survey *survey) {
  const double step = 360.0 / survey->columns;
  AimWindow best = {};
  int radius = -1;
  for (int cell = 0; cell < survey->columns * survey->rows; cell++) {
    const AimWindow here = {cell % survey->columns, cell / survey->columns, .yield = survey->yields[cell]};
    if (!here.yield.changes || here.yield.lights_target < best.yield.lights_target) continue;
    if (here.yield.lights_target > best.yield.lights_target) radius = -1;
    for (; 2 * radius * step < WIDEST_WINDOW && is_alike_within(survey, here.column, here.row, radius + 1);
         radius++)
      best = here;
  }
  best.width = (2 * radius + 1) * step;
  best.share = share_of(survey, best.yield.changes);
  return best;
}

void survey_rule_out(Survey *survey, AimWindow window) {
  const int radius = (int)(window.width / 4 * survey->columns / 360) + 1;
  for (int row = int_max(window.row - radius, 0); row <= int_min(window.row + radius, survey->rows - 1); row++)
    for (int column = window.column - radius; column <= window.column + radius; column++)
      *yield_at(survey, column, row) = (Yield){};
}
