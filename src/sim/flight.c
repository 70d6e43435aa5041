#include "sim/flight.h"

// How far ahead a ball looks, in seconds. An arc's sag, and with it the search, grows with the square.
constexpr double STRAIGHT_HORIZON = 2.0;
constexpr double CURVED_HORIZON = 0.25;

// A ball whose flights are shorter than this does better to know its room in every direction, up to a reach.
constexpr double CROWDED_FLIGHT = 0.12;
constexpr double CLEARANCE_REACH = 3.0;

// The candidate, if it is the longer and presses into no support by more than the slack.
static inline Vec3 longer_allowed(const Supports *supports, Vec3 best, Vec3 candidate, double slack) {
  bool allowed = vec3_length_squared(candidate) > vec3_length_squared(best);
  for (int i = 0; allowed && i < supports->count; i++)
    allowed = vec3_dot(candidate, supports->normals[i]) >= -slack;
  return allowed ? candidate : best;
}

// The answer is v itself, or its shadow on a crease or a face: the longest of those that is allowed.
Vec3 supports_constrain(const Supports *supports, Vec3 v) {
  const Vec3 *n = supports->normals;
  double slack = 1e-10 * vec3_length(v);
  Vec3 best = longer_allowed(supports, VEC3_ZERO, v, slack);
  for (int i = 0; i < supports->count; i++) {
    for (int j = 0; j < i; j++) best = longer_allowed(supports, best, along_crease(v, n[i], n[j]), slack);
    best = longer_allowed(supports, best, vec3_across(v, n[i]), slack);
  }
  return best;
}

void flight_land(Balls *balls, Ball *ball, double elapsed, double now) {
  ball->flight = arc_after(&ball->flight, elapsed);
  if (ball->renew_at < INFINITY) {
    ball->flight.velocity = vec3_add(ball->flight.velocity, ball->owed);
    ball->owed = VEC3_ZERO;
  }
  ball->crowded = ball->since < now && elapsed < CROWDED_FLIGHT && !ball->supports.count;
  ball->since = now;
  ball->stamp++;
  ball->looked_until = ball->paired_until = -INFINITY;
  ball->partner = -1;
  if (ball->state == BALL_RESTING) ball->lingered = 0;
  ball->state = BALL_FLYING;
  if (ball->tally.step == balls->step) return;
  ball->tally = (Tally){.step = balls->step};
  ball->supports.count = 0;
}

void flight_launch(const Balls *balls, Ball *ball) {
  Arc *flight = &ball->flight;
  double speed_squared = vec3_length_squared(flight->velocity);
  // A drone keeps to its own speed, and any other ball is held to the limit.
  double cruise = ball->is_drone ? vec3_length(ball->object->velocity) + ball->object->scatter : FASTEST_BALL;
  if (speed_squared > (ball->is_drone ? 0 : square(FASTEST_BALL)))
    flight->velocity = vec3_scale(flight->velocity, cruise / sqrt(speed_squared));
  double drag = ball->drag, left = balls->step_end - ball->since;
  if (ball->supports.count) drag = first_given(ball->supports.drag, drag);
  flight->acceleration = ball_gravity(balls, ball);
  // Drag acts as the steady pull that leaves the right speed when the step ends.
  if (drag > 0 && left > 0)
    flight->acceleration =
        vec3_along(flight->acceleration, flight->velocity, (maths_exp(-drag * left) - 1) / left);
  if (ball->supports.count) flight->acceleration = supports_constrain(&ball->supports, flight->acceleration);
  ball->renew_at = drag > 0 || ball->supports.count ? balls->step_end : INFINITY;
  if (drag > 0 && speed_squared < square(TOLERANCE) && vec3_is_zero(ball_gravity(balls, ball))) {
    *flight = (Arc){.at = flight->at};
    ball->renew_at = INFINITY;
  }
}

void flight_stall(const Balls *balls, Ball *ball) {
  ball->owed = vec3_add(ball->owed, ball->flight.velocity);
  ball->flight = (Arc){.at = ball->flight.at};
  ball->renew_at = ball->looked_until = balls->step_end;
  ball->touches = false;
}

void flight_rest(Ball *ball) {
  ball->flight = (Arc){.at = ball->flight.at};
  ball->state = BALL_RESTING;
}

void flight_end(Balls *balls, Ball *ball, EventKind why, const Object *cause) {
  balls_tell(balls, ball, (Event){.kind = why, .object = cause});
  ball->flight = (Arc){.at = ball->flight.at};
  ball->owed = VEC3_ZERO;
  ball->state = BALL_GONE;
}

static inline double pull_on(const Arc *path) {
  return vec3_is_zero(path->acceleration) ? 0 : vec3_length(path->acceleration);
}

// No sooner than this does a path get so long.
static inline double time_to_travel(const Arc *path, double distance) {
  return distance > 0 ? time_to_close(distance, -vec3_length(path->velocity), -pull_on(path)) : 0;
}

