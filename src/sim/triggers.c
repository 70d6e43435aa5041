#include "sim/triggers.h"

#include "geom/closest.h"

constexpr double LEVER_REACH = 2.0;

// What is no higher than this above a plate presses it.
constexpr double PLATE_SENSING = 0.1;

static Vec3 place_of(const Part *part) { return pose_apply(&part->end, part->object->at); }

static bool is_on_plate(const Part *plate, Vec3 foot) {
  Vec3 offset = vec3_sub(foot, place_of(plate));
  return fabs(offset.y) <= PLATE_SENSING &&
         vec3_length_squared(vec3_flat(offset)) <= square(plate->object->radius);
}

// A ball counts if it has passed over during the step, so that a fast one is not missed.
static bool has_rolled_over(const Part *plate, const Ball *ball, double now) {
  if (ball->state == BALL_GONE || ball->is_drone) return false;
  Segment passed = segment_between(ball_position(ball, now - STEP_SECONDS), ball_position(ball, now));
  Vec3 nearest = closest_on_segment(passed, vec3_along(place_of(plate), VEC3_UP, ball->radius));
  return is_on_plate(plate, vec3_along(nearest, VEC3_UP, -ball->radius));
}

static bool is_pressed(const Sim *sim, const Part *plate) {
  if (is_on_plate(plate, vec3_along(sim->player.head, VEC3_UP, -EYE_HEIGHT))) return true;
  for (int i = 0; sim->props && i < sim->course.parts.count; i++) {
    const Part *part = &sim->course.parts.items[i];
    if (part->inverse_mass > 0 && !part->gone && is_on_plate(plate, part->centre)) return true;
  }
  for (int i = 0; i < sim->balls.count; i++)
    if (has_rolled_over(plate, &sim->balls.items[i], sim_time(sim))) return true;
  return false;
}

static void throw_by_hand(const Sim *sim, Part *lever) {
  const Listener *listener = &sim->balls.listener;
  part_switch(lever, !lever->on, sim_time(sim));
  if (listener->hear)
    listener->hear(listener->context, &(Event){EVENT_LEVER, sim_time(sim), .ball = -1, .at = place_of(lever),
                                               .object = lever->object, .train = NO_TRAIN});
}

void triggers_step(Sim *sim, bool use_pressed) {
  for (int i = 0; i < sim->triggers.count; i++) {
    Part *part = &sim->course.parts.items[sim->triggers.items[i]];
    const Object *object = part->object;
    if (object->kind == OBJECT_PLATE)
      part_switch(part, (part->on && object->latch) || is_pressed(sim, part), sim_time(sim));
    if (object->kind == OBJECT_LEVER && use_pressed &&
        player_distance(&sim->player, place_of(part)) <= LEVER_REACH)
      throw_by_hand(sim, part);
  }
}
