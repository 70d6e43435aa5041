#include "game/governor.h"

#include "base/statistics.h"

// Shares of the budget: frames are too slow above the first, and a step is chosen to come in under the second.
constexpr double TOO_SLOW = 0.95;
constexpr double COMFORTABLE = 0.78;

constexpr double LEAST_PATIENCE = 2.0;
constexpr double TRIAL_SECONDS = 8.0;
constexpr int MOST_SETBACKS = 5;

// Stretching the picture has its own cost, so the step down from 1 is a long one.
static const double SCALES[] = {2, 1.5, 1, 0.82, 0.72, 0.63, 0.55, 0.48, 0.42, 0.36, 0.3, 0.25};

static const struct {
  int top, bottom; // of the scales
  Thrift thrift;
} PRESETS[] = {[QUALITY_LOW] = {6, 11, {.no_occlusion = true, .no_mirrors = true, .coarse_shadows = true}},
               [QUALITY_MEDIUM] = {3, 10, {.no_mirrors = true, .coarse_shadows = true}},
               [QUALITY_HIGH] = {2, 9, {0}},
               [QUALITY_ULTRA] = {0, 2, {0}}};

Thrift quality_thrift(Quality quality) { return PRESETS[quality].thrift; }

double quality_top_scale(Quality quality) { return SCALES[PRESETS[quality].top]; }

static double scale_at(Quality quality, int drop) {
  return SCALES[int_min(PRESETS[quality].top + drop, PRESETS[quality].bottom)];
}

double governor_scale(const Governor *governor, Quality quality) { return scale_at(quality, governor->drop); }

// In shares of the budget, with the second at a scale of 1.
typedef struct {
  double fixed, per_pixel;
} Load;

static double load_at(Load load, Quality quality, int drop) {
  return load.fixed + load.per_pixel * square(scale_at(quality, drop));
}

// Where something else takes the time, a blurred picture would not bring it back.
static bool is_worth_lowering(Load load, Quality quality, int drop) {
  double now = load_at(load, quality, drop);
  return now > COMFORTABLE && load_at(load, quality, drop + 1) < 0.92 * now;
}

static void judge(Governor *governor, Quality quality, Load load, double seconds) {
  governor->trial -= seconds;
  governor->ease =
      governor->drop && load_at(load, quality, governor->drop - 1) < COMFORTABLE ? governor->ease + seconds : 0;
  if (load_at(load, quality, governor->drop) > TOO_SLOW) {
    while (is_worth_lowering(load, quality, governor->drop)) governor->drop++;
    if (governor->trial > 0) governor->setbacks = int_min(governor->setbacks + 1, MOST_SETBACKS);
    governor->trial = 0;
  } else if (governor->ease >= LEAST_PATIENCE * (1 << governor->setbacks)) {
    while (governor->drop && load_at(load, quality, governor->drop - 1) < COMFORTABLE) governor->drop--;
    governor->ease = 0;
    governor->trial = TRIAL_SECONDS;
  }
}

void governor_follow(Governor *governor, Quality quality, const Timings *timings, double budget) {
  double pixels = 0;
  for (int i = TIMED_RASTER; i <= TIMED_EDGES; i++) pixels += timings->seconds[i];
  governor->fixed[governor->frames] = timings_total(timings) - pixels;
  governor->per_pixel[governor->frames] = pixels / square(governor_scale(governor, quality));
  if (++governor->frames < GOVERNOR_FRAMES) return;
  governor->frames = 0;
  Load load = {sort_for_quantile(governor->fixed, GOVERNOR_FRAMES, 0.5) / budget,
               sort_for_quantile(governor->per_pixel, GOVERNOR_FRAMES, 0.5) / budget};
  judge(governor, quality, load, GOVERNOR_FRAMES * budget);
}
