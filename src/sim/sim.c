#include "sim/sim.h"

#include "base/hash.h"
#include "sim/machinery.h"
#include "sim/rider.h"
#include "sim/triggers.h"

// A rider goes with the car, wherever that has been put.
static void finish_placing_trains(Sim *sim) {
  course_place_cars(&sim->course);
  if (sim->player.train != NO_TRAIN) rider_step(&sim->player, &sim->course);
}

static void start_trains(Sim *sim) {
  for (int i = 0; i < sim->course.trains.count; i++) {
    Train *train = &sim->course.trains.items[i];
    train_place(&sim->course, train);
    if (train->object->aboard) sim->player.train = i;
  }
  finish_placing_trains(sim);
  sim->driving.train = sim->player.train;
  if (sim->player.train != NO_TRAIN) sim->player.look = rider_first_look(&sim->player, &sim->course);
}

static void rerail_trains(Sim *sim) {
  for (int i = 0; i < sim->course.trains.count; i++)
    if (sim->course.trains.items[i].derailed) train_place(&sim->course, &sim->course.trains.items[i]);
  finish_placing_trains(sim);
}

Sim *sim_create(const Level *level, const Settings *settings, Simd simd) {
  Arena arena = {};
  Sim *sim = ARENA_NEW(&arena, Sim, 1);
  *sim = (Sim){.arena = arena, .level = level, .settings = *settings};
  sim->course = course_build(&sim->arena, level);
  sim->props = props_create(&sim->arena, &sim->course);
  sim->balls = balls_create(&sim->arena, &sim->course, &sim->settings, (BallsStart){0, true, simd});
  sim->player = player_at_start(&sim->course);
  start_trains(sim);
  for (int i = 0; i < sim->course.parts.count; i++)
    if (object_is_trigger(sim->course.parts.items[i].object)) ARRAY_PUSH(&sim->arena, &sim->triggers, i);
  for (int i = 0; i < sim->balls.own; i++)
    if (sim->balls.items[i].object->hazard) ARRAY_PUSH(&sim->arena, &sim->hazards, i);
  return sim;
}

void sim_destroy(Sim *sim) {
  if (!sim) return;
  props_destroy(sim->props);
  Arena arena = sim->arena;
  arena_free(&arena);
}

void sim_retune(Sim *sim, const Settings *settings) {
  sim->settings = *settings;
  balls_reconsider(&sim->balls);
}

static void suffer_hazards(Sim *sim) {
  for (int i = 0; i < sim->hazards.count; i++) {
    const Ball *hazard = &sim->balls.items[sim->hazards.items[i]];
    Vec3 at = ball_position(hazard, sim_time(sim));
    if (hazard->space == sim->player.space &&
        player_distance(&sim->player, at) < hazard->radius + PLAYER_RADIUS)
      sim->player = player_at_start(&sim->course);
  }
}

static void work_railway(Sim *sim, const Input *input) {
  Course *course = &sim->course;
  if (input->rerail) rerail_trains(sim);
  int signal = input->throw_switch ? trains_choose_switch(course, sim->player.train, sim->player.head) : -1;
  if (signal >= 0) course->switches[signal].by_hand = !course->switches[signal].by_hand;
  sim->driving = (Driving){sim->player.train, input->throttle, input->brake};
  trains_step(course, sim->driving, sim_time(sim), &sim->balls.listener);
}

static void fire(Sim *sim, Vec3 look) {
  Barrel barrel = aim_barrel(&sim->course, &sim->settings, sim->player.head, look);
  Launch launch = aim_launch(&sim->course, &sim->settings, barrel, &sim->player);
  balls_fire(&sim->balls, launch.at, launch.velocity, launch.space);
}

// The shot leaves before anything moves, so that it starts just as the last frame's preview did.
void sim_step(Sim *sim, const Input *input) {
  bool use_pressed = input->use && !sim->use_held;
  if (input->fire) fire(sim, input->look);
  machinery_step(&sim->course, input->use);
  props_step(sim->props, &sim->course);
  if (use_pressed) rider_board_or_leave(&sim->player, &sim->course);
  work_railway(sim, input);
  course_place_movers(&sim->course);
  if (sim->player.train != NO_TRAIN) rider_step(&sim->player, &sim->course);
  else player_step(&sim->player, &sim->course, &sim->settings, input);
  balls_step(&sim->balls);
  triggers_step(sim, use_pressed);
  suffer_hazards(sim);
  sim->player.look = input->look;
  sim->use_held = input->use;
}

Score sim_score(const Sim *sim) {
  Score score = {};
  for (int i = 0; i < sim->triggers.count; i++) {
    const Part *part = &sim->course.parts.items[sim->triggers.items[i]];
    score.targets += part->object->kind == OBJECT_TARGET;
    score.lit += part->object->kind == OBJECT_TARGET && part->on;
  }
  return score;
}

static uint64_t hash_vectors(uint64_t hash, Vec3 a, Vec3 b) {
  for (int i = 0; i < 3; i++) hash = hash_add_number(hash_add_number(hash, a.axis[i]), b.axis[i]);
  return hash;
}

uint64_t sim_hash(const Sim *sim) {
  uint64_t hash = hash_vectors(hash_vectors((uint64_t)sim->balls.step, sim->player.head, sim->player.velocity),
                               sim->player.look, VEC3_ZERO);
  for (int i = 0; i < sim->balls.count; i++) {
    const Ball *ball = &sim->balls.items[i];
    if (ball->state != BALL_GONE)
      hash =
          hash_add(hash_vectors(hash, ball_position(ball, sim_time(sim)), ball_velocity(ball, sim_time(sim))),
                   (uint64_t)ball->bounces);
  }
  for (int i = 0; i < sim->course.parts.count; i++) {
    const Part *part = &sim->course.parts.items[i];
    hash = hash_vectors(hash_vectors(hash, part->end.at, part->end.rotation.x), part->velocity,
                        vec3(part->turning, part->on, part->hits));
  }
  for (int i = 0; i < sim->level->signal_count; i++) hash = hash_add(hash, sim->course.switches[i].thrown);
  return hash;
}

bool sim_is_still(const Sim *sim) {
  const Course *course = &sim->course;
  if (vec3_distance(sim->player.head, sim->player.last_head) >= TOLERANCE) return false;
  for (int i = 0; i < sim->balls.count; i++) {
    const Ball *ball = &sim->balls.items[i];
    bool is_shot = i >= sim->balls.own;
    if (ball->state != BALL_GONE && (is_shot || !vec3_is_zero(ball_velocity(ball, sim_time(sim)))))
      return false;
  }
  for (int i = 0; i < course->parts.count; i++) {
    const Motion *motion = &course->parts.items[i].motion;
    if (fabs(motion->spin) + vec3_length(motion->velocity) >= 1e-4) return false; // props never quite stop
  }
  for (int i = 1; i < course->spaces.count; i++) {
    const Space *space = &course->spaces.items[i];
    bool is_seen = i == sim->player.space || space->shell->openings.count;
    if (space->fields && is_seen) return false;
  }
  return true;
}
