#include "sim/sim.h"

#include "base/hash.h"
#include "geom/closest.h"
#include "sim/machinery.h"
#include "sim/rider.h"

constexpr double LEVER_REACH = 2.0;

// What is no higher than this above a plate presses it.
constexpr double PLATE_SENSING = 0.1;

static void place_trains(Sim *sim, bool only_derailed) {
  for (int i = 0; i < sim->course.trains.count; i++) {
    Train *train = &sim->course.trains.items[i];
    if (only_derailed && !train->derailed) continue;
    train_place(&sim->course, train);
    if (train->object->aboard && !only_derailed) sim->player.train = i;
  }
  course_place_cars(&sim->course);
  if (sim->player.train != NO_TRAIN) rider_step(&sim->player, &sim->course);
}

Sim *sim_create(const Level *level, const Settings *settings, Simd simd) {
  Arena arena = {};
  Sim *sim = ARENA_NEW(&arena, Sim, 1);
  *sim = (Sim){.arena = arena, .level = level, .settings = *settings};
  sim->course = course_build(&sim->arena, level);
  sim->props = props_create(&sim->arena, &sim->course);
  sim->balls = balls_create(&sim->arena, &sim->course, &sim->settings, (BallsStart){0, true, simd});
  sim->player = player_at_start(&sim->course);
  place_trains(sim, false);
  sim->driving.train = sim->player.train;
  if (sim->player.train != NO_TRAIN) sim->player.look = rider_first_look(&sim->player, &sim->course);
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

static Vec3 place_of(const Part *part) { return pose_apply(&part->end, part->object->at); }

static bool is_on_plate(const Part *plate, Vec3 foot) {
  Vec3 offset = vec3_sub(foot, place_of(plate));
  return fabs(offset.y) <= PLATE_SENSING &&
         vec3_length_squared(vec3_flat(offset)) <= square(plate->object->radius);
}

// A ball counts if it has passed over during the step, so that a fast one is not missed.
static bool is_pressed(const Sim *sim, const Part *plate) {
  if (is_on_plate(plate, vec3_along(sim->player.head, VEC3_UP, -EYE_HEIGHT))) return true;
  for (int i = 0; sim->props && i < sim->course.parts.count; i++) {
    const Part *part = &sim->course.parts.items[i];
    if (part->inverse_mass > 0 && !part->gone && is_on_plate(plate, part->centre)) return true;
  }
  for (int i = 0; i < sim->balls.count; i++) {
    const Ball *ball = &sim->balls.items[i];
    if (ball->state == BALL_GONE || ball->is_drone) continue;
    Segment passed =
        segment_between(ball_position(ball, sim_time(sim) - STEP_SECONDS), ball_position(ball, sim_time(sim)));
    if (is_on_plate(plate,
                    vec3_along(closest_on_segment(passed, vec3_along(place_of(plate), VEC3_UP, ball->radius)),
                               VEC3_UP, -ball->radius)))
      return true;
  }
  return false;
}

static void work_triggers(Sim *sim, bool use_pressed) {
  for (int i = 0; i < sim->triggers.count; i++) {
    Part *part = &sim->course.parts.items[sim->triggers.items[i]];
    const Object *object = part->object;
    if (object->kind == OBJECT_PLATE)
      part_switch(part, (part->on && object->latch) || is_pressed(sim, part), sim_time(sim));
    if (object->kind == OBJECT_LEVER && use_pressed &&
        vec3_distance(closest_on_segment(player_spine(&sim->player), place_of(part)), place_of(part)) <=
            LEVER_REACH)
      part_switch(part, !part->on, sim_time(sim));
  }
}

static void suffer_hazards(Sim *sim) {
  for (int i = 0; i < sim->hazards.count; i++) {
    const Ball *hazard = &sim->balls.items[sim->hazards.items[i]];
    Vec3 at = ball_position(hazard, sim_time(sim));
    if (hazard->space == sim->player.space &&
        vec3_distance(closest_on_segment(player_spine(&sim->player), at), at) < hazard->radius + PLAYER_RADIUS)
      sim->player = player_at_start(&sim->course);
  }
}

static void work_railway(Sim *sim, const Input *input) {
  Course *course = &sim->course;
  if (input->use && !sim->using) rider_board_or_leave(&sim->player, course);
  if (input->rerail) place_trains(sim, true);
  int signal = input->throw_switch ? trains_choose_switch(course, sim->player.train, sim->player.head) : -1;
  if (signal >= 0) course->switches[signal].by_hand = !course->switches[signal].by_hand;
  sim->driving = (Driving){sim->player.train, input->throttle, input->brake};
  trains_step(course, sim->driving, sim_time(sim), &sim->balls.listener);
}

// The shot leaves before anything moves, so that it starts just as the last frame's preview did.
void sim_step(Sim *sim, const Input *input) {
  if (input->fire) {
    Launch launch =
        aim_launch(&sim->course, &sim->settings,
                   aim_barrel(&sim->course, &sim->settings, sim->player.head, input->look), &sim->player);
    balls_fire(&sim->balls, launch.at, launch.velocity, launch.space);
  }
  machinery_step(&sim->course, input->use);
  props_step(sim->props, &sim->course);
  work_railway(sim, input);
  course_place_movers(&sim->course);
  if (sim->player.train != NO_TRAIN) rider_step(&sim->player, &sim->course);
  else player_step(&sim->player, &sim->course, &sim->settings, input);
  balls_step(&sim->balls);
  work_triggers(sim, input->use && !sim->using);
  suffer_hazards(sim);
  sim->player.look = input->look;
  sim->using = input->use;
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
  bool still = vec3_distance(sim->player.head, sim->player.last_head) < 1e-6;
  for (int i = 0; still && i < sim->balls.count; i++) {
    const Ball *ball = &sim->balls.items[i];
    still =
        ball->state == BALL_GONE || (i < sim->balls.own && vec3_is_zero(ball_velocity(ball, sim_time(sim))));
  }
  for (int i = 0; still && i < course->parts.count; i++) {
    const Motion *motion = &course->parts.items[i].motion;
    still = fabs(motion->spin) + vec3_length(motion->velocity) < 1e-4; // props never quite stop
  }
  for (int i = 1; still && i < course->spaces.count; i++)
    still = !course->spaces.items[i].fields ||
            (i != sim->player.space && !course->spaces.items[i].shell->openings.count);
  return still;
}
