// The shipped levels, and a deep pile: each can be won, and none breaks under extreme settings.
#include <glob.h>
#include <stdlib.h>

#include "support/trial.h"

static glob_t shipped_levels() {
  glob_t levels;
  assert_int_equal(glob("levels/*.yaml", 0, nullptr, &levels), 0);
  return levels;
}

TRIAL_TEST(each_level_is_won_by_its_solution_and_not_by_waiting) {
  glob_t levels = shipped_levels();
  for (size_t i = 0; i < 2 * levels.gl_pathc; i++) {
    Trial *t = trial_load(state, levels.gl_pathv[i / 2]);
    t->playback.scripted = i % 2;
    for (int second = 0; second < script_duration(t->level, &t->sim->settings) && !trial_is_won(t); second++)
      trial_run(t, 1);
    assert_that(trial_is_won(t) == t->playback.scripted, "%s is %s", t->level->path,
                i % 2 ? "not won" : "won by waiting");
  }
  globfree(&levels);
}

// Over the top of the wall around is no escape, so a ball is out only if it is beside or below the level's
// bounds.
static void assert_all_within(const Trial *t, bool *flown_over) {
  const Bounds bounds = t->level->bounds;
  const Object *wall = t->level->objects.items;
  while (t->sim->balls.own && !wall->closed) wall++;
  for (int i = 0; i < t->sim->balls.own; i++) {
    Vec3 at = trial_position(t, i);
    assert_that(isfinite(vec3_length(at) + vec3_length(trial_velocity(t, i))), "%s: ball %d is NaN",
                t->level->path, i);
    flown_over[i] |= at.y > object_bounds(wall).high.y;
    assert_that(flown_over[i] || bounds_distance_squared(&bounds, at) == 0, "%s: ball %d escaped at %g s",
                t->level->path, i, sim_time(t->sim));
  }
}

// Thousands of balls in a jam take minutes of work, so only `make soak` lets those runs last the whole minute.
static void endure_a_minute(Trial *t, const char *setting) {
  const int64_t most_events = getenv("CAROM_SOAK") ? INT64_MAX : 300000;
  const Balls *balls = &t->sim->balls;
  bool *flown_over = ARENA_NEW(&t->arena, bool, balls->own);
  trial_set(t, setting);
  for (int step = 0; step < 60 * STEPS_PER_SECOND && balls->events < most_events; step++) {
    int64_t events = balls->events;
    trial_run(t, STEP_SECONDS);
    assert_in_range(balls->events - events, 0, 10000 + 40 * balls->own);
    if (balls->own < 100 || step % 8 == 0) assert_all_within(t, flown_over);
  }
  assert_all_within(t, flown_over);
}

static const char *const EXTREMES[] = {"bounce.restitution=0", "bounce.restitution=0.5",
                                       "bounce.restitution=2"};

TRIAL_TEST(each_level_endures_any_restitution) {
  glob_t levels = shipped_levels();
  for (size_t i = 0; i < levels.gl_pathc; i++)
    for (int j = 0; j < COUNT_OF(EXTREMES); j++)
      endure_a_minute(trial_load(state, levels.gl_pathv[i]), EXTREMES[j]);
  globfree(&levels);
}

#define PILE(copies)                                                                                           \
  "gravity: [0, -10, 0]\nobjects:\n- box: {size: [3.2, 0, 3.2]}\n- box: {at: [0, 8, 0], size: [3.2, 0, "       \
  "3.2]}\n"                                                                                                    \
  "- wall: {points: [[-1.6, -1.6], [1.6, -1.6], [1.6, 1.6], [-1.6, 1.6]], closed: true, height: 8, "           \
  "thickness: 0}\n"                                                                                            \
  "- ball: {at: [0, 0.3, 0], copies: " copies ", scatter: 1}\n"

TRIAL_TEST(a_pile_of_two_thousand_endures_any_restitution) {
  for (int j = 0; j < COUNT_OF(EXTREMES); j++)
    endure_a_minute(trial_begin(state, PILE("[10, 20, 10]")), EXTREMES[j]);
}

TRIAL_TEST(a_lossy_pile_comes_to_rest) {
  Trial *t = trial_begin(state, "settings: {bounce: {restitution: 0.5, friction: 0.1}}\n" PILE("[10, 7, 10]"));
  trial_run(t, 8);
  for (int i = 0; i < t->sim->balls.own; i++) {
    assert_vec3(trial_velocity(t, i), VEC3_ZERO, 0);
    assert_true(trial_position(t, i).y < 1);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(each_level_is_won_by_its_solution_and_not_by_waiting),
      trial_test(each_level_endures_any_restitution),
      trial_test(a_pile_of_two_thousand_endures_any_restitution),
      trial_test(a_lossy_pile_comes_to_rest),
  };
  return cmocka_run_group_tests_name("levels", tests, nullptr, nullptr);
}
