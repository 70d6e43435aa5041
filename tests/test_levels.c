// The shipped levels, and a deep pile: each can be won, and none breaks under extreme settings.
#include <glob.h>
#include <stdlib.h>

#include "game/camera.h"
#include "support/trial.h"

static glob_t shipped_levels() {
  glob_t levels;
  assert_int_equal(glob("levels/*.yaml", 0, nullptr, &levels), 0);
  return levels;
}

typedef struct {
  double right, down; // degrees by which every shot is off
  double late;        // seconds by which the whole solution is
  bool is_straight;   // each shot goes straight at a target that wants a bounce
  bool is_idle;
} Hand;

static const Part *unlit_bank_target(const Sim *sim, int nth) {
  for (int turn = 0; turn < 2; turn++, nth = 0)
    for (int i = 0; i < sim->triggers.count; i++) {
      const Part *part = &sim->course.parts.items[sim->triggers.items[i]];
      if (part->object->bounces && !part->on && nth-- == 0) return part;
    }
  return nullptr;
}

static bool wins(Trial *t, Hand hand) {
  Script script = {};
  for (int i = 0; i < t->level->solution.count; i++)
    t->level->solution.items[i].time += t->level->solution.items[i].fire ? hand.late : 0;
  while (!trial_is_won(t) && sim_time(t->sim) < script_duration(t->level, &t->sim->settings)) {
    Input input = hand.is_idle ? (Input){.look = t->sim->player.look} : script_input(&script, t->sim);
    const Part *target = hand.is_straight ? unlit_bank_target(t->sim, t->play->shots) : nullptr;
    const Vec3 meant = input.look;
    if (input.fire) input.look = camera_turned(input.look, hand.right, hand.down);
    if (input.fire && target)
      input.look =
          vec3_unit_or(vec3_sub(pose_apply(&target->end, target->object->at), t->sim->player.head), meant);
    play_step(t->play, &input);
    t->sim->player.look = meant;
  }
  return trial_is_won(t);
}

TRIAL_TEST(each_level_is_won_within_par_by_a_hand_that_is_a_little_off) {
  const Hand hands[] = {{}, {.right = 0.5}, {.right = -0.5}, {.down = 0.5}, {.down = -0.5}, {.late = 0.05}};
  glob_t levels = shipped_levels();
  int failures = 0;
  for (size_t i = 0; i < levels.gl_pathc; i++)
    for (int j = 0; j < COUNT_OF(hands); j++) {
      Trial *t = trial_load(state, levels.gl_pathv[i]);
      if ((t->sim->course.flat && hands[j].down != 0) ||
          (wins(t, hands[j]) && t->play->shots <= level_par(t->level)))
        continue;
      print_error("%s is not won with the aim %g° right, %g° down and %g s late\n", t->level->path,
                  hands[j].right, hands[j].down, hands[j].late);
      failures++;
    }
  globfree(&levels);
  assert_int_equal(failures, 0);
}

TRIAL_TEST(no_level_is_won_by_waiting_or_by_shooting_straight_at_a_bank_target) {
  glob_t levels = shipped_levels();
  int failures = 0;
  for (size_t i = 0; i < 2 * levels.gl_pathc; i++) {
    Trial *t = trial_load(state, levels.gl_pathv[i / 2]);
    if ((i % 2 && (!unlit_bank_target(t->sim, 0) || !level_par(t->level))) ||
        !wins(t, (Hand){.is_straight = i % 2, .is_idle = !(i % 2)}))
      continue;
    print_error("%s is won by %s\n", t->level->path, i % 2 ? "shooting straight" : "waiting");
    failures++;
  }
  globfree(&levels);
  assert_int_equal(failures, 0);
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
      trial_test(each_level_is_won_within_par_by_a_hand_that_is_a_little_off),
      trial_test(no_level_is_won_by_waiting_or_by_shooting_straight_at_a_bank_target),
      trial_test(each_level_endures_any_restitution),
      trial_test(a_pile_of_two_thousand_endures_any_restitution),
      trial_test(a_lossy_pile_comes_to_rest),
  };
  return cmocka_run_group_tests_name("levels", tests, nullptr, nullptr);
}
