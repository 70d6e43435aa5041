// A level written in the test itself, and an attempt at it. There is one at a time: each ends the one before,
// and `trial_end` is every test's teardown.
#pragma once

#include "checks.h"
#include "game/playback.h"

typedef struct {
  Arena arena;      // for the test's own use too
  const char *text; // null for a file
  Level *level;
  Play *play;
  Sim *sim;
  Playback playback;
  int events[EVENT_KINDS]; // how many of each kind so far
} Trial;

#define TRIAL_TEST(name) static void name(void **state)
#define trial_test(name) cmocka_unit_test_teardown(name, trial_end)

#define TABLE "view: top\nobjects:\n"
#define FLOOR "- box: {at: [0, -0.5, 0], size: [40, 1, 40]}\n"

// The text is all that follows `carom: 1`.
[[gnu::format(printf, 2, 3)]] Trial *trial_begin(void **state, const char *format, ...);
Trial *trial_load(void **state, const char *path);
int trial_end(void **state);

// From `key=value`.
void trial_set(Trial *trial, const char *assignment);

// Plays the level's solution, if it has one, for this much longer.
void trial_run(Trial *trial, double seconds);

static inline const Ball *trial_ball(const Trial *trial, int ball) { return &trial->sim->balls.items[ball]; }
static inline Vec3 trial_position(const Trial *trial, int ball) {
  return ball_position(trial_ball(trial, ball), sim_time(trial->sim));
}
static inline Vec3 trial_velocity(const Trial *trial, int ball) {
  return ball_velocity(trial_ball(trial, ball), sim_time(trial->sim));
}
static inline const Part *trial_part(const Trial *trial, int part) {
  return &trial->sim->course.parts.items[part];
}
static inline bool trial_is_won(const Trial *trial) { return score_wins(sim_score(trial->sim)); }

// Kinetic and potential, of all the balls.
double trial_energy(const Trial *trial);
