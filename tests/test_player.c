// Walking, aiming, the reticle and the preview, outside shells and within them.
#include "sim/preview.h"
#include "support/trial.h"

static Vec3 head(const Trial *t) { return t->sim->player.head; }
static Vec3 unit(Vec3 v) { return vec3_unit_or(v, VEC3_ZERO); }
static Vec3 reticle_at(const Trial *t) {
  return reticle_point(t->play->reticle, head(t), t->sim->settings.reticle.radius);
}

#define WALKING "player: {at: [0, 0]}\nsolution: [{time: 0, move: [0, -1]}]\n"

TRIAL_TEST(the_player_climbs_a_step_and_stops_at_a_thin_wall) {
  Trial *t = trial_begin(state, "settings: {player.speed: 25}\n" WALKING "objects:\n" FLOOR
                                "- box: {at: [0, 0, -10], size: [4, 0.5, 14]}\n- wall: {points: [[-2, -12], "
                                "[2, -12]], thickness: 0, height: 3}\n");
  trial_run(t, 2);
  assert_vec3(head(t), vec3(0, EYE_HEIGHT + 0.25, -12 + PLAYER_RADIUS), 1e-3);
}

TRIAL_TEST(a_jump_reaches_its_height_and_a_fall_returns_to_the_start) {
  Trial *t = trial_begin(state, "player: {at: [0, 0]}\nsolution: [{time: 0.5, jump: true}, {time: 2, move: [1, "
                                "0]}, {time: 7, move: [0, 0]}]\nobjects:\n" FLOOR);
  trial_run(t, 0.5 + 1 / 3.0);
  assert_near(head(t).y, EYE_HEIGHT + 1, 0.05);
  trial_run(t, 6.5);
  assert_true(head(t).y < 0);
  trial_run(t, 3);
  assert_vec3(head(t), vec3(0, EYE_HEIGHT, 0), 1e-3);
}

static Trial *face_wall(void **state, double distance, const char *solution) {
  return trial_begin(state,
                     "player: {at: [0, 2, 0], fly: true}\nsolution: [%s]\nobjects:\n- box: {at: [0, 2, %g], "
                     "size: [60, 60, 1]}\n",
                     solution, -distance - 0.5);
}

TRIAL_TEST(the_reticle_covers_what_the_muzzle_points_at) {
  const double distances[] = {0.6, 2, 20};
  for (int i = 0; i < COUNT_OF(distances); i++) {
    Trial *t = face_wall(state, distances[i], "");
    trial_set(t, "reticle.radius=2.5");
    Vec3 direction = unit(vec3(0.2, -0.15, -distances[i]));
    assert_vec3(t->play->aim_point, vec3(0.2, 1.85, -distances[i]), 1e-6);
    assert_vec3(reticle_at(t), vec3_along(head(t), direction, 2.5), 1e-6);
    assert_vec3(t->play->reticle.normal, direction, 1e-6);
  }
}

TRIAL_TEST(on_a_table_the_muzzle_is_at_ball_height_and_aims_level) {
  Trial *t = trial_begin(state, "player: {at: [0, 0], look_at: [0, 0, -1]}\n" TABLE
                                "- wall: {points: [[-9, -4], [9, -4]], thickness: 0}\n");
  assert_vec3(t->play->aim_point, vec3(0.2, 0.1, -4), 1e-6);
  assert_vec3(t->play->reticle.direction, unit(vec3(0.2, 0.1 - EYE_HEIGHT, -4)), 1e-6);
  play_frame(t->play, aim_across_table(&t->sim->settings, head(t), vec3(3, 0, -4), VEC3_ZERO), 1, 0);
  assert_vec3(t->play->aim_point, vec3(3, 0.1, -4), 1e-6);
}

TRIAL_TEST(each_filter_covers_its_own_share_at_any_frame_rate) {
  for (int rate = 30; rate <= 120; rate *= 2) {
    Trial *t = face_wall(state, 10, "{time: 0.5, look_at: [1, 2, -10]}");
    t->playback.frame_rate = rate;
    trial_set(t, "reticle.normal_tau=0.2");
    trial_run(t, 0.5);
    Vec3 before = t->play->raw_aim;
    trial_run(t, 2 / 60.0);
    double turn = acos(vec3_dot(before, t->play->raw_aim));
    assert_near(acos(vec3_dot(t->play->reticle.direction, t->play->raw_aim)) / turn, 0.25, 1e-6);
    assert_near(acos(vec3_dot(t->play->reticle.normal, t->play->raw_aim)) / turn, 0.64, 1e-6);
  }
}

