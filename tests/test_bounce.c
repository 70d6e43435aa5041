// One or two balls, in cases whose outcome can be worked out by hand.
#include "geom/reflect.h"
#include "support/trial.h"

static Vec3 heading(double degrees) { return vec3(cos(radians_of(degrees)), 0, sin(radians_of(degrees))); }

TRIAL_TEST(velocity_is_in_world_space) {
  Trial *t = trial_begin(state, "objects:\n- ball: {at: [0, 5, 0], velocity: [3, 0, 0]}\n- ball: {at: [0, 9, "
                                "0], velocity: [-2, 2, 0]}\n");
  trial_run(t, 1);
  assert_vec3(trial_position(t, 0), vec3(3, 5, 0), 1e-12);
  assert_vec3(trial_position(t, 1), vec3(-2, 11, 0), 1e-12);
}

TRIAL_TEST(angle_out_equals_angle_in_at_every_wall_angle) {
  for (int degrees = 5; degrees < 180; degrees += 5) {
    Vec3 end = vec3_scale(heading(degrees), 9), out = heading(2 * degrees);
    Trial *t = trial_begin(state,
                           TABLE "- wall: {points: [[%.17g, %.17g], [%.17g, %.17g]], thickness: 0}\n- ball: "
                                 "{at: [-3, 0], velocity: [6, 0]}\n",
                           -end.x, -end.z, end.x, end.z);
    trial_run(t, 1);
    double touch = -0.1 / heading(degrees).z;
    assert_vec3(trial_velocity(t, 0), vec3_scale(out, 6), 1e-9);
    assert_vec3(trial_position(t, 0), vec3_along(vec3(touch, 0.1, 0), out, 3 - touch), 1e-6);
  }
}

TRIAL_TEST(every_solid_reflects_about_its_normal) {
  const char *const solids[] = {"sphere: {radius: 0.9}",
                                "capsule: {from: [0, 0, -2], to: [0, 0, 2], radius: 0.9}",
                                "panel: {corners: [[-0.26, 1.32, -1], [-0.26, 1.32, 1], [2.14, -0.48, 0]]}",
                                "box: {size: [3, 1.8, 3], rotate: [0, 0, -36.86989764584402]}",
                                "box: {at: [-0.46, -0.28, 0], size: [2, 2, 2]}", // its edge
                                "wall: {points: [[0.54, -0.28, -1], [0.54, -0.28, 1]], thickness: 0}"};
  for (int i = 0; i < COUNT_OF(solids); i++) {
    Trial *t =
        trial_begin(state, "objects:\n- %s\n- ball: {at: [0.6, 4, 0], velocity: [0, -5, 0]}\n", solids[i]);
    trial_run(t, 1);
    assert_vec3(trial_velocity(t, 0), vec3(4.8, 1.4, 0), 1e-6);
  }
}

TRIAL_TEST(the_end_of_a_wall_is_round) {
  Trial *t = trial_begin(
      state,
      TABLE "- wall: {points: [[0, 0], [0, -5]], thickness: 0}\n- ball: {at: [-2, 0.06], velocity: [5, 0]}\n");
  trial_run(t, 1);
  assert_vec3(trial_velocity(t, 0), vec3(-1.4, 0, 4.8), 1e-6);
}

#define CORRIDOR                                                                                               \
  TABLE "- wall: {points: [[-0.6, -9], [-0.6, 9]], thickness: 0}\n- wall: {points: [[0.6, -9], [0.6, 9]], "    \
        "thickness: 0}\n"

TRIAL_TEST(a_step_holds_any_number_of_bounces) {
  for (int speed = 10; speed < 10000; speed *= 3) {
    Trial *t = trial_begin(state, CORRIDOR "- ball: {at: [0, 0], velocity: [%d.25, 0]}\n", speed);
    trial_run(t, 1);
    assert_near(trial_position(t, 0).x, 0.25, 1e-4);
    assert_int_equal(trial_ball(t, 0)->bounces, speed);
  }
}

