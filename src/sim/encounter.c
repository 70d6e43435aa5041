// What a ball finds when it reaches the course: a target or a skin to pass through, a pocket, or a surface.
#include "sim/flight.h"

// Finding a touch on a field or a skin is far more work, so it counts as several.
constexpr int FIELD_TOUCH_COST = 16;

// A field slides along with its shell, and may advance on its own besides.
static Vec3 surface_velocity(const Balls *balls, const Ball *ball, const Hit *hit, const Part *part) {
  Vec3 normal = hit->touch.normal;
  double time = ball->since - balls->step_start;
  const Motion *motion = part ? &part->motion : hit->space ? &hit->space->motion : nullptr;
  Vec3 velocity =
      motion ? motion_velocity_at(motion, vec3_along(ball->flight.at, normal, -ball->radius), time) : VEC3_ZERO;
  if (hit->kind != HIT_FIELD) return velocity;
  FieldSpan span = course_field(balls->course, hit->space);
  return vec3_along(vec3_across(velocity, normal), normal, field_advance(&span, ball->flight.at, time));
}

static Contact contact_for(const Balls *balls, const Ball *ball, const Hit *hit) {
  const Object *object = hit->collider ? hit->collider->object : hit->space->shell;
  const Material *material = object->material;
  Contact contact = {hit->touch.normal,
                     VEC3_ZERO,
                     first_given(material->restitution, ball->restitution),
                     first_given(material->friction, ball->friction),
                     material->drag,
                     .object = object};
  if (ball->is_drone) contact = (Contact){contact.normal, .restitution = 1, .object = object};
  if (balls->course->flat) contact.normal = vec3_unit_or(vec3_flat(contact.normal), VEC3_ZERO);
  contact.part = course_part_of(balls->course, hit->collider);
  contact.velocity = surface_velocity(balls, ball, hit, contact.part);
  if (!balls->course->flat) return contact;
  // On a table only level motion counts, but a slope that rises closes in all the same.
  double level = vec3_dot(contact.normal, hit->touch.normal);
  contact.velocity = vec3_along(vec3_flat(contact.velocity), contact.normal,
                                level > 0.1 ? contact.velocity.y * hit->touch.normal.y / level : 0);
  return contact;
}

static void strike_part(Balls *balls, const Ball *ball, Part *part) {
  const Object *object = part->object;
  part->changed_at = ball->since;
  part->hits += part->hits < INT32_MAX;
  if (object->kind == OBJECT_LEVER) {
    part->on = !part->on;
    balls_tell(balls, ball, (Event){EVENT_LEVER, .object = object});
  }
  if (!object->material->breaks || part->hits < object->material->breaks) return;
  part->gone = true;
  balls->course->breakages++;
  balls_tell(balls, ball, (Event){EVENT_BREAK, .object = object});
}

// Whether the ball has stopped short of the field. If not, notes how far it has sunk in.
static bool falls_short_of_field(const Balls *balls, const Ball *ball, Contact *contact) {
  FieldSpan span = course_field(balls->course, ball->hit.space);
  double sunk =
      ball->radius - field_proximity(&span, ball->flight.at, ball->since - balls->step_start, INFINITY).gap;
  bool reached = sunk > -TOLERANCE;
  contact->sunk = clamp(sunk, 0, FIELD_SLOP);
  return !reached;
}

static bool pass_skin(Balls *balls, Ball *ball, Vec3 normal) {
  int beyond = course_space_during(balls->course, ball->flight.at, ball->since - balls->step_start);
  if (!query_has_room(balls->course, beyond, ball->flight.at, ball->radius)) return false;
  ball->space = beyond;
  ball->clear.radius = 0;
  ball->supports.count = 0;
  balls_tell(balls, ball, (Event){EVENT_SKIN, .normal = normal});
  return true;
}

// Returns whether the ball has passed through whatever it met.
static bool pass_through(Balls *balls, Ball *ball, Contact *contact) {
  if (ball->hit.kind == HIT_FIELD) return falls_short_of_field(balls, ball, contact);
  if (ball->hit.kind == HIT_SKIN) return pass_skin(balls, ball, contact->normal);
  if (!contact->part) return false;
  if (contact->part->object->kind != OBJECT_TARGET) return contact->part->gone;
  if (!contact->part->on) balls_tell(balls, ball, (Event){EVENT_TARGET, .object = contact->object});
  part_switch(contact->part, true, ball->since);
  return true;
}

void encounter_course(Balls *balls, Ball *ball, double now) {
  Vec3 from = ball->flight.at;
  flight_land(balls, ball, ball->hit.touch.time, now);
  ball->tally.streak =
      vec3_length_squared(vec3_sub(from, ball->flight.at)) < square(TOLERANCE) ? ball->tally.streak + 1 : 1;
  ball->tally.touches += ball->hit.kind == HIT_COLLIDER ? 1 : FIELD_TOUCH_COST;
  Contact contact = contact_for(balls, ball, &ball->hit);
  int bounces = ball->bounces;
  if (pass_through(balls, ball, &contact)) {
    flight_launch(balls, ball);
    if (ball->tally.touches >= MOST_TOUCHES) flight_stall(balls, ball);
  } else if (ball->hit.collider && ball->hit.collider->object->material->swallows && !ball->is_drone) {
    flight_end(balls, ball, EVENT_SWALLOW, contact.object);
  } else {
    contact_resolve(balls, ball, &contact);
    if (contact.part && ball->bounces > bounces && !ball->is_drone) strike_part(balls, ball, contact.part);
  }
}
