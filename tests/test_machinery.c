// Materials, movers, drones, and the wiring between them.
#include "support/trial.h"

#define ACROSS "points: [[0, -3], [0, 3]], thickness: 0"

TRIAL_TEST(built_in_materials_kick_and_deaden) {
  Trial *t = trial_begin(state, TABLE "- wall: {" ACROSS
                                      ", material: bumper}\n- ball: {at: [-1, 0], velocity: [4, 1]}\n");
  trial_run(t, 0.5);
  assert_vec3(trial_velocity(t, 0), vec3(-6, 0, 1), 1e-9);
  t = trial_begin(state,
                  TABLE "- wall: {" ACROSS ", material: FELT}\n- ball: {at: [-1, 0], velocity: [4, 1]}\n");
  trial_run(t, 0.5);
  assert_vec3(trial_velocity(t, 0), vec3(-1.6, 0, 0.8), 1e-9);
}

TRIAL_TEST(a_surface_outranks_the_ball_and_the_ball_the_setting) {
  Trial *t = trial_begin(
      state, "settings: {bounce: {restitution: 0.1, friction: 0.5}}\nmaterials: {rubber: {restitution: 0.75, "
             "friction: 0.25}, hard: {restitution: 0.5}}\n" TABLE "- wall: {" ACROSS
             ", material: hard}\n- ball: {at: [-1, 0], velocity: [4, 4], material: rubber}\n");
  trial_run(t, 0.5);
  assert_vec3(trial_velocity(t, 0), vec3(-2, 0, 3), 1e-9);
}

TRIAL_TEST(glass_turns_one_ball_back_and_lets_the_next_through) {
  Trial *t =
      trial_begin(state, TABLE "- wall: {" ACROSS ", material: glass}\n- ball: {at: [-1, 0], velocity: [4, "
                               "0]}\n- ball: {at: [-1.001, 1], velocity: [4, 0]}\n");
  trial_run(t, 1);
  assert_true(trial_velocity(t, 0).x == -4 && trial_velocity(t, 1).x == 4 && t->events[EVENT_BREAK] == 1);
}

TRIAL_TEST(the_void_swallows) {
  Trial *t = trial_begin(state, TABLE "- wall: {" ACROSS
                                      ", material: void}\n- ball: {at: [-1, 0], velocity: [900, 0]}\n");
  trial_run(t, 1);
  assert_true(trial_ball(t, 0)->state == BALL_GONE && t->events[EVENT_SWALLOW] == 1);
}

#define LOSSY_FALL "gravity: [0, -10, 0]\nsettings: {bounce.restitution: 0.3}\nobjects:\n" FLOOR

TRIAL_TEST(a_resting_ball_falls_when_its_support_goes) {
  const char *const supports[] = {"- box: {at: [0, 1.5, 0], material: glass}\n- ball: {at: [-24.7, 21.5, 0], "
                                  "velocity: [12, 0], material: felt}\n",
                                  "- box: {at: [0, 1.5, 0], name: shelf, motion: {slide: [3, 0], seconds: 0.2, "
                                  "repeat: false}}\n- target: {at: [20, 9, 0], triggers: shelf}\n- drone: {at: "
                                  "[30, 30, 0]}\n- ball: {at: [20, 29, 0], material: felt}\n"};
  for (int i = 0; i < COUNT_OF(supports); i++) {
    Trial *t = trial_begin(state, LOSSY_FALL "- ball: {at: [0, 2.1, 0]}\n%s", supports[i]);
    trial_run(t, 1.5);
    assert_true(trial_ball(t, 0)->state == BALL_RESTING && trial_position(t, 0).y > 2);
    trial_run(t, 4);
    assert_near(trial_position(t, 0).y, 0.1, 1e-6);
  }
}

TRIAL_TEST(a_stack_falls_when_its_foot_is_knocked_out) {
  Trial *t = trial_begin(state, LOSSY_FALL "- ball: {at: [0, 0], copies: [1, 3, 1], spacing: 0.2}\n- ball: "
                                           "{at: [-15, 0], velocity: [10, 0], material: bumper}\n");
  trial_run(t, 1);
  assert_near(trial_position(t, 2).y, 0.5, 1e-4);
  trial_run(t, 3);
  assert_true(trial_position(t, 2).y < 0.31);
}

