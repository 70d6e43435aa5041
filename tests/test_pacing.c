// When frames are drawn, and how large: the governor on a made-up machine, and a game that comes to rest.
#include "game/governor.h"
#include "support/drawing.h"

#define BUDGET (1.0 / 60)

// A frame's cost in budgets: what is fixed, and what its pixels take at a scale of 1, give or take some noise.
typedef struct {
  double fixed, pixels, noise;
} Machine;

// Returns how often the scale changed.
static int run(Governor *governor, Quality quality, Machine machine, double seconds) {
  Random random = {1, 0};
  int changes = 0;
  for (int frame = 0; frame < seconds * 60; frame++) {
    const double scale = governor_scale(governor, quality),
                 luck = 1 + random_between(&random, -1, 1) * machine.noise;
    governor_follow(governor, quality,
                    &(Timings){{[TIMED_STEPS] = machine.fixed * BUDGET,
                                [TIMED_SHADING] = machine.pixels * square(scale) * luck * BUDGET}},
                    BUDGET);
    changes += governor_scale(governor, quality) != scale;
  }
  return changes;
}

TEST(a_slow_machine_gets_a_scale_that_fits_within_a_second_and_keeps_it) {
  for (int tenths = 10; tenths < 50; tenths++) {
    const Machine machine = {0.1, tenths / 10.0, 0.3};
    Governor governor = {};
    run(&governor, QUALITY_HIGH, machine, 1);
    const double load = machine.fixed + machine.pixels * square(governor_scale(&governor, QUALITY_HIGH));
    assert_true(load < 1 && load > 0.45);
    assert_in_range(run(&governor, QUALITY_HIGH, machine, 120), 0, 2);
  }
}

TEST(the_scale_comes_back_when_the_load_has_gone) {
  Governor governor = {};
  run(&governor, QUALITY_HIGH, (Machine){0.1, 3, 0}, 1);
  assert_true(governor_scale(&governor, QUALITY_HIGH) < 0.6);
  run(&governor, QUALITY_HIGH, (Machine){0.1, 0.5, 0}, 3);
  assert_near(governor_scale(&governor, QUALITY_HIGH), 1, 0);
}

TEST(a_load_that_comes_and_goes_does_not_pump) {
  Governor governor = {};
  int changes = 0;
  for (int i = 0; i < 40; i++) changes += run(&governor, QUALITY_HIGH, (Machine){0.1, i % 2 ? 0.5 : 2, 0}, 3);
  assert_in_range(changes, 1, 5);
}

TEST(neither_one_slow_frame_nor_slow_physics_blurs_the_picture) {
  Governor governor = {};
  assert_int_equal(run(&governor, QUALITY_HIGH, (Machine){0, 20, 0}, BUDGET) +
                       run(&governor, QUALITY_HIGH, (Machine){0.1, 0.5, 0}, 1),
                   0);
  assert_int_equal(run(&governor, QUALITY_HIGH, (Machine){3, 0.5, 0}, 5), 0);
}

TEST(each_preset_keeps_within_its_range) {
  const double ranges[][2] = {{0.25, 0.55}, {0.3, 0.82}, {0.36, 1}, {1, 2}};
  for (Quality quality = QUALITY_LOW; quality <= QUALITY_ULTRA; quality++)
    for (int fast = 0; fast < 2; fast++) {
      Governor governor = {};
      run(&governor, quality, (Machine){0, fast ? 0.01 : 99, 0}, 5);
      assert_near(governor_scale(&governor, quality), ranges[quality][fast], 0);
    }
}

TRIAL_TEST(a_game_rests_only_when_its_picture_has_stopped_changing) {
  Trial *t = trial_begin(state, "player: {at: [0, 4]}\nobjects:\n" FLOOR
                                "- target: {at: [1, 1, 0]}\n- sphere: {at: [-2, 1, 0], inside: w}\n"
                                "worlds: {w: {shape: {plane: {}}}}\nsolution: [{time: 0.1, fire: true}]\n");
  const Drawing drawing = {96, 64, SHADING_FULL, simd_best(), 1};
  trial_run(t, t->sim->settings.shot.seconds);
  assert_false(play_is_at_rest(t->play));
  trial_run(t, 5);
  assert_true(play_is_at_rest(t->play));
  Picture before = trial_draw(t, drawing);
  trial_run(t, 1.3);
  Picture after = trial_draw(t, drawing);
  assert_memory_equal(before.colors, after.colors, sizeof(Color) * (size_t)(before.stride * before.height));
}

TRIAL_TEST(a_game_with_anything_in_motion_never_rests) {
  const char *const movers[] = {"box: {motion: {spin: 1}}", "drone: {velocity: [0, 0.01, 0]}"};
  for (int i = 0; i < COUNT_OF(movers); i++) {
    Trial *t = trial_begin(state, "objects: [{%s}]\n", movers[i]);
    trial_run(t, 10);
    assert_false(play_is_at_rest(t->play));
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_slow_machine_gets_a_scale_that_fits_within_a_second_and_keeps_it),
      cmocka_unit_test(the_scale_comes_back_when_the_load_has_gone),
      cmocka_unit_test(a_load_that_comes_and_goes_does_not_pump),
      cmocka_unit_test(neither_one_slow_frame_nor_slow_physics_blurs_the_picture),
      cmocka_unit_test(each_preset_keeps_within_its_range),
      trial_test(a_game_rests_only_when_its_picture_has_stopped_changing),
      trial_test(a_game_with_anything_in_motion_never_rests),
  };
  return cmocka_run_group_tests_name("pacing", tests, nullptr, nullptr);
}