TRIAL_TEST(on_a_miss_the_reticle_follows_or_holds) {
  for (int holds = 0; holds < 2; holds++) {
    Trial *t = face_wall(state, 10, "{time: 0.5, look_at: [0, 2, 10]}");
    trial_set(t, holds ? "reticle.on_miss=hold" : "reticle.on_miss=follow");
    trial_run(t, 2);
    assert_false(t->play->aim_hits);
    assert_vec3(t->play->reticle.direction, holds ? unit(vec3(0.2, -0.15, -10)) : vec3(0, 0, 1), 1e-6);
  }
}

TEST(an_about_turn_goes_round_the_sphere) {
  Reticle reticle =
      reticle_filter(reticle_on(vec3(0, 0, -1)), vec3(0, 0, 1), (ReticleFilter){0.5, 1}, 1 / 60.0);
  assert_near(fabs(reticle.direction.x), 1, 1e-9);
  assert_vec3(reticle.normal, vec3(0, 0, 1), 1e-9);
}

TRIAL_TEST(walking_adds_no_lag_to_the_reticle) {
  Trial *t = face_wall(state, 10, "{time: 0, move: [1, 0]}");
  trial_run(t, 1);
  assert_true(head(t).x > 4);
  assert_vec3(t->play->reticle.direction, unit(vec3_sub(t->play->aim_point, head(t))), 1e-9);
}

TRIAL_TEST(nobody_fires_through_a_wall) {
  Trial *t = trial_begin(
      state, "settings: {aim.muzzle: [0, 0, 0.8]}\nsolution: [{time: 0.1, fire: true}]\nobjects:\n- wall: "
             "{points: [[-9, -0.5], [9, -0.5]], thickness: 0, height: 9}\n");
  trial_run(t, 0.2);
  assert_near(t->play->aim_point.z, -0.5, 1e-6);
  assert_true(trial_ball(t, 0)->state == BALL_FLYING && trial_position(t, 0).z > 0);
}

TRIAL_TEST(frames_interpolate_between_steps) {
  Trial *t = trial_begin(state, WALKING "objects:\n" FLOOR);
  trial_run(t, 2);
  play_frame(t->play, vec3(0, 0, -1), 0.001, STEP_SECONDS / 4);
  assert_near(t->play->head.z - head(t).z, 4.5 * STEP_SECONDS / 4, 1e-9);
}

// A shell from z = −5 to −25, whose ground is a metre up from z = −12, by way of a ramp.
#define HOLLOW                                                                                                 \
  "- box: {at: [0, 0, -15], size: [20, 20, 20], inside: w}\n"                                                  \
  "worlds: {w: {shape: {union: {of: [{plane: {}}, {sphere: {at: [6, 1.6, -5], radius: 1}}, {intersect: {of: "  \
  "[{plane: {at: [0, 1, 0]}}, {plane: {at: [0, 0, 7], normal: [0, 4, 1]}}]}}]}}}}\n"

TRIAL_TEST(the_player_walks_into_a_shell_and_on_its_field) {
  Trial *t =
      trial_begin(state, WALKING "objects:\n" FLOOR "- box: {at: [0, 2, -15], size: [30, 4, 1]}\n" HOLLOW);
  trial_run(t, 4.5);
  assert_int_equal(t->sim->player.space, 1);
  assert_true(head(t).z < -19); // through the box, which only crosses the skin
  assert_near(head(t).y, 1 + EYE_HEIGHT, 1e-3);
}