TRIAL_TEST(a_moving_wall_reflects_in_its_own_frame) {
  Trial *t =
      trial_begin(state, TABLE "- wall: {" ACROSS ", motion: {slide: [-30, 0], seconds: 10}}\n- ball: {at: "
                               "[-3.6, 0], velocity: [4, 1]}\n- ball: {at: [-1.6, -2]}\n");
  trial_run(t, 1);
  assert_vec3(trial_velocity(t, 0), vec3(-10, 0, 1), 1e-9);
  assert_vec3(trial_position(t, 0), vec3(-6.6, 0.1, 1), 1e-6);
  assert_vec3(trial_velocity(t, 1), vec3(-6, 0, 0), 1e-9);
}

TRIAL_TEST(a_turning_wall_hands_on_its_speed_at_the_point_of_contact) {
  for (int spin = 90; spin <= 3600; spin *= 3) {
    Trial *t = trial_begin(state,
                           TABLE "- wall: {points: [[0, 0], [3, 0]], thickness: 0, motion: {spin: %d, pivot: "
                                 "[0, 0]}}\n- ball: {at: [0.1, -2]}\n",
                           spin);
    trial_run(t, 1.5);
    assert_near(vec3_length(trial_velocity(t, 0)) / radians_of(spin), 2 * 2, 1e-5);
    assert_int_equal(trial_ball(t, 0)->bounces, 1);
  }
}

TRIAL_TEST(a_lift_carries_a_resting_ball) {
  Trial *t = trial_begin(state, LOSSY_FALL "- box: {at: [0, 0.5, 0], motion: {slide: [0, 2, 0], seconds: 4, "
                                           "pause: 1}}\n- ball: {at: [0, 1.1, 0]}\n");
  trial_run(t, 4.9);
  assert_near(trial_position(t, 0).y, 3.1, 1e-4);
  trial_run(t, 5);
  assert_near(trial_position(t, 0).y, 1.1, 1e-4);
}

TRIAL_TEST(a_crushed_ball_stays_in_its_room_at_a_bounded_cost) {
  const char *const crushers[] = {
      "wall: {points: [[-2, -3], [-2, 3]], motion: {slide: [4.5, 0], seconds: 1}}",
      "box: {at: [-2, 0], size: [2, 1, 6], motion: {slide: [4, 0], seconds: 0.2, pause: 0.3}}",
      "wall: {points: [[-4, 0.5], [4, 0.5]], motion: {spin: 200}}"};
  const double restitutions[] = {0, 0.5, 1, 2};
  for (int i = 0; i < COUNT_OF(crushers) * COUNT_OF(restitutions); i++) {
    Trial *t = trial_begin(state,
                           "settings: {bounce.restitution: %g}\n" TABLE
                           "- wall: {points: [[-2.5, -2], [2, -2], [2, 2], [-2.5, 2]], closed: true, "
                           "thickness: 0}\n- %s\n- ball: {at: [1, -1], copies: [2, 1, 2], scatter: 1}\n",
                           restitutions[i % 4], crushers[i / 4]);
    for (int step = 0; step < 2 * STEPS_PER_SECOND; step++) {
      int64_t events = t->sim->balls.events;
      trial_run(t, STEP_SECONDS);
      assert_in_range(t->sim->balls.events - events, 0, 12000);
      for (int ball = 0; ball < 4; ball++) assert_vec3(trial_position(t, ball), vec3(-0.25, 0, 0), 2.15 + 1e-5);
    }
  }
}

TRIAL_TEST(a_drone_bounces_by_the_same_rule_and_loses_nothing) {
  Trial *t = trial_begin(
      state,
      "gravity: [0, -10, 0]\nsettings: {bounce: {restitution: 0.2, drag: 1}}\nobjects:\n- wall: {" ACROSS
      ", material: void}\n- target: {at: [-1, 0.5, 0]}\n- drone: {at: [-2, 0.5, 0], velocity: [3, 1]}\n");
  trial_run(t, 1);
  assert_vec3(trial_velocity(t, 0), vec3(-3, 0, 1), 1e-9);
  assert_false(trial_is_won(t));
}

