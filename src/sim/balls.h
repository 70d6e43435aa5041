// Balls and drones, moved from event to event.
//
// A ball's flight is an exact arc, kept as it was when it began. Each ball has one next event: it touches the
// course, it touches another ball, or it has flown as far as it has looked. A step handles the events that
// fall due in it, in order of time, and costs nothing for the balls that have none.
#pragma once

#include "sim/agenda.h"
#include "sim/crowd.h"
#include "sim/event.h"
#include "sim/query.h"

constexpr int MOST_SHOTS = 64;
constexpr int MOST_SUPPORTS = 3;

typedef enum { BALL_GONE, BALL_FLYING, BALL_RESTING } BallState;

// The surfaces that have borne a ball during this step.
typedef struct {
  int count;
  double drag; // theirs, or NAN
  Vec3 normals[MOST_SUPPORTS];
} Supports;

// What a ball has been through during one step, which is how the work for it is bounded.
typedef struct {
  int64_t step;
  int touches, collisions;
  int streak;          // of touches with no travel between them
  bool braked;         // by friction, which acts once in a step
  const Part *ignored; // a mover that is crushing it, and passes through instead
} Tally;

typedef struct {
  // What its neighbours read comes first, in one cache line.
  alignas(64) double since;
  double radius;
  Arc flight;
  double mass, restitution, friction, drag; // the last three from its material, or else the settings
  unsigned stamp;                           // changes with the flight
  int space;

  BallState state;
  int bounces;
  int partner;
  unsigned partner_stamp;
  double paired_until; // no ball is met before this, and `partner` is met then, unless it is −1
  double looked_until; // nothing on the course is met before this, and `hit` is met then if it `touches`
  double renew_at;     // a flight with drag, supports or velocity owed holds only until the step ends
  bool touches;
  bool crowded;  // its last flight was cut short
  bool on_balls; // it has leant on a resting ball
  bool is_drone, swallows;
  const Object *object; // null for a shot
  Sphere clear;         // its centre can go anywhere in here
  Tally tally;
  Supports supports;

  Hit hit;   // its time counts from `since`
  Vec3 owed; // velocity that it has, but cannot use until the step ends
  Vec3 last_normal, normal_before_last;
  const Part *last_part;
  Vec3 haunt;       // it has been supported near here
  int lingered;     // for so many steps
  char padding[64]; // for the assertion below
} Ball;

static_assert(sizeof(Ball) % 128 != 0,
              "an even count of cache lines would put the balls in few of the cache's sets");

typedef struct {
  Course *course;
  const Settings *settings;
  Listener listener;
  Vec3 gravity;

  Ball *items;    // the level's own in file order, then the slots for shots
  int count, own; // of all, and of the level's own
  int64_t shots;  // fired so far
  double expiries[MOST_SHOTS];

  int64_t step;
  double step_start, step_end;
  int spare_collisions; // that any ball may have in this step, beyond its own share
  int breakages_seen;
  bool disturbed; // a resting shot has expired, and others may have lain on it
  int64_t events; // handled so far
  Agenda agenda;
  Crowd crowd;
  int *partners; // a copy of each ball's, to read before the ball itself has been fetched
  int *waking;   // scratch
  Vec3 *places;  // scratch
} Balls;

typedef struct {
  int64_t step;  // the one that comes next
  bool with_own; // or else there is only one slot, for a shot
  Simd simd;     // changes the speed alone
} BallsStart;

Balls balls_create(Arena *arena, Course *course, const Settings *settings, BallsStart start);

// Starts a shot with the next step, in place of the oldest if all the slots are taken. Returns its index.
int balls_fire(Balls *balls, Vec3 at, Vec3 velocity, int space);

// After the movers have been placed.
void balls_step(Balls *balls);

// After the settings have changed.
void balls_reconsider(Balls *balls);

// An earlier time than its last bounce gives the place of that bounce.
static inline Vec3 ball_position(const Ball *ball, double time) {
  return arc_at(&ball->flight, greater(time - ball->since, 0));
}
static inline Vec3 ball_velocity(const Ball *ball, double time) {
  return vec3_add(arc_velocity(&ball->flight, time - ball->since), ball->owed);
}

// Kinetic and potential, in joules.
double ball_energy(const Balls *balls, const Ball *ball, double time);
