// How a ball answers a surface: it bounces, settles on it, or is pinched against another.
#include "geom/reflect.h"
#include "sim/flight.h"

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

// It takes the place of one that faces the same way, or else of the oldest if there is no room.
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
  Vec3 n = contact->normal, v = ball->flight.velocity;
  bool opposed = vec3_dot(n, ball->last_normal) < TOLERANCE - 1;
  bool escaping = !crusher && contact->restitution >= 1 && vec3_parallel(n, ball->normal_before_last);
  bool is_clamped = opposed && ball->tally.streak > 1;
  bool is_wedged = !escaping && ball->tally.streak >= LONGEST_STREAK;
  bool is_crushed = crusher && ball->tally.touches >= MOST_TOUCHES;
  if (!is_clamped && !is_wedged && !is_crushed) return false;
  ball->flight.velocity = opposed || vec3_parallel(n, ball->last_normal)
                              ? vec3_across(v, n)
                              : along_crease(v, n, ball->last_normal);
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
  bool is_impact = closing > greater(smallest_hop, 0);
  bool is_free_prop = contact->part && part_is_free(contact->part), shoves = is_free_prop && fabs(n.y) < 0.5;
  if (shoves || (is_free_prop && is_impact)) bounce_off_prop(ball, contact);
  else if (is_impact)
    ball->flight.velocity = vec3_add(contact->velocity, reflect(d, n, contact->restitution, contact->friction));
  if (is_impact && closing > vec3_length(balls->gravity) * STEP_SECONDS) ball->supports.count = 0;
  bool stays = weight > 0 && closing * contact->restitution < smallest_hop && !shoves;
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
