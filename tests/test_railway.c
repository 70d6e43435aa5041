// Bogies on raw slots and on laid track, switches, joints, and the rider.
#include "replay/inspection.h"
#include "sim/preview.h"
#include "support/trial.h"

static const Train *train(const Trial *t, int index) { return &t->sim->course.trains.items[index]; }
static Vec3 front(const Trial *t) { return train(t, 0)->bogies[0].at; }

static void assert_arrives(const Trial *t, Vec3 place, double tolerance) {
  assert_that(!train(t, 0)->derailed, "derailed at [%g, %g, %g]", front(t).x, front(t).y, front(t).z);
  assert_vec3(front(t), place, tolerance);
}

static Trial *ride(void **state, const char *track, double speed) {
  Trial *t = trial_begin(state, "objects:\n%s- train: {at: [0, 0, 8], speed: %g}\n", track, speed);
  trial_run(t, 50 / speed);
  return t;
}

TRIAL_TEST(the_slots_transform_sets_the_way_whatever_its_collider) {
  const char *const tracks[] = {
      "- rail: {length: 20, collider: {top: 0.2}}\n- rail: {at: [0, 0, 20], length: 20, collider: {width: 0.8, "
      "top: -0.2, bottom: -0.2}}\n- rail: {at: [0, 0, 40], length: 30}\n",
      "- rail: {at: [0, 0, 30], rotate: [0, 180, 0], length: 30}\n- rail: {at: [0, 0, 50], origin: middle, "
      "length: 20, scale: 2}\n",
      "- rail: {length: 20}\n- rail: {at: [0.1, -0.1, 20.5], length: 19}\n- rail: {at: [0, 0, 40], length: "
      "30}\n",
      "- rail: {at: [1.3, 0, 0], length: 70}\n- rail: {at: [0.3, 0, 20], length: 9}\n- rail: {at: [0, 3, 0], "
      "length: 70}\n- rail: {at: [-20, 0, 45], rotate: [0, 90, 0], length: 40}\n- rail: {at: [-3.5, 0, 10], "
      "rotate: [0, 10, 0], length: 40}\n- rail: {length: 70}\n",
      FLOOR "- rail: {length: 70}\n- ball: {at: [0, 30]}\n- joint: {at: [0, 0, 40]}\n"};
  for (int i = 0; i < 2 * COUNT_OF(tracks); i++)
    assert_arrives(ride(state, tracks[i / 2], i % 2 ? 10 : 100), vec3(0, 0, 58), 1e-6);
}

TRIAL_TEST(a_train_derails_without_rail_and_can_be_put_back) {
  const char *const tracks[] = {"- rail: {length: 30}\n",
                                "- rail: {length: 30}\n- rail: {at: [0, 0, 32.3], length: 40}\n",
                                "- rail: {length: 70}\n- box: {at: [0, 0.05, 32], size: [3, 0.06, 4]}\n",
                                "- rail: {length: 30}\n- rail: {at: [0, 0, 30], length: 40, active: false}\n"};
  for (int i = 0; i < COUNT_OF(tracks); i++) {
    Trial *t = ride(state, tracks[i], 10);
    assert_true(train(t, 0)->derailed && train(t, 0)->speed == 0 && front(t).z > 31 &&
                t->events[EVENT_DERAIL] == 1);
    play_step(t->play, &(Input){.look = vec3(0, 0, 1), .rerail = true});
    assert_arrives(t, vec3(0, 0, 8), 0.1);
  }
}

// A ring with a rolling height, as raw slots: some reversed, some short of the next, and some out of line.
static const char *random_circuit(Arena *arena, Random *random, double *lap) {
  constexpr int SLOTS = 60;
  const char *text = "";
  double bulge = random_between(random, 0, 4), hills = random_between(random, 0, 1.5);
  Vec3 points[SLOTS + 1];
  for (int i = 0; i <= SLOTS; i++) {
    double angle = 2 * PI * i / SLOTS, radius = 25 + bulge * sin(2 * angle) * sin(2 * angle) / 2;
    points[i] = vec3(25 - radius * cos(angle), hills * (1 - cos(3 * angle)), radius * sin(angle));
  }
  *lap = 0;
  for (int i = 0; i < SLOTS; i++) {
    bool reversed = random_below(random, 2);
    Vec3 from = points[i + reversed], along = vec3_sub(points[i + !reversed], from);
    double length = vec3_length(along), gap = i && i < SLOTS - 1 && random_below(random, 3) == 0 ? 0.25 : 0;
    from = vec3_add(vec3_along(from, along, gap / length), random_point(random, 0.03));
    text = arena_format(arena, "%s- rail: {at: [%g, %g, %g], rotate: [%g, %g, 0], length: %g}\n", text, from.x,
                        from.y, from.z, -degrees_of(asin(along.y / length)),
                        degrees_of(atan2(along.x, along.z)), length - 2 * gap);
    *lap += length;
  }
  return text;
}