TRIAL_TEST(seams_doubled_walls_and_mesh_edges_bounce_once_and_straight) {
  const char *const floors[] = {
      "- wall: {points: [[-5, 0], [0, 0], [5, 0]], thickness: 0}",
      "- wall: &w {points: [[-5, 0], [5, 0]], thickness: 0}\n- wall: *w",
      "- panel: {corners: [[0, -5, 0], [5, 0, 0], [0, 5, 0], [-5, 0, 0]]}",
      "- panel: {corners: [[-5, 0, 0], [0, -5, 0], [5, 0, 0], [0, 5, 0]]}",
      "- box: {at: [-1, 0, -1], size: [2, 2, 2]}\n- box: {at: [1, 0, -1], size: [2, 2, 2]}"};
  for (int i = 0; i < COUNT_OF(floors); i++)
    for (int millimetres = -120; millimetres <= 120; millimetres += 15) {
      Trial *t = trial_begin(state, "objects:\n%s\n- ball: {at: [%g, 0.5, 2.1], velocity: [4, -4]}\n",
                             floors[i], millimetres / 1e3 - 2);
      trial_run(t, 1);
      assert_vec3(trial_velocity(t, 0), vec3(4, 0, 4), 1e-6);
      assert_int_equal(trial_ball(t, 0)->bounces, 1);
    }
}

TRIAL_TEST(square_corners_send_a_ball_straight_back) {
  Trial *t =
      trial_begin(state, "objects:\n" FLOOR "- wall: {points: [[5, 0], [0, 0], [0, 5]], thickness: 0, height: "
                         "5}\n- ball: {at: [2, 2, 2], velocity: [-4, -4, -4]}\n");
  trial_run(t, 1);
  assert_vec3(trial_velocity(t, 0), vec3_all(4), 1e-9);
  assert_int_equal(trial_ball(t, 0)->bounces, 3);
}

TRIAL_TEST(no_wedge_leaks_or_traps) {
  const double wedges[] = {90, 30, 10, 1, 0.3}, speeds[] = {60, 1000};
  for (int i = 0; i < COUNT_OF(wedges) * COUNT_OF(speeds); i++) {
    Vec3 side = vec3_scale(heading(wedges[i / 2] / 2), 5000);
    double speed = speeds[i % 2];
    Trial *t = trial_begin(state,
                           TABLE "- wall: {points: [[%.17g, %.17g], [0, 0], [%.17g, %.17g]], thickness: 0}\n- "
                                 "ball: {at: [60, %g], velocity: [%g, 0]}\n",
                           side.x, side.z, side.x, -side.z, i < 4 ? 0.05 : 0.0, -speed);
    trial_run(t, 3);
    Vec3 at = trial_position(t, 0);
    assert_true(trial_velocity(t, 0).x > 0 && fabs(at.z) < at.x * side.z / side.x);
    assert_near(vec3_length(trial_velocity(t, 0)), speed, 1e-6);
  }
}

TRIAL_TEST(a_slow_ball_does_not_stick) {
  Trial *t = trial_begin(state, CORRIDOR "- ball: {at: [0.498, 0], velocity: [0.001, 0]}\n");
  trial_run(t, 4);
  assert_vec3(trial_velocity(t, 0), vec3(-0.001, 0, 0), 1e-12);
}

TRIAL_TEST(a_pinched_ball_keeps_its_speed_along_the_walls) {
  const double radii[] = {0.6, 0.7};
  for (int i = 0; i < COUNT_OF(radii); i++) {
    Trial *t = trial_begin(state, CORRIDOR "- ball: {at: [0, 0], velocity: [3, 2], radius: %g}\n", radii[i]);
    trial_run(t, 1);
    assert_vec3(vec3_flat(trial_position(t, 0)), vec3(0, 0, 2), 1e-5);
    assert_true(t->sim->balls.events < 100);
  }
}

TRIAL_TEST(a_ball_that_starts_overlapping_leaves_on_its_centres_side) {
  Trial *t = trial_begin(state, CORRIDOR "- ball: {at: [0.59, 0], velocity: [0.5, 0]}\n");
  trial_run(t, 1);
  assert_near(trial_position(t, 0).x, 0.09, 1e-6);
}

TRIAL_TEST(restitution_friction_and_drag_act_as_documented) {
  const struct {
    const char *setting;
    Vec3 out;
  } cases[] = {{"bounce.restitution=0", vec3(4, 0, 0)},
               {"bounce.restitution=0.5", vec3(4, 0, 2)},
               {"bounce.restitution=2", vec3(4, 0, 8)},
               {"bounce.friction=0.25", vec3(3, 0, 4)},
               {"bounce.drag=0.5", vec3_scale(vec3(4, 0, 4), exp(-0.5))}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Trial *t = trial_begin(state, TABLE
                           "- wall: {points: [[-9, 0], [9, 0]]}\n- ball: {at: [-2, 2], velocity: [4, -4]}\n");
    trial_set(t, cases[i].setting);
    trial_run(t, 1);
    assert_vec3(trial_velocity(t, 0), cases[i].out, 1e-4);
  }
}

