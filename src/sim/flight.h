// What the files that move balls share. Nothing outside them needs it.
#pragma once

#include "sim/balls.h"

// A ball leaves a wedge of θ degrees after at most 180 / θ bounces, so these let it out of any above half a
// degree within one step. An elastic one that needs more goes on in the next.
constexpr int LONGEST_STREAK = 400;
constexpr int MOST_TOUCHES = 1024;

// flight.c: starting, ending and looking ahead.

// Ends the flight `elapsed` seconds into it, which is `now`. The next one starts there, with all the velocity
// that the ball has; the caller changes that, and then calls flight_launch.
void flight_land(Balls *balls, Ball *ball, double elapsed, double now);
// Sets the acceleration that follows from gravity, drag and the supports.
void flight_launch(const Balls *balls, Ball *ball);
// Holds a ball where it is for the rest of the step, with its velocity kept for the next. It looks at nothing
// on the course until then, so this ends any run of touches.
void flight_stall(const Balls *balls, Ball *ball);
// Stops a ball that has landed, until something disturbs it.
void flight_rest(Ball *ball);
// Finds the ball's next event, and puts it on the agenda.
void flight_plan(Balls *balls, Ball *ball, double now);
// For a ball that has landed: it is gone, and the listener is told why.
void flight_end(Balls *balls, Ball *ball, EventKind why, const Object *cause);

// The part of `v` that runs along both of two surfaces; none if they are parallel.
static inline Vec3 along_crease(Vec3 v, Vec3 normal, Vec3 other_normal) {
  Vec3 crease = vec3_unit_or(vec3_cross(normal, other_normal), VEC3_ZERO);
  return vec3_scale(crease, vec3_dot(v, crease));
}

// The nearest vector that presses into none of the supports.
Vec3 supports_constrain(const Supports *supports, Vec3 v);

// contact.c: one ball against a surface.

typedef struct {
  Vec3 normal;   // unit, towards the ball
  Vec3 velocity; // of the surface there
  double restitution, friction, drag;
  double sunk; // how far the ball may be lifted out if it stays
  const Object *object;
  Part *part;
} Contact;

// For a ball that has landed: it bounces, or settles on the surface, or is pinched.
void contact_resolve(Balls *balls, Ball *ball, const Contact *contact);
// Counts a bounce that has left the ball with its new velocity, and tells of it. It may be a shot's last.
void contact_count_bounce(Balls *balls, Ball *ball, Vec3 in, Vec3 normal, const Object *object);

// encounter.c: one ball against the course.

// Deals with `ball->hit`, which is due.
void encounter_course(Balls *balls, Ball *ball, double now);

// collision.c: one ball against another.

// Makes the ball's partner the first that it meets of those that the crowd has found.
// Returns how many seconds from now that is, or `limit` if there is none before then.
double collision_find(const Balls *balls, Ball *ball, const Arc *path, double now, double limit);
void collision_resolve(Balls *balls, Ball *ball, Ball *other, double now);
// Sets going the resting balls that lie on this one, and those on them.
void collision_wake_above(Balls *balls, const Ball *ball, double now);

static inline int ball_index(const Balls *balls, const Ball *ball) { return (int)(ball - balls->items); }
static inline Vec3 ball_gravity(const Balls *balls, const Ball *ball) {
  return ball->is_drone ? VEC3_ZERO : balls->gravity;
}

static inline void balls_tell(const Balls *balls, const Ball *ball, Event event) {
  if (!balls->listener.hear) return;
  event.time = ball->since;
  event.ball = ball_index(balls, ball);
  event.at = ball->flight.at;
  balls->listener.hear(balls->listener.context, &event);
}
