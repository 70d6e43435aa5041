// The props that Chipmunk runs, and how balls, the player and the aim meet them.
#include "support/trial.h"

static Vec3 momentum(const Trial *t) {
  return vec3_along(vec3_scale(trial_velocity(t, 0), trial_ball(t, 0)->mass), trial_part(t, 0)->velocity,
                    trial_part(t, 0)->object->mass);
}

// About the origin.
static double angular_momentum(const Trial *t) {
  const Part *prop = trial_part(t, 0);
  return trial_ball(t, 0)->mass * vec3_cross(trial_position(t, 0), trial_velocity(t, 0)).y +
         prop->object->mass * vec3_cross(prop->centre, prop->velocity).y + prop->turning / prop->inverse_moment;
}

static double energy(const Trial *t) {
  const Part *prop = trial_part(t, 0);
  return trial_energy(t) + (prop->object->mass * vec3_length_squared(prop->velocity) +
                            square(prop->turning) / prop->inverse_moment) /
                               2;
}

TRIAL_TEST(a_head_on_hit_is_shared_by_mass) {
  Trial *t = trial_begin(state, TABLE "- crate: {mass: 3, drag: 0}\n- ball: {at: [-2, 0], velocity: [8, 0]}\n");
  trial_run(t, 1);
  assert_vec3(trial_velocity(t, 0), vec3(-4, 0, 0), 1e-9);
  assert_vec3(trial_part(t, 0)->velocity, vec3(4, 0, 0), 1e-9);
}

TRIAL_TEST(any_hit_conserves_momentum_and_energy) {
  const char *const props[] = {"crate: {",
                               "polygon: {points: [[0, -0.7], [0.7, 0.5], [0, 0.15], [-0.7, 0.5]], "};
  Random random = {1, 0};
  for (int i = 0; i < 60; i++) {
    double mass = random_between(&random, 0.3, 9), angle = random_between(&random, 0, 360),
           offset = random_between(&random, -0.3, 0.3), speed = random_between(&random, 4, 14);
    Trial *t = trial_begin(
        state, TABLE "- %smass: %g, drag: 0, angle: %g}\n- ball: {at: [-2, %g], velocity: [%g, 0]}\n",
        props[i % 2], mass, angle, offset, speed);
    Vec3 before = momentum(t);
    double turning = angular_momentum(t), joules = energy(t);
    trial_run(t, 1);
    assert_true(trial_ball(t, 0)->bounces > 0);
    assert_vec3(momentum(t), before, 1e-9);
    assert_near(energy(t) / joules, 1, 1e-9);
    // The prop answers from the next step, which moves the lever arm by up to one step's travel.
    assert_near(angular_momentum(t), turning, square(speed) * STEP_SECONDS);
  }
}

TRIAL_TEST(props_do_not_stay_sunk_in_each_other) {
  Trial *t =
      trial_begin(state, TABLE "- crate: {size: [1, 1, 1]}\n- crate: {size: [1, 1, 1], at: [0.92, 0]}\n");
  trial_run(t, 2);
  assert_near(trial_part(t, 1)->centre.x - trial_part(t, 0)->centre.x, 1, 0.003);
}

TRIAL_TEST(a_spinner_takes_the_angular_impulse) {
  Trial *t = trial_begin(
      state, TABLE
      "- spinner: {length: 2, mass: 3, drag: 0, thickness: 0.01}\n- ball: {at: [0.8, 2], velocity: [0, -5]}\n");
  trial_run(t, 0.45);
  assert_near(trial_part(t, 0)->turning, 2 * 5 * 0.8 / (1 + 0.64), 1e-3); // I = 1
  assert_near(angular_momentum(t), 4, 1e-6);
}

TRIAL_TEST(a_door_stops_at_its_limit_and_a_gate_swings_shut) {
  Trial *t = trial_begin(state, TABLE "- door: {swing: 70}\n- gate: {at: [5, 0]}\n- ball: {at: [1.2, 1], "
                                      "velocity: [0, -6]}\n- ball: {at: [6.2, 1], velocity: [0, -6]}\n");
  double widest[2] = {};
  for (int step = 0; step < 10 * STEPS_PER_SECOND; step++) {
    trial_run(t, STEP_SECONDS);
    for (int i = 0; i < 2; i++) widest[i] = greater(widest[i], trial_part(t, i)->spun);
  }
  assert_near(widest[0], 70, 2);
  assert_true(widest[1] > 20);
  assert_near(trial_part(t, 1)->spun, 0, 0.1);
}

TRIAL_TEST(a_flipper_strikes_while_the_key_is_held) {
  Trial *t = trial_begin(state, "solution: [{time: 0.1, use: true}, {time: 1, use: false}]\n" TABLE
                                "- flipper: {swing: 50}\n- ball: {at: [1, -0.4]}\n");
  trial_run(t, 0.9);
  assert_near(trial_part(t, 0)->spun, 50, 1e-9);
  assert_near(vec3_length(trial_velocity(t, 0)), 2 * radians_of(900) * sqrt(1.16 - square(0.17)), 1e-3);
  trial_run(t, 0.3);
  assert_near(trial_part(t, 0)->spun, 0, 1e-9);
}