TRIAL_TEST(speed_is_capped) {
  Trial *t = trial_begin(state, "settings: {bounce.restitution: 2}\n" CORRIDOR
                                "- ball: {at: [0, 0], velocity: [5, 0]}\n");
  trial_run(t, 2);
  assert_near(vec3_length(trial_velocity(t, 0)), FASTEST_BALL, 1e-6);
  assert_near(trial_position(t, 0).x, 0, 0.5 + 1e-6);
}

#define FALLING "gravity: [0, -10, 0]\nobjects:\n"

TRIAL_TEST(flight_is_an_exact_parabola) {
  Trial *t = trial_begin(state, FALLING "- ball: {at: [0, 0, 0], velocity: [3, 20, -1]}\n");
  trial_run(t, 3);
  assert_vec3(trial_position(t, 0), vec3(9, 15, -3), 1e-9);
}

TRIAL_TEST(an_elastic_ball_keeps_its_height) {
  const double heights[] = {2.1, 0.11, 0.1001};
  for (int i = 0; i < COUNT_OF(heights); i++) {
    Trial *t = trial_begin(state, FALLING FLOOR "- ball: {at: [0, %g, 0]}\n", heights[i]);
    trial_run(t, 300);
    assert_near(trial_energy(t) / 10, heights[i], 2e-5);
  }
}

TRIAL_TEST(a_lossy_ball_comes_to_rest_and_then_costs_nothing) {
  for (int tenths = 0; tenths < 10; tenths++) {
    Trial *t = trial_begin(
        state, "settings: {bounce.restitution: 0.%d}\n" FALLING FLOOR "- ball: {at: [0, 2.1, 0]}\n", tenths);
    trial_run(t, 15);
    int64_t events = t->sim->balls.events;
    trial_run(t, 1);
    assert_vec3(trial_position(t, 0), vec3(0, 0.1, 0), 1e-6);
    assert_true(vec3_is_zero(trial_velocity(t, 0)) && t->sim->balls.events == events);
  }
}

TRIAL_TEST(a_ball_rolls_down_a_slope_and_stops_in_a_valley) {
  Trial *t = trial_begin(
      state, "settings: {bounce.restitution: 0.3}\n" FALLING
             "- panel: {corners: [[-8, 6, -5], [-8, 6, 5], [0, 0, 5], [0, 0, -5]]}\n- panel: {corners: [[8, 6, "
             "-5], [8, 6, 5], [0, 0, 5], [0, 0, -5]]}\n- ball: {at: [-3.94, 3.08, 0]}\n");
  trial_run(t, 1);
  assert_vec3(trial_velocity(t, 0), vec3(4.8, -3.6, 0), 1e-3);
  trial_run(t, 20);
  assert_vec3(trial_position(t, 0), vec3(0, 0.125, 0), 1e-4);
  assert_true(vec3_is_zero(trial_velocity(t, 0)));
}

TRIAL_TEST(friction_brakes_a_rolling_ball) {
  Trial *t = trial_begin(state, "settings: {bounce.friction: 0.2}\n" FALLING FLOOR
                                "- ball: {at: [0, 0], velocity: [4, 0]}\n");
  trial_run(t, 3);
  assert_vec3(trial_position(t, 0), vec3(4, 0.1, 0), 0.05); // v² / 2μg
  assert_true(vec3_is_zero(trial_velocity(t, 0)));
}

TRIAL_TEST(a_ball_rolls_over_a_seam_and_off_the_edge) {
  Trial *t = trial_begin(state, "settings: {bounce.restitution: 0.5}\n" FALLING
                                "- box: {at: [0, -1, 0], size: [2, 2, 2]}\n- box: {at: [2, -1, 0], size: [2, "
                                "2, 2]}\n- ball: {at: [0, 0], velocity: [3, 0]}\n");
  trial_run(t, 1.5);
  assert_vec3(trial_position(t, 0), vec3(4.5, 0.1 - 1.25, 0), 0.05);
}

