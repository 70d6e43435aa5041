// What happens when two balls meet. On a table they are discs, whatever their sizes.
#include <float.h>

#include "geom/reflect.h"
#include "sim/flight.h"

// Each ball may have this many collisions in a step, and beyond that they draw on a common stock. With that
// spent, a ball waits for the next step: in a jam time runs slow, but nothing passes through anything.
constexpr int COLLISIONS_EACH = 4;

// Without this, a ball that sits on others would slide off any slope of the pile.
constexpr double PILE_FRICTION = 0.5;

// Balls that are within this many times their radii count as touching.
constexpr double TOUCHING = 1.01;

// From `b` to `a`.
static inline Vec3 between(const Balls *balls, Vec3 a, Vec3 b) {
  Vec3 offset = vec3_sub(a, b);
  offset.y = balls->course->flat ? 0 : offset.y;
  return offset;
}

// When two balls that close in a straight line come within `reach` of each other, or INFINITY. Whether they
// do is a coin toss, so a miss divides by zero rather than branch.
static inline double time_to_meet(Vec3 offset, Vec3 velocity, double reach) {
  double closing = -vec3_dot(offset, velocity),
         apart = greater(vec3_length_squared(offset) - reach * reach, DBL_MIN);
  double discriminant = closing * closing - apart * vec3_length_squared(velocity);
  double meets = (closing > SWEEP_DEPTH * reach) & (discriminant > 0);
  return apart / fabs(meets * (closing + sqrt(fabs(discriminant))));
}

[[gnu::noinline]] static double time_on_curve(Arc relative, double reach, double limit) {
  Touch touch = {.time = limit};
  return sweep_sphere(&(Solid){SOLID_SPHERE, .sphere.radius = reach}, &relative, 0, &touch) ? touch.time
                                                                                            : INFINITY;
}

static inline double time_to_ball(const Balls *balls, const Ball *ball, const Arc *path, const Ball *other,
                                  double now, double limit) {
  if (other->space != ball->space) return INFINITY;
  double elapsed = now - other->since, reach = ball->radius + other->radius;
  Vec3 offset = between(balls, path->at, arc_at(&other->flight, elapsed)),
       velocity = vec3_sub(path->velocity, arc_velocity(&other->flight, elapsed)),
       pull = vec3_sub(path->acceleration, other->flight.acceleration);
  return vec3_length_squared(pull) > 0 ? time_on_curve((Arc){offset, velocity, pull}, reach, limit)
                                       : time_to_meet(offset, velocity, reach);
}

double collision_find(const Balls *balls, Ball *ball, const Arc *path, double now, double limit) {
  int partner = -1;
  unsigned stamp = 0;
  for (int i = 0; i < balls->crowd.found.count; i++) {
    int index = balls->crowd.found.items[i];
    const Ball *other = &balls->items[index];
    double time = time_to_ball(balls, ball, path, other, now, limit);
    int earlier = time < limit; // another coin toss, so it multiplies rather than branches
    partner += (index - partner) * earlier;
    stamp += (other->stamp - stamp) * (unsigned)earlier;
    limit = lesser(time, limit);
  }
  balls->partners[ball_index(balls, ball)] = ball->partner = partner;
  ball->partner_stamp = stamp;
  return limit;
}

static inline bool rests_on(const Balls *balls, const Ball *above, const Ball *below, Vec3 below_at) {
  Vec3 offset = between(balls, above->flight.at, below_at);
  return above->state == BALL_RESTING && above->on_balls && vec3_dot(offset, balls->gravity) < 0 &&
         vec3_length(offset) <= TOUCHING * (above->radius + below->radius);
}

// `waking` is a stack of those that have been woken, but whose own load has not.
void collision_wake_above(Balls *balls, const Ball *ball, double now) {
  if (vec3_is_zero(balls->gravity)) return;
  int waiting = 0;
  for (const Ball *below = ball;; below = &balls->items[balls->waking[--waiting]]) {
    Vec3 at = ball_position(below, now);
    int first = waiting;
    crowd_find(&balls->crowd, &(Claim){.at = at, .radius = TOUCHING * below->radius, .start = now},
               below->radius);
    for (int i = 0; i < balls->crowd.found.count; i++) {
      Ball *above = &balls->items[balls->crowd.found.items[i]];
      if (!rests_on(balls, above, below, at)) continue;
      flight_land(balls, above, 0, now);
      flight_launch(balls, above);
      balls->waking[waiting++] = ball_index(balls, above);
    }
    // Planning uses the list of neighbours too, so it comes after.
    for (int i = first; i < waiting; i++) flight_plan(balls, &balls->items[balls->waking[i]], now);
    if (!waiting) return;
  }
}

static bool swallows(const Ball *ball, const Ball *other) { return ball->swallows && !other->is_drone; }