TRIAL_TEST(the_aim_and_a_ball_pass_the_skin_and_land_on_the_field) {
  for (int speed = 25; speed < 5000; speed *= 10) {
    Trial *t = trial_begin(state,
                           "settings: {aim.muzzle: [0, 0, 0]}\nplayer: {at: [6, 1.6, 0], fly: "
                           "true}\nobjects:\n- ball: {at: [6, 1.6, -1], velocity: [0, 0, -%d]}\n" HOLLOW,
                           speed);
    assert_vec3(t->play->aim_point, vec3(6, 1.6, -19), 1e-3);
    trial_run(t, 2);
    assert_vec3(trial_velocity(t, 0), vec3(0, 0, speed), 1e-3);
    assert_true(t->events[EVENT_SKIN] == 2 && trial_ball(t, 0)->space == SPACE_OUTSIDE);
  }
}

TRIAL_TEST(a_ball_comes_to_rest_on_a_field) {
  Trial *t = trial_begin(state, "gravity: [0, -10, 0]\nsettings: {bounce.restitution: 0.5}\nobjects:\n- ball: "
                                "{at: [0, 4, -20]}\n" HOLLOW);
  trial_run(t, 5);
  assert_vec3(trial_position(t, 0), vec3(0, 1.1, -20), 1e-3);
  assert_true(vec3_is_zero(trial_velocity(t, 0)));
}

typedef struct {
  const Preview *preview;
  int seen;
} Following;

static void follow(void *context, const Event *event) {
  Following *following = context;
  if (event->kind != EVENT_BOUNCE || following->seen == following->preview->bounces.count) return;
  const Event *foreseen = &following->preview->bounces.items[following->seen++];
  assert_vec3(event->at, foreseen->at, 1e-9);
  assert_vec3(event->out, foreseen->out, 1e-9);
}

TRIAL_TEST(a_shot_follows_its_preview) {
  Random random = {1, 0};
  int bounces = 0;
  for (int i = 0; i < 60; i++) {
    Trial *t = trial_begin(state,
                           "gravity: [0, %d, 0]\nsettings: {bounce: {friction: 0.1, drag: %g}}\nplayer: {at: "
                           "[0, 0]}\nobjects:\n" FLOOR
                           "- wall: {points: [[-6, -9], [6, -9], [6, 4], [-6, 4]], closed: true, height: 9}\n- "
                           "box: {at: [3, 2, -2], size: [3, 4, 0.2], motion: {spin: 90}}\n"
                           "- box: {at: [-3, 2, 0], size: [0.2, 4, 4], material: glass}\n- box: {at: [0, 2, "
                           "3], size: [4, 4, 0.2], motion: {slide: [0, -2]}}\n" HOLLOW,
                           i % 2 ? -10 : 0, i % 3 ? 0 : 0.3);
    trial_run(t, i / 10.0);
    Input input = {.look = random_direction(&random), .fire = true};
    Preview preview = preview_shot(&t->arena, t->sim,
                                   aim_barrel(&t->sim->course, &t->sim->settings, head(t), input.look), 4, 3);
    Following following = {&preview, 0};
    play_listen(t->play, (Listener){follow, &following, 0});
    for (int step = 0; step <= 3 * STEPS_PER_SECOND; step++, input.fire = false) play_step(t->play, &input);
    assert_int_equal(following.seen, preview.bounces.count);
    bounces += following.seen;
  }
  assert_true(bounces > 100);
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(the_player_climbs_a_step_and_stops_at_a_thin_wall),
      trial_test(a_jump_reaches_its_height_and_a_fall_returns_to_the_start),
      trial_test(the_reticle_covers_what_the_muzzle_points_at),
      trial_test(on_a_table_the_muzzle_is_at_ball_height_and_aims_level),
      trial_test(each_filter_covers_its_own_share_at_any_frame_rate),
      trial_test(on_a_miss_the_reticle_follows_or_holds),
      cmocka_unit_test(an_about_turn_goes_round_the_sphere),
      trial_test(walking_adds_no_lag_to_the_reticle),
      trial_test(nobody_fires_through_a_wall),
      trial_test(frames_interpolate_between_steps),
      trial_test(the_player_walks_into_a_shell_and_on_its_field),
      trial_test(the_aim_and_a_ball_pass_the_skin_and_land_on_the_field),
      trial_test(a_ball_comes_to_rest_on_a_field),
      trial_test(a_shot_follows_its_preview),
  };
  return cmocka_run_group_tests_name("player", tests, nullptr, nullptr);
}
