// Touching worlds that are warped, that change, or whose shells move.
#include "support/trial.h"

#define WITHIN "objects:\n- box: {size: [40, 40, 40], inside: w}\n"

// Each of these fields understates the distance to a face at x = 0, or to an edge there.
TRIAL_TEST(a_ball_touches_the_true_surface_of_a_field_that_understates) {
  const char *const shapes[] = {
      "scale: {by: [4, 0.5, 1], of: {box: {at: [0.5, 0, 0], size: [1, 9, 9]}}}",
      "ellipsoid: {at: [5, 0, 0], size: [10, 2, 2]}",
      "twist: {at: [1, 0, 0], rate: 90, of: {cylinder: {height: 4}}}",
      "intersect: {of: [{plane: {normal: [-1, 1, 0]}}, {plane: {normal: [-1, -1, 0]}}]}"};
  for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
    int speed = i % 2 ? 4 : 480;
    Trial *t = trial_begin(
        state,
        WITHIN "- ball: {at: [-2.3, 0, 0], velocity: [%d, 0, 0], radius: 0.3}\nworlds: {w: {shape: {%s}}}\n",
        speed, shapes[i / 2]);
    trial_run(t, 4.0 / speed);
    assert_vec3(trial_position(t, 0), vec3(-2.3, 0, 0), 2e-3);
    assert_int_equal(trial_ball(t, 0)->bounces, 1);
  }
}

TRIAL_TEST(no_ball_tunnels_into_a_field_or_gains_energy) {
  const char *const shapes[] = {"terrain: {}", "gyroid: {thickness: 0.01}",
                                "onion: {thickness: 0.002, of: {sphere: {radius: 6}}}",
                                "mandelbulb: {radius: 3}", "twist: {rate: 60, of: {box: {size: [4, 6, 1]}}}"};
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    Trial *t = trial_begin(state,
                           "settings: {bounce.between_balls: false}\n" WITHIN
                           "- ball: {at: [0.3, 4.6, 0.2], copies: [3, 1, 3], spacing: 0.2, velocity: [0, -150, "
                           "0], scatter: 40}\nworlds: {w: {shape: {%s}}}\n",
                           shapes[i]);
    double energy = trial_energy(t);
    for (int step = 0; step < 10; step++) {
      trial_run(t, STEP_SECONDS);
      for (int ball = 0; step > 0 && ball < 9; ball++)
        assert_true(!trial_ball(t, ball)->space ||
                    field_distance(&t->level->worlds.items[0].field, trial_position(t, ball)) > 0);
    }
    assert_that(t->events[EVENT_BOUNCE] > 3, "only %d bounces off %s", t->events[EVENT_BOUNCE], shapes[i]);
    assert_true(trial_energy(t) <= energy * (1 + 1e-9));
  }
}

TRIAL_TEST(numbers_swing_and_spin) {
  Trial *t = trial_begin(state, "player: {at: [0, 0, 9], fly: true}\nsettings: {aim.muzzle: [0, 0, 0]}\n" WITHIN
                                "worlds: {w: {shape: {sphere: {at: [0, 0, {spin: -1, from: 2}], radius: "
                                "{swing: [1, 3], seconds: 4}}}}}\n");
  const double fronts[] = {3, 3, 3, 1, -1};
  for (int second = 0; second < COUNT_OF(fronts); second++) {
    assert_near(t->play->aim_point.z, fronts[second], 1e-3);
    trial_run(t, 1);
  }
}

TRIAL_TEST(a_moving_field_hands_on_its_speed) {
  const char *const levels[] = {
      WITHIN "- ball: {at: [2, 0, 0]}\nworlds: {w: {shape: {sphere: {at: [{spin: 3}, 0, 0]}}}}\n",
      "objects:\n- sphere: {radius: 20, inside: w, motion: {slide: [30, 0], seconds: 10}}\n- ball: {at: [2, 0, "
      "0]}\nworlds: {w: {shape: {sphere: {}}}}\n"};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    Trial *t = trial_begin(state, "%s", levels[i]);
    trial_run(t, 1);
    assert_vec3(trial_velocity(t, 0), vec3(6, 0, 0), 1e-3);
    assert_near(trial_position(t, 0).x, 2 + 6 * 0.7, 1e-3);
  }
}

TRIAL_TEST(a_resting_ball_rides_a_floor_that_swings) {
  Trial *t = trial_begin(
      state,
      "gravity: [0, -10, 0]\nsettings: {bounce.restitution: 0.2}\n" WITHIN
      "- ball: {at: [0, 0]}\nworlds: {w: {shape: {plane: {at: [0, {swing: [0, 2], seconds: 4}, 0]}}}}\n");
  for (int i = 1; i <= 6; i++) {
    trial_run(t, 2);
    assert_near(trial_position(t, 0).y, i % 2 ? 2.1 : 0.1, 5e-3);
  }
}

#define FERRY                                                                                                  \
  "objects:\n- sphere: {radius: 5, inside: w, motion: {slide: [20, 0], seconds: 4, repeat: false}}\n"

TRIAL_TEST(a_moving_shell_carries_the_player_and_its_things) {
  Trial *t = trial_begin(state, "player: {at: [0, 2]}\nsolution: [{time: 5, fire: true}]\n" FERRY
                                "- target: {at: [0, 1.6, -2]}\nworlds: {w: {shape: {plane: {}}}}\n");
  trial_run(t, 6);
  assert_vec3(t->sim->player.head, vec3(20, EYE_HEIGHT, 2), 0.05);
  assert_true(trial_is_won(t));
}

TRIAL_TEST(a_shell_that_passes_over_a_ball_takes_it_in_at_that_instant) {
  Trial *t = trial_begin(state, FERRY "- ball: {at: [10, 3, 0]}\nworlds: {w: {shape: {plane: {}}}}\n");
  const double times[] = {1.19, 0.02, 1.58, 0.02};
  for (int i = 0; i < COUNT_OF(times); i++) {
    trial_run(t, times[i]);
    assert_int_equal(trial_ball(t, 0)->space, i == 1 || i == 2);
  }
}

TRIAL_TEST(the_smallest_shell_wins_and_a_skin_is_solid_where_its_far_side_is) {
  Trial *t = trial_begin(
      state,
      "player: {at: [0, 9]}\nsolution: [{time: 0, move: [0, -1]}]\nobjects:\n- sphere: {radius: 3, inside: "
      "rock}\n- box: {size: [40, 40, 40], inside: w}\n- ball: {at: [0, 1, -9], velocity: [0, 0, 5]}\n"
      "worlds: {w: {shape: {plane: {}}}, rock: {shape: {box: {size: [9, 9, 9]}}}}\n");
  trial_run(t, 3);
  assert_near(vec3_length(t->sim->player.head), 3, 0.1);
  assert_true(t->sim->player.space == 1 && trial_ball(t, 0)->space == 1 && trial_ball(t, 0)->bounces == 1);
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(a_ball_touches_the_true_surface_of_a_field_that_understates),
      trial_test(no_ball_tunnels_into_a_field_or_gains_energy),
      trial_test(numbers_swing_and_spin),
      trial_test(a_moving_field_hands_on_its_speed),
      trial_test(a_resting_ball_rides_a_floor_that_swings),
      trial_test(a_moving_shell_carries_the_player_and_its_things),
      trial_test(a_shell_that_passes_over_a_ball_takes_it_in_at_that_instant),
      trial_test(the_smallest_shell_wins_and_a_skin_is_solid_where_its_far_side_is),
  };
  return cmocka_run_group_tests_name("shells", tests, nullptr, nullptr);
}