TRIAL_TEST(random_circuits_hold_for_a_hundred_laps) {
  for (uint64_t seed = 0; seed < 4; seed++) {
    Random random = {seed, 0};
    Arena arena = {};
    double lap, speed = seed % 2 ? 100 : -100;
    Trial *t = trial_begin(state, "objects:\n%s- train: {at: [0, 0, 0.5], speed: %g, cars: 2}\n",
                           random_circuit(&arena, &random, &lap), speed);
    arena_free(&arena);
    trial_run(t, 100 * lap / fabs(speed));
    assert_that(!train(t, 0)->derailed, "circuit %d derailed after %g m", (int)seed, train(t, 0)->odometer);
    assert_near(vec3_distance(front(t), train(t, 0)->bogies[3].at), BOGIE_SPACING + CAR_PITCH, 0.3);
  }
}

TRIAL_TEST(pieces_end_where_their_geometry_says) {
  const struct {
    const char *piece;
    Vec3 end;
  } cases[] = {{"straight: {length: 30, rise: 4, shift: -2", vec3(-2, 4, 30)},
               {"curve: {radius: 10, angle: -90, bank: 30", vec3(-10, 0, 10)},
               {"slope: {radius: 10, angle: 90", vec3(0, 10, 10)},
               {"loop: {shift: 3", vec3(3, 0, 0)},
               {"helix: {radius: 9, turns: 1.5, rise: 8", vec3(18, 8, 0)},
               {"turnout: {radius: 20, angle: 30", vec3(20 - 10 * sqrt(3), 0, 10)},
               {"crossing: {length: 8", vec3(0, 0, 8)}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Trial *t = trial_begin(
        state,
        "objects:\n- track: {pieces: [{%s, name: end}}]}\n- track: {from: end, pieces: [{straight: {}}]}\n",
        cases[i].piece);
    assert_vec3(t->level->objects.items[1].work->slots.items[0].pose.at, cases[i].end, 1e-9);
  }
}

TRIAL_TEST(a_coaster_keeps_its_energy_through_a_loop_and_a_banked_helix) {
  Trial *t = trial_begin(state, "objects:\n- track: {at: [0, 30, 0], pieces: [{straight: {length: 20}}, "
                                "{straight: {length: 60, rise: -22}}, {loop: {shift: 3}}, {helix: {rise: -8, "
                                "bank: 30}}, {straight: {length: 20, bank: 0}}, {straight: {length: 900}}]}\n"
                                "- train: {at: [0, 30, 18], speed: 2, cars: 3, coaster: true}\n");
  trial_run(t, 25);
  assert_arrives(t, vec3(3, 0, front(t).z), 1e-6);
  assert_near(train(t, 0)->speed, sqrt(4 + 2 * 9.81 * 30), 0.1);
}

#define JUNCTION                                                                                               \
  "objects:\n- track: {pieces: [{straight: {length: 20}}, {turnout: {name: s}}, {straight: {length: "          \
  "60}}]}\n- track: {from: s, pieces: [{straight: {length: 60}}]}\n"

TRIAL_TEST(a_switch_is_thrown_by_hand_or_by_a_lever) {
  const char *const ways[] = {"", "solution: [{time: 0.1, switch: true}]\n",
                              "- lever: {at: [9, 0], triggers: s}\n- ball: {at: [12, 0], velocity: [-9, 0]}\n"};
  for (int i = 0; i < COUNT_OF(ways); i++) {
    Trial *t =
        trial_begin(state, JUNCTION "- train: {at: [0, 0, 12], speed: 10, cars: 2, aboard: true}\n%s", ways[i]);
    trial_run(t, 5);
    assert_true(!train(t, 0)->derailed && (train(t, 0)->bogies[3].at.x > 5) == (i > 0));
  }
}

TRIAL_TEST(a_switch_waits_while_a_train_is_on_it) {
  Trial *t = trial_begin(state, JUNCTION "- train: {at: [0, 0, 19], speed: 5, cars: 3}\n- target: {at: [9, 0, "
                                         "0], triggers: s}\n- ball: {at: [12, 0], velocity: [-3, 0]}\n");
  trial_run(t, 4);
  assert_true(t->sim->course.signals[0] && !t->sim->course.switches[0].thrown);
  trial_run(t, 3);
  assert_arrives(t, vec3(0, 0, 54), 1e-6);
  assert_true(t->sim->course.switches[0].thrown && train(t, 0)->bogies[5].at.x == 0);
}

