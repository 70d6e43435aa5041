#include "editor/scope.h"

#include "game/palette.h"

constexpr double PLOT_HEIGHT = 62;

// Of its equivalents, the one nearest to the last, so that a turn past the back makes no jump.
static double yaw_near(Vec3 direction, double last) {
  return last + remainder(degrees_of(atan2(direction.x, -direction.z)) - last, 360);
}

static double pitch_of(Vec3 direction) { return degrees_of(asin(clamp(direction.y, -1, 1))); }

static double energy_of(const Sim *sim) {
  const Balls *balls = &sim->balls;
  if (!balls->shots && !balls->own) return NAN;
  const Ball *ball = &balls->items[balls->shots ? balls->own + (balls->shots - 1) % MOST_SHOTS : 0];
  return ball->state == BALL_GONE ? NAN : ball_energy(balls, ball, sim_time(sim));
}

void scope_record(Scope *scope, const Play *play, double seconds) {
  if (scope->count == SCOPE_SAMPLES)
    memmove(scope->samples, scope->samples + 1, sizeof scope->samples[0] * (size_t)--scope->count);
  double *sample = scope->samples[scope->count];
  sample[TRACE_RAW_YAW] =
      yaw_near(play->raw_aim, scope->count ? scope->samples[scope->count - 1][TRACE_RAW_YAW] : 0);
  sample[TRACE_YAW] = yaw_near(play->reticle.direction, sample[TRACE_RAW_YAW]);
  sample[TRACE_RAW_PITCH] = pitch_of(play->raw_aim);
  sample[TRACE_PITCH] = pitch_of(play->reticle.direction);
  sample[TRACE_ENERGY] = energy_of(play->sim);
  scope->frame_seconds += (seconds - scope->frame_seconds) * (scope->count ? 0.02 : 1);
  scope->count++;
}

double scope_lag(double tau, double frame_seconds) {
  const double kept = pow(1 - tau, 60 * frame_seconds);
  return kept < 1 ? frame_seconds * kept / (1 - kept) : 0;
}

static double second_difference(const Scope *scope, int sample, Trace trace) {
  return scope->samples[sample][trace] - 2 * scope->samples[sample - 1][trace] +
         scope->samples[sample - 2][trace];
}

// The second difference is blind to a steady turn, and is √6 times as large as white noise.
double scope_jitter(const Scope *scope, bool is_raw) {
  double sum = 0;
  for (int i = 2; i < scope->count; i++) {
    sum += square(second_difference(scope, i, is_raw ? TRACE_RAW_YAW : TRACE_YAW));
    sum += square(second_difference(scope, i, is_raw ? TRACE_RAW_PITCH : TRACE_PITCH));
  }
  return sqrt(sum / 6 / int_max(scope->count - 2, 1));
}

typedef struct {
  double low, high;
} Range;

static Range range_of(const Scope *scope, Trace trace) {
  Range range = {INFINITY, -INFINITY};
  for (int i = 0; i < scope->count; i++)
    range = (Range){fmin(range.low, scope->samples[i][trace]), fmax(range.high, scope->samples[i][trace])};
  return range;
}

static void plot(const Scope *scope, const Ui *ui, Area area, Trace trace, Range range, Color color) {
  Spot last = {NAN, NAN};
  for (int i = 0; area.height > 0 && i < scope->count; i++) {
    const double share = (scope->samples[i][trace] - range.low) / (range.high - range.low);
    const Spot next = {area.x + area.width * (i + SCOPE_SAMPLES - scope->count + 1) / (SCOPE_SAMPLES + 1),
                       isnan(share) ? NAN : area.y + area.height * (0.92 - 0.84 * clamp(share, 0, 1))};
    if (!isnan(last.y + next.y)) canvas_line(ui->canvas, last, next, 1.5 * ui->unit, (Ink){color, 1});
    last = next;
  }
}

// Whichever way the aim has moved more.
static void draw_reticle(const Scope *scope, const Settings *settings, Ui *ui, Column *column) {
  const Range yaw = range_of(scope, TRACE_RAW_YAW), pitch = range_of(scope, TRACE_RAW_PITCH);
  const bool is_yaw = yaw.high - yaw.low >= pitch.high - pitch.low;
  const Range range = is_yaw ? yaw : pitch, shown = {range.low - 0.1, range.high + 0.1};
  Area row = ui_row(ui, column, 17);
  ui_label(ui, ui_cut(ui, &row, 62), "raw aim", PALETTE_BALL);
  ui_label(ui, ui_cut(ui, &row, 52), "reticle", UI_ACCENT);
  ui_label(ui, row,
           arena_format(ui->arena, "%s, over %.0f°", is_yaw ? "across" : "up and down",
                        greater(range.high - range.low, 0)),
           UI_DIM);
  row = ui_row(ui, column, PLOT_HEIGHT);
  ui_well(ui, row);
  plot(scope, ui, row, is_yaw ? TRACE_RAW_YAW : TRACE_RAW_PITCH, shown, PALETTE_BALL);
  plot(scope, ui, row, is_yaw ? TRACE_YAW : TRACE_PITCH, shown, UI_ACCENT);
  const double raw = scope_jitter(scope, true), left = scope_jitter(scope, false);
  ui_label(ui, ui_row(ui, column, 17),
           arena_format(ui->arena, "lag %.0f ms, normal %.0f ms  ·  jitter %s",
                        1000 * scope_lag(settings->reticle.point_tau, scope->frame_seconds),
                        1000 * scope_lag(settings->reticle.normal_tau, scope->frame_seconds),
                        raw > 1e-4 ? arena_format(ui->arena, "%.2f°, %.0f%% of raw", left, 100 * left / raw)
                                   : "none"),
           UI_INK);
}

void scope_draw(const Scope *scope, const Settings *settings, Ui *ui, Column *column) {
  draw_reticle(scope, settings, ui, column);
  const Range range = range_of(scope, TRACE_ENERGY);
  const double now = scope->count ? scope->samples[scope->count - 1][TRACE_ENERGY] : NAN;
  ui_label(ui, ui_row(ui, column, 17),
           isinf(range.high)
               ? "energy: fire a ball to see it"
               : arena_format(ui->arena, "energy %.3g J, at most %.3g J", first_given(now, 0), range.high),
           PALETTE_LIT);
  const Area area = ui_row(ui, column, PLOT_HEIGHT);
  ui_well(ui, area);
  plot(scope, ui, area, TRACE_ENERGY, (Range){lesser(range.low, 0), range.high + 1e-9}, PALETTE_LIT);
}