TRIAL_TEST(a_hazard_swallows_balls_and_sends_the_player_back) {
  Trial *t = trial_begin(
      state, "player: {at: [0, 0]}\nsolution: [{time: 0, move: [1, 0]}, {time: 1, move: [0, 0]}]\n" TABLE
             "- drone: {at: [4.5, -9], velocity: [0, 3], hazard: true}\n- ball: {at: [4.5, -5]}\n");
  trial_run(t, 2);
  assert_true(t->sim->player.head.x > 4 && trial_ball(t, 1)->state == BALL_GONE);
  trial_run(t, 2);
  assert_near(t->sim->player.head.x, 0, 0);
}

TRIAL_TEST(each_trigger_works_each_machine) {
  const char *const triggers[] = {"target: {", "lever: {", "plate: {latch: true, "};
  const char *const machines[] = {"box: {motion: {slide: [0, 3], seconds: 0.5, repeat: false}, ", "door: {",
                                  "gate: {", "flipper: {"};
  for (int i = 0; i < COUNT_OF(triggers) * COUNT_OF(machines); i++) {
    Trial *t =
        trial_begin(state,
                    "player: {at: [0, -9]}\n" TABLE "- %sat: [0, 0], triggers: [Way]}\n- %sat: [9, 9], name: "
                    "way}\n- ball: {at: [-50, 0], velocity: [45, 0]}\n",
                    triggers[i % 3], machines[i / 3]);
    trial_run(t, 1);
    assert_vec3(pose_apply(&trial_part(t, 1)->end, vec3(10, 0, 9)), vec3(10, 0, 9), 1e-9);
    trial_run(t, 1);
    assert_true(vec3_distance(pose_apply(&trial_part(t, 1)->end, vec3(10, 0, 9)), vec3(10, 0, 9)) > 0.9);
  }
}

TRIAL_TEST(a_plate_holds_a_door_only_while_it_is_pressed) {
  Trial *t = trial_begin(state, "player: {at: [0, 0]}\nsolution: [{time: 1, move: [1, 0]}]\n" TABLE
                                "- plate: {triggers: way}\n- door: {name: way, at: [0, 5], swing: -80}\n");
  trial_run(t, 1);
  assert_near(trial_part(t, 1)->spun, -80, 1e-9);
  trial_run(t, 1.5);
  assert_near(trial_part(t, 1)->spun, 0, 1e-9);
}

TRIAL_TEST(the_player_throws_a_lever_within_reach) {
  Trial *t = trial_begin(state, "player: {at: [0, 0]}\nsolution: [{time: 0.5, use: true}]\n" TABLE
                                "- lever: {at: [1.5, 0]}\n- lever: {at: [2.5, 0]}\n");
  trial_run(t, 1);
  assert_true(trial_part(t, 0)->on && !trial_part(t, 1)->on);
  assert_int_equal(t->events[EVENT_LEVER], 1);
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(built_in_materials_kick_and_deaden),
      trial_test(a_surface_outranks_the_ball_and_the_ball_the_setting),
      trial_test(glass_turns_one_ball_back_and_lets_the_next_through),
      trial_test(the_void_swallows),
      trial_test(a_resting_ball_falls_when_its_support_goes),
      trial_test(a_stack_falls_when_its_foot_is_knocked_out),
      trial_test(a_moving_wall_reflects_in_its_own_frame),
      trial_test(a_turning_wall_hands_on_its_speed_at_the_point_of_contact),
      trial_test(a_lift_carries_a_resting_ball),
      trial_test(a_crushed_ball_stays_in_its_room_at_a_bounded_cost),
      trial_test(a_drone_bounces_by_the_same_rule_and_loses_nothing),
      trial_test(a_hazard_swallows_balls_and_sends_the_player_back),
      trial_test(each_trigger_works_each_machine),
      trial_test(a_plate_holds_a_door_only_while_it_is_pressed),
      trial_test(the_player_throws_a_lever_within_reach),
  };
  return cmocka_run_group_tests_name("machinery", tests, nullptr, nullptr);
}