TRIAL_TEST(a_trailing_train_pushes_a_wrongly_set_switch_over) {
  Trial *t = trial_begin(state, JUNCTION
                         "- train: {at: [5.23, 0, 39.66], toward: [0, 0, 25.3], speed: 10, cars: 2}\n");
  trial_run(t, 3.5);
  assert_arrives(t, vec3(0, 0, 5.5), 0.2);
  assert_true(t->sim->course.switches[0].thrown);
}

TRIAL_TEST(trains_that_meet_stop_and_so_does_one_at_a_buffer) {
  const char crossing[] = "- rail: {at: [-20, 0, 40], rotate: [0, 90, 0], length: 40}\n- train: {at: [2, 0, "
                          "40], toward: [9, 0, 40]}\n";
  const char *const others[] = {"- train: {at: [0, 0, 60], toward: [0, 0, 0], speed: 100}\n",
                                "- train: {at: [0, 0, 40]}\n", crossing, ""};
  const double stops[] = {33.2, 34.4, 38.7, 71.2};
  for (int i = 0; i < COUNT_OF(others); i++) {
    Trial *t = trial_begin(state,
                           "objects:\n- track: {pieces: [{straight: {length: 70}}, {buffer: {}}]}\n- train: "
                           "{at: [0, 0, 8], speed: 100}\n%s",
                           others[i]);
    trial_run(t, 2);
    assert_arrives(t, vec3(0, 0, stops[i]), 0.5);
    assert_true(train(t, 0)->speed == 0 && train(t, t->sim->course.trains.count - 1)->speed == 0);
  }
}

typedef struct {
  int count;
  double speed;
} Clacks;

// Each must come when one of the two cars' eight axles is over the joint.
static void check_clack(void *context, const Event *event) {
  Clacks *clacks = context;
  if (event->kind != EVENT_CLACK) return;
  double behind = 15 + event->time * clacks->speed - event->at.z, miss = INFINITY;
  for (int axle = 0; axle < 8; axle++)
    miss = lesser(miss, fabs(behind - (axle >> 2) * CAR_PITCH - (axle >> 1 & 1) * BOGIE_SPACING -
                             (axle & 1 ? AXLE_OFFSET : -AXLE_OFFSET)));
  assert_near(miss, 0, 1e-6);
  clacks->count++;
}

TRIAL_TEST(every_axle_clacks_once_at_its_exact_time) {
  const double speeds[] = {1, 7.3, 100, 150};
  for (int i = 0; i < COUNT_OF(speeds); i++) {
    Trial *t = trial_begin(
        state,
        "objects:\n- rail: {length: 90}\n- joint: {at: [0, 0, 20]}\n- joint: {at: [0, 0.2, 20.5], name: tunnel "
        "weld joint}\n- joint: {at: [1.3, 0, 25]}\n- train: {at: [0, 0, 15], speed: %g, cars: 2}\n",
        speeds[i]);
    Clacks clacks = {0, speeds[i]};
    play_listen(t->play, (Listener){check_clack, &clacks, 0});
    trial_run(t, 30 / speeds[i]);
    assert_true(clacks.count == 16 && train(t, 0)->sound == SETTING_TUNNEL);
  }
}

TRIAL_TEST(the_player_boards_drives_brakes_and_steps_off) {
  Trial *t = trial_begin(
      state, "player: {at: [2, 4]}\nsolution: [{time: 0.5, use: true, throttle: 1}, {time: 2.5, use: false, "
             "throttle: 0}, {time: 3, brake: true}, {time: 5, use: true}]\nobjects:\n" FLOOR
             "- rail: {length: 30}\n- train: {at: [0, 0, 4]}\n");
  trial_run(t, 3);
  assert_near(train(t, 0)->speed, 6, 1e-9);
  assert_near(t->sim->player.head.z, front(t).z - 1.4, 1e-6);
  trial_run(t, 3);
  assert_true(train(t, 0)->speed == 0 && t->sim->player.train == NO_TRAIN);
  assert_near(t->sim->player.head.y, EYE_HEIGHT, 1e-3);
}

