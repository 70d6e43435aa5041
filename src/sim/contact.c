// What happens when a ball meets a surface.
#include "geom/reflect.h"
#include "sim/flight.h"

// A ball leaves a wedge of θ degrees after at most 180 / θ bounces, so these let it out of any above half a
// degree within one step. An elastic one that needs more goes on in the next.
constexpr int LONGEST_STREAK = 400;
constexpr int MOST_TOUCHES = 1024;

// Finding a touch on a field or a skin is far more work, so it counts as several.
constexpr int FIELD_TOUCH_COST = 16;

// A rolling ball that loses energy stops below this speed, or once it has stayed this near one place for so
// long.
constexpr double RESTING_SPEED = 0.005;
constexpr double LINGERING_REACH = 0.001;
constexpr int LINGERING_STEPS = STEPS_PER_SECOND / 2;

void contact_count_bounce(Balls *balls, Ball *ball, Vec3 in, Vec3 normal, const Object *object) {
  ball->bounces += ball->bounces < INT32_MAX;
  if (ball_index(balls, ball) >= balls->listener.first_ball)
    balls_tell(
        balls, ball,
        (Event){EVENT_BOUNCE, .in = in, .normal = normal, .out = ball->flight.velocity, .object = object});
  if (!ball->object && ball->bounces >= balls->settings->shot.bounces)
    flight_end(balls, ball, EVENT_EXPIRE, nullptr);
}

// Changes the ball's velocity relative to a free prop, sharing the change out by how readily each gives way.
static void exchange(Ball *ball, Part *prop, Vec3 point, Vec3 change) {
  double mobility = 1 / ball->mass + part_mobility(prop, point, vec3_unit_or(change, VEC3_UP));
  ball->flight.velocity = vec3_along(ball->flight.velocity, change, 1 / (mobility * ball->mass));
  part_push(prop, point, vec3_scale(change, -1 / mobility));
}

static void bounce_off_prop(Ball *ball, const Contact *contact) {
  Vec3 n = contact->normal, point = vec3_along(ball->flight.at, n, -ball->radius);
  Vec3 d = vec3_sub(ball->flight.velocity, part_free_velocity(contact->part, point));
  if (vec3_dot(d, n) >= 0) return;
  exchange(ball, contact->part, point, vec3_sub(reflect(d, n, contact->restitution, 0), d));
  Vec3 sliding = vec3_across(vec3_sub(ball->flight.velocity, part_free_velocity(contact->part, point)), n);
  exchange(ball, contact->part, point, vec3_scale(sliding, -contact->friction));
}

static void add_support(Supports *supports, const Contact *contact) {
  int at = 0;
  while (at < supports->count && vec3_dot(supports->normals[at], contact->normal) < 0.999) at++;
  if (at == MOST_SUPPORTS) {
    for (int i = 1; i < MOST_SUPPORTS; i++) supports->normals[i - 1] = supports->normals[i];
    at--;
  }
  supports->normals[at] = contact->normal;
  supports->count = int_max(supports->count, at + 1);
  supports->drag = contact->drag;
}

// A ball in a hollow can rock from one support to another for ever, by less than can be seen.
static bool has_lingered(Ball *ball) {
  if (vec3_distance(ball->flight.at, ball->haunt) > LINGERING_REACH) {
    ball->haunt = ball->flight.at;
    ball->lingered = 0;
  }
  ball->lingered += !ball->supports.count;
  return ball->lingered > LINGERING_STEPS;
}

// The ball stays on the surface and slides along it, braked in proportion to the weight that the surface bears.
// Returns whether that holds it still.
static bool settle(const Balls *balls, Ball *ball, const Contact *contact) {
  bool lingered = has_lingered(ball);
  add_support(&ball->supports, contact);
  Vec3 gravity = ball_gravity(balls, ball), relative = vec3_sub(ball->flight.velocity, contact->velocity);
  Vec3 sliding = supports_constrain(&ball->supports, vec3_across(relative, contact->normal));
  Vec3 downhill = supports_constrain(&ball->supports, gravity);
  double grip = contact->friction * vec3_distance(gravity, downhill), speed = vec3_length(sliding);
  double braking = ball->tally.braked ? 0 : lesser(speed, grip * STEP_SECONDS);
  bool lossy = contact->restitution < 1 || contact->friction > 0 || first_given(contact->drag, ball->drag) > 0;
  bool held = speed - braking <= (lossy ? RESTING_SPEED : 1e-9) &&
              vec3_length(downhill) <= grip + TOLERANCE * vec3_length(gravity);
  held |= lossy && lingered && speed < vec3_length(gravity) * STEP_SECONDS;
  ball->tally.braked |= braking > 0;
  ball->flight.velocity =
      held ? contact->velocity : vec3_along(contact->velocity, sliding, speed > 0 ? 1 - braking / speed : 0);
  if (lossy) ball->flight.at = vec3_along(ball->flight.at, contact->normal, contact->sunk);
  return held;
}

static bool is_moving(const Part *part) { return part && !motion_is_still(&part->motion); }

// Returns whether the ball is caught between this surface and the last. It then keeps its speed along them.
static bool pinch(Ball *ball, const Contact *contact) {
  const Part *crusher = is_moving(contact->part)     ? contact->part
                        : is_moving(ball->last_part) ? ball->last_part
                                                     : nullptr;
  Vec3 n = contact->normal, crease = vec3_unit_or(vec3_cross(n, ball->last_normal), VEC3_ZERO),
       *v = &ball->flight.velocity;
  bool opposed = vec3_dot(n, ball->last_normal) < TOLERANCE - 1;
  bool escaping = !crusher && contact->restitution >= 1 && vec3_parallel(n, ball->normal_before_last);
  if (!(opposed && ball->tally.streak > 1) && (escaping || ball->tally.streak < LONGEST_STREAK) &&
      !(crusher && ball->tally.touches >= MOST_TOUCHES))
    return false;
  *v = vec3_parallel(n, ball->last_normal) || opposed ? vec3_across(*v, n)
                                                      : vec3_scale(crease, vec3_dot(*v, crease));
  if (crusher) ball->tally.ignored = crusher;
  return true;
}