// For how long the ball is sure to meet nothing that stands still; or 0, if that is too short to be of use.
static double time_in_the_clear(const Balls *balls, Ball *ball, const Arc *path) {
  const double worthwhile = STEP_SECONDS;
  double time = time_to_travel(path, ball->clear.radius - vec3_distance(path->at, ball->clear.centre));
  // Right beside a wall, asking again would only find the same wall.
  if (time < worthwhile && (ball->crowded || ball->space != SPACE_OUTSIDE) &&
      vec3_distance(path->at, ball->clear.centre) > ball->radius) {
    ball->clear = (Sphere){
        path->at, query_clearance(balls->course, ball->space, path->at, ball->radius, CLEARANCE_REACH)};
    time = time_to_travel(path, ball->clear.radius);
  }
  return time < worthwhile ? 0 : time;
}

// What stands still is looked for as far as a horizon, unless the way is `clear` for some seconds. Movers are
// known only to the end of the step.
static Hit sweep_ahead(const Balls *balls, const Ball *ball, const Arc *path, double now, double clear) {
  const Course *course = balls->course;
  double left = balls->step_end - now;
  double horizon = ball->space != SPACE_OUTSIDE       ? left
                   : ball->crowded                    ? CROWDED_FLIGHT
                   : vec3_is_zero(path->acceleration) ? STRAIGHT_HORIZON
                                                      : CURVED_HORIZON;
  Probe probe = {*path,
                 ball->radius,
                 ball->space,
                 LAYER_SOLID | LAYER_RAILWAY | (ball->is_drone ? 0 : LAYER_TARGET),
                 now - balls->step_start,
                 .bounces = ball->bounces};
  Hit hit = hit_nothing(lesser(clear > 0 ? clear : horizon, ball->renew_at - now));
  if (clear == 0) query_sweep_still(course, &probe, &hit);
  if (!course->has_movers) return hit;
  Hit mover = hit_nothing(lesser(hit.touch.time, left));
  probe.ignored = ball->tally.step == balls->step ? ball->tally.ignored : nullptr;
  query_sweep_moving(course, &probe, &mover);
  return mover.kind != HIT_NOTHING ? mover : hit;
}

static void look_at_course(const Balls *balls, Ball *ball, const Arc *path, double now) {
  ball->crowded &= now - ball->since < CROWDED_FLIGHT;
  double clear = time_in_the_clear(balls, ball, path);
  Hit hit =
      clear > 0 && !balls->course->has_movers ? hit_nothing(clear) : sweep_ahead(balls, ball, path, now, clear);
  ball->touches = hit.kind != HIT_NOTHING;
  // Rounding must not bring a look that ends with the step back into it.
  ball->looked_until =
      ball->touches ? now + hit.touch.time : clamp(now + hit.touch.time, balls->step_end, ball->renew_at);
  if (!ball->touches) return;
  ball->hit = hit;
  ball->hit.touch.time += now - ball->since;
}

// Claims the next stretch of the flight, and finds the first ball that is met on it. The claim follows the
// arc's chord, and is wider than the ball by the sag.
static void look_at_balls(Balls *balls, Ball *ball, const Arc *path, double now) {
  Crowd *crowd = &balls->crowd;
  double whole = ball->renew_at - now, pull = pull_on(path), speed = vec3_length(path->velocity);
  double seconds = lesser(lesser(whole, CURVED_HORIZON),
                          crowd->buckets ? time_to_close(crowd->stride, -speed, -pull) : INFINITY);
  Claim claim = {path->at, arc_velocity(path, seconds / 2), ball->radius + pull * seconds * seconds / 8, now,
                 seconds};
  crowd_leave(crowd, ball_index(balls, ball));
  crowd_find(crowd, &claim, ball->radius);
  for (int i = 0; i < crowd->found.count; i++) {
    __builtin_prefetch(&balls->items[crowd->found.items[i]]);
    __builtin_prefetch(&balls->items[crowd->found.items[i]].stamp);
  }
  crowd_claim(crowd, ball_index(balls, ball), &claim, ball->radius);
  double first = collision_find(balls, ball, path, now, seconds);
  // One that stands still can leave the looking to those that move.
  bool looks_again = (speed + pull > 0 && first < whole) || ball->partner >= 0;
  ball->paired_until = looks_again ? now + first : ball->renew_at;
}

void flight_plan(Balls *balls, Ball *ball, double now) {
  if (ball->state == BALL_GONE) {
    crowd_leave(&balls->crowd, ball_index(balls, ball));
    agenda_set(&balls->agenda, ball_index(balls, ball), INFINITY);
    return;
  }
  Arc path = arc_after(&ball->flight, now - ball->since);
  if (ball->state == BALL_RESTING) ball->looked_until = ball->renew_at = INFINITY;
  if (!balls->settings->bounce.between_balls) ball->paired_until = INFINITY;
  if (ball->paired_until <= now) look_at_balls(balls, ball, &path, now);
  if (ball->looked_until <= now) look_at_course(balls, ball, &path, now);
  agenda_set(&balls->agenda, ball_index(balls, ball), lesser(ball->looked_until, ball->paired_until));
}