TRIAL_TEST(a_shot_inherits_the_trains_velocity_and_the_preview_knows_it) {
  Trial *t = trial_begin(state, "objects:\n- rail: {length: 90}\n- wall: {points: [[6, 0], [6, 90]], height: "
                                "5}\n- train: {at: [0, 0, 8], speed: 10, aboard: true}\n");
  trial_run(t, 0.5);
  Input input = {.look = vec3(1, 0, 0), .fire = true};
  Preview preview = preview_shot(
      &t->arena, t->sim, aim_barrel(&t->sim->course, &t->sim->settings, t->sim->player.head, input.look), 1, 3);
  play_step(t->play, &input);
  assert_vec3(trial_velocity(t, 0), vec3(12, 0, 10), 1e-9);
  assert_vec3(ball_position(trial_ball(t, 0), preview.bounces.items[0].time), preview.bounces.items[0].at,
              1e-8);
}

TRIAL_TEST(a_ball_bounces_off_a_moving_car_in_its_frame) {
  Trial *t = trial_begin(state, "objects:\n- rail: {length: 90}\n- ball: {at: [0, 0.6, 20], velocity: [0, 0, "
                                "-2]}\n- train: {at: [0, 0, 8], speed: 10}\n");
  trial_run(t, 2);
  assert_vec3(trial_velocity(t, 0), vec3(0, 0, 22), 1e-6);
}

TRIAL_TEST(a_train_runs_through_a_shell_unless_its_world_or_a_prop_is_in_the_way) {
  const char *const cases[][2] = {
      {"-1", ""}, {"0.1", ""}, {"-1", "- crate: {at: [0, 15], size: [2, 0.3, 4]}\n"}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Trial *t = trial_begin(
        state,
        "worlds: {w: {shape: {plane: {at: [0, %s, 0]}}}}\nobjects:\n- rail: {length: 90}\n- sphere: {at: [0, "
        "0, 30], radius: 8, inside: w}\n- train: {at: [0, 0, 8], speed: 10, aboard: true}\n%s",
        cases[i][0], cases[i][1]);
    trial_run(t, 2.5);
    assert_int_equal(train(t, 0)->derailed, i > 0);
    assert_true(i > 0 || t->sim->player.space == 1);
  }
}

TRIAL_TEST(inspection_names_each_fault_with_its_line) {
  const char *const cases[][2] = {
      {"- rail: {at: [0, 0, 10.3]}", "trial:4:3: warning: there is a gap of 0.30 m to the track of line 3"},
      {"- rail: {at: [0.9, 0, 10]}", "0.90 m out of line"},
      {"- box: {at: [0, 0, 5]}", "trial:3:3: warning: the object of line 4 lies over"},
      {"- track: {at: [2, 0, -9], pieces: [{straight: {length: 19}}, {straight: {}}]}\n- rail: {at: [4, 0, 0]}",
       nullptr},
      {"- train: {at: [0, 0, 1]}", "off the rails"},
      {"- rail: {at: [1.3, 0, 0]}\n- rail: {at: [0, 0, 20], rotate: [0, 180, 0]}\n" FLOOR, nullptr}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Problems problems = {};
    inspect_railway(trial_begin(state, "objects:\n- rail: {}\n%s\n", cases[i][0])->sim, &problems);
    assert_int_equal(problems.warnings > 0, cases[i][1] != nullptr);
    if (cases[i][1]) assert_mentions(problems.list.items[0].text, cases[i][1]);
    problems_clear(&problems);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      trial_test(the_slots_transform_sets_the_way_whatever_its_collider),
      trial_test(a_train_derails_without_rail_and_can_be_put_back),
      trial_test(random_circuits_hold_for_a_hundred_laps),
      trial_test(pieces_end_where_their_geometry_says),
      trial_test(a_coaster_keeps_its_energy_through_a_loop_and_a_banked_helix),
      trial_test(a_switch_is_thrown_by_hand_or_by_a_lever),
      trial_test(a_switch_waits_while_a_train_is_on_it),
      trial_test(a_trailing_train_pushes_a_wrongly_set_switch_over),
      trial_test(trains_that_meet_stop_and_so_does_one_at_a_buffer),
      trial_test(every_axle_clacks_once_at_its_exact_time),
      trial_test(the_player_boards_drives_brakes_and_steps_off),
      trial_test(a_shot_inherits_the_trains_velocity_and_the_preview_knows_it),
      trial_test(a_ball_bounces_off_a_moving_car_in_its_frame),
      trial_test(a_train_runs_through_a_shell_unless_its_world_or_a_prop_is_in_the_way),
      trial_test(inspection_names_each_fault_with_its_line),
  };
  return cmocka_run_group_tests_name("railway", tests, nullptr, nullptr);
}