// Starts the flight that follows a collision. One that `counts` is a bounce, and knocks the ball off its
// supports.
static void fly_off(Balls *balls, Ball *ball, Vec3 in, Vec3 normal, const Ball *other, bool counts) {
  if (counts || (ball->supports.count && vec3_dot(ball->flight.velocity, ball->supports.normals[0]) > 0))
    ball->supports.count = 0;
  ball->tally.streak = 0;
  flight_launch(balls, ball);
  if (counts) contact_count_bounce(balls, ball, in, normal, other->object);
}

// The law of reflection again, for their relative velocity; each takes its share of the change by mass.
static void exchange(Balls *balls, Ball *a, Ball *b, Vec3 normal, double restitution) {
  Vec3 a_in = a->flight.velocity, b_in = b->flight.velocity, d = vec3_sub(a_in, b_in);
  double closing = -vec3_dot(d, normal);
  // The gentlest touches lose nothing, or a lossy cluster would collide without end.
  bool gentle = closing < greater(vec3_length(balls->gravity) * STEP_SECONDS, 1e-4);
  double friction = gentle ? 0 : (a->friction + b->friction) / 2;
  Vec3 change = closing > 0 ? vec3_sub(reflect(d, normal, gentle ? 1 : restitution, friction), d) : VEC3_ZERO;
  double share = b->mass / (a->mass + b->mass);
  a->flight.velocity = vec3_along(a_in, change, share);
  b->flight.velocity = vec3_along(b_in, change, share - 1);
  fly_off(balls, a, a_in, normal, b, !gentle);
  fly_off(balls, b, b_in, vec3_negate(normal), a, !gentle);
}

// Whether a ball only rattles among its neighbours, under their weight: it is slow, or time has run out.
static bool is_caged(const Balls *balls, const Ball *ball, double speed) {
  double pull = vec3_length(ball_gravity(balls, ball));
  return pull > 0 && ball->tally.step >= balls->step - 1 && ball->tally.collisions >= COLLISIONS_EACH &&
         (speed < 8 * pull * STEP_SECONDS || balls->spare_collisions < 0 || !vec3_is_zero(ball->owed));
}

// To a slow, lossy ball, one at rest is like the ground. So a pile comes to rest from the bottom up.
static bool lean_on(Balls *balls, Ball *ball, const Ball *resting, double restitution, double now) {
  if (resting->state != BALL_RESTING || restitution >= 1 || swallows(resting, ball) || swallows(ball, resting))
    return false;
  Vec3 normal = vec3_unit_or(between(balls, ball_position(ball, now), resting->flight.at), VEC3_ZERO);
  double pull = vec3_length(balls->gravity), overhead = -vec3_dot(balls->gravity, normal);
  // From above, a blow would only come back from the ground beneath.
  Vec3 velocity = ball_velocity(ball, now);
  bool caged = is_caged(balls, ball, vec3_length(velocity));
  if (!caged && -vec3_dot(velocity, normal) > (2 * pull + 30 * greater(overhead, 0)) * STEP_SECONDS)
    return false;
  flight_land(balls, ball, now - ball->since, now);
  ball->tally.touches++;
  ball->tally.streak = 1;
  ball->on_balls = true;
  if (caged && overhead > 0) flight_rest(ball);
  else
    contact_resolve(balls, ball,
                    &(Contact){normal, VEC3_ZERO, restitution, PILE_FRICTION, NAN, .object = resting->object});
  return true;
}

// Counts a collision, and stalls a ball that has had all it may.
static void ration(Balls *balls, Ball *ball) {
  if (ball->state == BALL_FLYING && ++ball->tally.collisions > COLLISIONS_EACH && --balls->spare_collisions < 0)
    flight_stall(balls, ball);
}

void collision_resolve(Balls *balls, Ball *ball, Ball *other, double now) {
  double restitution = (ball->restitution + other->restitution) / 2;
  Ball *pair[] = {ball, other};
  bool rested[2];
  for (int i = 0; i < 2; i++) {
    rested[i] = pair[i]->state == BALL_RESTING;
    if (!lean_on(balls, pair[i], pair[!i], restitution, now)) continue;
    ration(balls, pair[i]);
    flight_plan(balls, pair[i], now);
    if (pair[i] != ball) flight_plan(balls, ball, now); // its own appointment has been used up
    return;
  }
  for (int i = 0; i < 2; i++) flight_land(balls, pair[i], now - pair[i]->since, now);
  int eater = swallows(ball, other) ? 0 : swallows(other, ball) ? 1 : -1;
  if (eater >= 0) {
    flight_end(balls, pair[!eater], EVENT_SWALLOW, pair[eater]->object);
    flight_launch(balls, pair[eater]);
  } else {
    exchange(balls, ball, other, vec3_unit_or(between(balls, ball->flight.at, other->flight.at), vec3(1, 0, 0)),
             restitution);
  }
  for (int i = 0; i < 2; i++) {
    ration(balls, pair[i]);
    crowd_leave(&balls->crowd, ball_index(balls, pair[i]));
  }
  for (int i = 0; i < 2; i++) flight_plan(balls, pair[i], now);
  for (int i = 0; i < 2; i++)
    if (rested[i]) collision_wake_above(balls, pair[i], now);
}