#define PEN "- wall: {points: [[-3, -3], [3, -3], [3, 3], [-3, 3]], closed: true, thickness: 0}\n"

TRIAL_TEST(thin_walls_hold_props_however_hard_they_are_hit) {
  for (int speed = 10; speed <= 10000; speed *= 10) {
    Trial *t = trial_begin(state,
                           TABLE PEN "- crate: {size: [0.3, 0.5, 0.3], mass: 0.2}\n- crate: {at: [1, 0.2], "
                                     "angle: 30}\n- ball: {at: [-2, 0.05], velocity: [%d, 0]}\n",
                           speed);
    trial_run(t, 5);
    assert_vec3(trial_position(t, 0), VEC3_ZERO, 2.9 + 1e-6);
    for (int i = 0; i < 2; i++) assert_vec3(trial_part(t, i)->centre, VEC3_ZERO, 3);
  }
}

TRIAL_TEST(props_block_the_player_and_the_aim) {
  Trial *t = trial_begin(state, "player: {at: [0, 3]}\nsolution: [{time: 0.5, move: [0, -1]}]\nobjects:\n" FLOOR
                                "- crate: {size: [2, 2, 2], mass: 1000000}\n");
  trial_run(t, 0.25);
  assert_near(t->play->aim_point.z, 1, 1e-6);
  trial_run(t, 2);
  assert_near(t->sim->player.head.z, 1 + PLAYER_RADIUS, 0.01);
}

TRIAL_TEST(the_player_and_movers_push_light_props) {
  Trial *t = trial_begin(
      state,
      "player: {at: [0, 2]}\nsolution: [{time: 0, move: [0, -1]}]\n" TABLE
      "- crate: {}\n- crate: {at: [9, 0]}\n- box: {at: [9, 2], motion: {slide: [0, -6], repeat: false}}\n");
  trial_run(t, 2);
  assert_true(trial_part(t, 0)->centre.z < -2 && trial_part(t, 1)->centre.z < -4.8);
}

// Every key at each end of its range, in a heap where everything overlaps.
TRIAL_TEST(no_value_makes_chipmunk_abort) {
  const char *const masses[] = {"0.001", "1000000"}, *const sizes[] = {"0.01", "100"},
                    *const drags[] = {"0", "100"};
  for (int i = 0; i < 16; i++) {
    const char *mass = masses[i & 1], *size = sizes[i >> 1 & 1], *other = sizes[i >> 2 & 1],
               *drag = drags[i >> 3];
    Trial *t = trial_begin(
        state,
        "settings: {bounce.restitution: 2}\nsolution: [{time: 0.1, use: true, move: [1, 0]}]\n" TABLE PEN
        "- crate: {<<: &any {mass: %s, drag: %s}, size: [%s, %s, %s], velocity: [50, -50]}\n"
        "- polygon: {<<: *any, points: [[0, 0], [100, 0], [100, 0], [50, 0.001], [0, 0.01]], angle: 100000}\n"
        "- spinner: &hinged {<<: *any, length: %s, thickness: %s}\n- door: {<<: *hinged, swing: 0}\n- flipper: "
        "{<<: *hinged, swing: -180}\n"
        "- gate: {<<: *hinged, spring: 10}\n- gate: {<<: *hinged, spring: 0.01, material: glass}\n"
        "- box: {size: [0, 0, 0], motion: {spin: 3600, slide: [1000, 0], seconds: 0.1}}\n- wall: {points: [[1, "
        "1], [1, 1]], thickness: 0, material: glass}\n"
        "- panel: {corners: [[0, 0, 0], [0, 1, 0], [1, 0, 0]]}\n- ball: {at: [2, 2], velocity: [-10000, "
        "-9000], mass: %s}\n",
        mass, drag, size, size, other, size, other, masses[!(i & 1)]);
    trial_run(t, 0.5);
    for (int j = 0; j < t->sim->course.parts.count; j++)
      assert_true(isfinite(vec3_length(trial_part(t, j)->end.at) + trial_part(t, j)->turning));
    assert_vec3(trial_position(t, 0), VEC3_ZERO, 2.9 + 1e-5);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(a_head_on_hit_is_shared_by_mass),
      trial_test(any_hit_conserves_momentum_and_energy),
      trial_test(props_do_not_stay_sunk_in_each_other),
      trial_test(a_spinner_takes_the_angular_impulse),
      trial_test(a_door_stops_at_its_limit_and_a_gate_swings_shut),
      trial_test(a_flipper_strikes_while_the_key_is_held),
      trial_test(thin_walls_hold_props_however_hard_they_are_hit),
      trial_test(props_block_the_player_and_the_aim),
      trial_test(the_player_and_movers_push_light_props),
      trial_test(no_value_makes_chipmunk_abort),
  };
  return cmocka_run_group_tests_name("props", tests, nullptr, nullptr);
}