// A turning surface would catch up with a ball that only just leaves it, again and again. And a prop moves on
// as planned until the step ends, so a ball that has shoved it must wait for that.
static void keep_ahead(const Balls *balls, Ball *ball, const Contact *contact) {
  Vec3 relative = vec3_sub(ball->flight.velocity, contact->velocity);
  double swing = radians_of(fabs(contact->part->motion.spin)) * STEP_SECONDS *
                 (vec3_length(relative) + vec3_length(contact->velocity));
  double lacking = swing / 2 - vec3_dot(relative, contact->normal);
  if (lacking <= 0) return;
  ball->owed = vec3_scale(contact->normal, -lacking);
  ball->flight.velocity = vec3_sub(ball->flight.velocity, ball->owed);
  ball->renew_at = balls->step_end;
}

// Returns whether the ball is held still. Hops too small to see would come without end, so they are left out:
// for a lossy ball those shorter than two steps, and for an elastic one those lower than about a micrometre.
static bool rebound(Balls *balls, Ball *ball, const Contact *contact) {
  Vec3 n = contact->normal, in = ball->flight.velocity, d = vec3_sub(in, contact->velocity);
  double weight = greater(-vec3_dot(ball_gravity(balls, ball), n), -vec3_dot(ball->flight.acceleration, n));
  double smallest_hop = weight * STEP_SECONDS / (contact->restitution < 1 ? 1 : 16), closing = -vec3_dot(d, n);
  bool is_impact = closing > greater(smallest_hop, 0),
       is_free_prop = contact->part && part_is_free(contact->part);
  if (is_free_prop && (is_impact || fabs(n.y) < 0.5)) bounce_off_prop(ball, contact);
  else if (is_impact)
    ball->flight.velocity = vec3_add(contact->velocity, reflect(d, n, contact->restitution, contact->friction));
  if (is_impact && closing > vec3_length(balls->gravity) * STEP_SECONDS) ball->supports.count = 0;
  bool stays =
      weight > 0 && closing * contact->restitution < smallest_hop && !(is_free_prop && fabs(n.y) < 0.5);
  bool held = stays && settle(balls, ball, contact);
  // A ball that rolls on a curve keeps landing on it, by a hair each time; that is no bounce.
  bool counts = is_impact && ball->tally.streak <= 3 && closing > weight * STEP_SECONDS;
  if (counts) contact_count_bounce(balls, ball, in, n, contact->object);
  return held;
}

// A sweep ends a hair inside the surface. Backing out is paid for from the speed, or the hairs would add up.
static void back_out(const Balls *balls, Ball *ball, Vec3 normal) {
  double closing = -vec3_dot(ball->flight.velocity, normal),
         work = -2 * vec3_dot(ball_gravity(balls, ball), normal) * SWEEP_DEPTH;
  ball->flight.at = vec3_along(ball->flight.at, normal, SWEEP_DEPTH);
  if (work != 0 && closing > 0 && square(closing) > work)
    ball->flight.velocity = vec3_along(ball->flight.velocity, normal, closing - sqrt(square(closing) - work));
}

void contact_resolve(Balls *balls, Ball *ball, const Contact *contact) {
  back_out(balls, ball, contact->normal);
  bool pinched = pinch(ball, contact), held = !pinched && rebound(balls, ball, contact);
  if (ball->state == BALL_GONE) return;

  ball->normal_before_last = ball->last_normal;
  ball->last_normal = contact->normal;
  ball->last_part = contact->part;
  flight_launch(balls, ball);
  if (held) ball->flight.acceleration = VEC3_ZERO;
  if (held && !is_moving(contact->part) && vec3_is_zero(contact->velocity)) ball->state = BALL_RESTING;
  else if (ball->tally.touches >= MOST_TOUCHES || ball->tally.streak >= LONGEST_STREAK)
    flight_stall(balls, ball);
  else if (contact->part && !pinched) keep_ahead(balls, ball, contact);
}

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

// Returns whether the ball has passed through whatever it met.
static bool pass_through(Balls *balls, Ball *ball, Contact *contact) {
  Course *course = balls->course;
  if (ball->hit.kind == HIT_FIELD) {
    FieldSpan span = course_field(course, ball->hit.space);
    contact->sunk =
        ball->radius - field_proximity(&span, ball->flight.at, ball->since - balls->step_start, INFINITY).gap;
    bool reached = contact->sunk > -TOLERANCE;
    contact->sunk = clamp(contact->sunk, 0, FIELD_SLOP);
    return !reached;
  }
  if (ball->hit.kind == HIT_SKIN) {
    int beyond = course_space_during(course, ball->flight.at, ball->since - balls->step_start);
    if (!query_has_room(course, beyond, ball->flight.at, ball->radius)) return false;
    ball->space = beyond;
    ball->clear.radius = 0;
    ball->supports.count = 0;
    balls_tell(balls, ball, (Event){EVENT_SKIN, .normal = contact->normal});
    return true;
  }
  if (!contact->part) return false;
  if (contact->part->object->kind != OBJECT_TARGET) return contact->part->gone;
  if (!contact->part->on) balls_tell(balls, ball, (Event){EVENT_TARGET, .object = contact->object});
  part_switch(contact->part, true, ball->since);
  return true;
}

void contact_meet_course(Balls *balls, Ball *ball, double now) {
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