TRIAL_TEST(balls_hit_each_other_in_order_at_any_speed) {
  Trial *t = trial_begin(state, TABLE "- ball: {at: [-7, 0], velocity: [5000, 0]}\n- ball: {at: [0, 0]}\n- "
                                      "ball: {at: [0.25, 0]}\n- ball: {at: [0.45, 0]}\n");
  trial_run(t, 0.1);
  for (int i = 0; i < 4; i++) assert_vec3(trial_velocity(t, i), vec3(i == 3 ? 5000 : 0, 0, 0), 1e-6);
}

TRIAL_TEST(a_collision_is_shared_by_mass) {
  const char *text = TABLE "- ball: {at: [-1, 0], velocity: [4, 0], mass: 3}\n- ball: {at: [0, 0], mass: 1}\n";
  Trial *t = trial_begin(state, "%s", text);
  trial_run(t, 1);
  assert_near(trial_velocity(t, 0).x, 2, 1e-9);
  assert_near(trial_velocity(t, 1).x, 6, 1e-9);
  t = trial_begin(state, "settings: {bounce.between_balls: false}\n%s", text);
  trial_run(t, 1);
  assert_near(trial_position(t, 0).x, 3, 1e-9);
}

TRIAL_TEST(a_target_counts_a_bounce_made_in_the_same_step) {
  for (int bounces = 0; bounces <= 2; bounces++) {
    Trial *t =
        trial_begin(state,
                    TABLE "- wall: {points: [[-9, 0], [9, 0]], thickness: 0}\n- target: {at: [0.5, 0.1, 0.6], "
                          "radius: 0.05, bounces: %d}\n- ball: {at: [-0.5, 0.6], velocity: [400, -400]}\n",
                    bounces);
    trial_run(t, 0.1);
    assert_int_equal(trial_is_won(t), bounces < 2);
    assert_vec3(trial_velocity(t, 0), reflect(vec3(400, 0, -400), vec3(0, 0, 1), 1, 0), 1e-9);
  }
}

TRIAL_TEST(a_shot_ends_by_bounces_or_by_time) {
  Trial *t = trial_begin(
      state, "player: {at: [0, 0], look_at: [1, 1.6, 0]}\nsolution: [{time: 0, fire: true}]\n" CORRIDOR);
  trial_run(t, 1);
  assert_true(t->events[EVENT_BOUNCE] == 4 && trial_ball(t, 0)->state == BALL_GONE);
  t = trial_begin(state, "solution: [{time: 0, fire: true}]\n");
  trial_run(t, 5.9);
  assert_int_equal(t->events[EVENT_EXPIRE], 0);
  trial_run(t, 0.1);
  assert_int_equal(t->events[EVENT_EXPIRE], 1);
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(velocity_is_in_world_space),
      trial_test(angle_out_equals_angle_in_at_every_wall_angle),
      trial_test(every_solid_reflects_about_its_normal),
      trial_test(the_end_of_a_wall_is_round),
      trial_test(a_step_holds_any_number_of_bounces),
      trial_test(seams_doubled_walls_and_mesh_edges_bounce_once_and_straight),
      trial_test(square_corners_send_a_ball_straight_back),
      trial_test(no_wedge_leaks_or_traps),
      trial_test(a_slow_ball_does_not_stick),
      trial_test(a_pinched_ball_keeps_its_speed_along_the_walls),
      trial_test(a_ball_that_starts_overlapping_leaves_on_its_centres_side),
      trial_test(restitution_friction_and_drag_act_as_documented),
      trial_test(speed_is_capped),
      trial_test(flight_is_an_exact_parabola),
      trial_test(an_elastic_ball_keeps_its_height),
      trial_test(a_lossy_ball_comes_to_rest_and_then_costs_nothing),
      trial_test(a_ball_rolls_down_a_slope_and_stops_in_a_valley),
      trial_test(friction_brakes_a_rolling_ball),
      trial_test(a_ball_rolls_over_a_seam_and_off_the_edge),
      trial_test(balls_hit_each_other_in_order_at_any_speed),
      trial_test(a_collision_is_shared_by_mass),
      trial_test(a_target_counts_a_bounce_made_in_the_same_step),
      trial_test(a_shot_ends_by_bounces_or_by_time),
  };
  return cmocka_run_group_tests_name("bounce", tests, nullptr, nullptr);
}
