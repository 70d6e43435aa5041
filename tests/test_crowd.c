// Seeded rooms and piles, where only the laws can be checked: nothing escapes, and energy never grows.
#include "support/rooms.h"
#include "support/trial.h"

static Trial *enter_room(void **state, Room room, const char *more) {
  Arena arena = {};
  Trial *trial = trial_begin(state, "%s\n%s", more, room_text(&arena, room));
  arena_free(&arena);
  return trial;
}

static void assert_none_escaped(const Trial *t, Room room) {
  for (int i = 0; i < t->sim->balls.own; i++)
    assert_that(room_holds(room, trial_position(t, i)), "ball %d left room %d at %g s", i, (int)room.seed,
                sim_time(t->sim));
}

static double deepest_overlap(const Trial *t) {
  double deepest = 0;
  for (int i = 0; i < t->sim->balls.own; i++)
    for (int j = 0; j < i; j++)
      deepest = greater(deepest, trial_ball(t, i)->radius + trial_ball(t, j)->radius -
                                     vec3_distance(trial_position(t, i), trial_position(t, j)));
  return deepest;
}

TRIAL_TEST(elastic_rooms_keep_their_balls_and_their_energy) {
  for (uint64_t seed = 0; seed < 24; seed++) {
    Room room = {seed, seed % 2, 6, 60, 30, seed % 3 == 0 ? 1000 : 12};
    Trial *t = enter_room(state, room, seed % 8 < 4 ? "" : "gravity: [1, -10, 2]");
    double energy = trial_energy(t), scale = room.balls * square(room.speed);
    for (int i = 0; i < 4; i++) {
      trial_run(t, room.speed > 100 ? 0.05 : 1);
      assert_none_escaped(t, room);
      assert_near(trial_energy(t) / scale, energy / scale, 1e-5);
      assert_near(deepest_overlap(t), 0, 1e-6);
    }
    assert_true(t->events[EVENT_BOUNCE] > room.balls);
  }
}

TRIAL_TEST(energy_never_grows_in_lossy_rooms) {
  for (uint64_t seed = 100; seed < 124; seed++) {
    Random random = {seed, 0};
    Room room = {seed, seed % 2, 5, 40, 24, 15};
    Arena arena = {};
    double restitution = seed % 5 ? random_between(&random, 0, 1) : 0,
           friction = seed % 3 ? random_between(&random, 0, 0.5) : 0;
    Trial *t = enter_room(
        state, room,
        arena_format(&arena,
                     "gravity: [0, %d, %d]\nsettings: {bounce: {restitution: %g, friction: %g, drag: %g}}",
                     seed % 4 ? -10 : 0, seed % 4 == 1 ? 5 : 0, restitution, friction, seed % 7 ? 0 : 0.4));
    arena_free(&arena);
    double least = trial_energy(t);
    for (int step = 0; step < 6 * STEPS_PER_SECOND; step++) {
      trial_run(t, STEP_SECONDS);
      double energy = trial_energy(t);
      assert_that(energy <= least + 1e-3, "room %d gained %g J at step %d", (int)seed, energy - least, step);
      least = lesser(least, energy);
    }
    assert_none_escaped(t, room);
    assert_near(deepest_overlap(t), 0, 1e-3);
  }
}

TRIAL_TEST(balls_of_very_different_sizes_never_overlap) {
  Trial *t = trial_begin(
      state,
      "objects:\n- wall: {points: [[-4, -4], [4, -4], [4, 4], [-4, 4]], closed: true, height: 8}\n" FLOOR
      "- box: {at: [0, 8.5, 0], size: [9, 1, 9]}\n"
      "- ball: {at: [0, 6, 0], radius: 1.5, scatter: 9}\n- ball: {at: [0, 3, 0], radius: 0.4, copies: [5, 1, "
      "5], scatter: 20}\n- ball: {at: [0, 0.5, 0], radius: 0.05, copies: [7, 4, 7], scatter: 40}\n");
  for (int i = 0; i < 60; i++) {
    trial_run(t, 0.05);
    assert_near(deepest_overlap(t), 0, 1e-6);
  }
}

TRIAL_TEST(the_state_does_not_depend_on_the_frame_rate) {
  const double rates[] = {60, 7, 144};
  const Room room = {5, true, 6, 200, 10, 9};
  uint64_t hashes[COUNT_OF(rates)];
  for (int i = 0; i < COUNT_OF(rates); i++) {
    Trial *t = enter_room(state, room, "");
    t->playback.frame_rate = rates[i];
    trial_run(t, 2);
    hashes[i] = sim_hash(t->sim);
    assert_int_equal(hashes[i], hashes[0]);
  }
  Trial *t = enter_room(state, room, "settings: {bounce.restitution: 0.999}");
  trial_run(t, 2);
  assert_int_not_equal(sim_hash(t->sim), hashes[0]);
}

TRIAL_TEST(retuning_keeps_balls_in_flight) {
  const Room room = {6, false, 5, 100, 10, 9};
  Trial *t = enter_room(state, room, "");
  trial_run(t, 0.5);
  Vec3 at = trial_position(t, 7), velocity = trial_velocity(t, 7);
  trial_set(t, "bounce.drag=1");
  assert_vec3(trial_position(t, 7), at, 0);
  assert_vec3(trial_velocity(t, 7), velocity, 0);
  double energy = trial_energy(t);
  trial_run(t, 1);
  assert_near(trial_energy(t) / energy, exp(-2), 1e-3);
  assert_near(deepest_overlap(t), 0, 1e-6);
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(elastic_rooms_keep_their_balls_and_their_energy),
      trial_test(energy_never_grows_in_lossy_rooms),
      trial_test(balls_of_very_different_sizes_never_overlap),
      trial_test(the_state_does_not_depend_on_the_frame_rate),
      trial_test(retuning_keeps_balls_in_flight),
  };
  return cmocka_run_group_tests_name("crowd", tests, nullptr, nullptr);
}
