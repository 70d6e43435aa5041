#include "sim/flight.h"

// A ball with a radius of 0.1 m weighs a kilogram.
static double usual_mass(double radius) { return radius * radius * radius * 1000; }

// A drone loses nothing to anything.
static void take_properties(const Balls *balls, Ball *ball) {
  const Object *object = ball->object;
  const Material *material = object ? object->material : &MATERIAL_PLAIN;
  ball->is_drone = object && object->kind == OBJECT_DRONE;
  ball->swallows = material->swallows || (object && object->hazard);
  ball->restitution =
      ball->is_drone ? 1 : first_given(material->restitution, balls->settings->bounce.restitution);
  ball->friction = ball->is_drone ? 0 : first_given(material->friction, balls->settings->bounce.friction);
  ball->drag = ball->is_drone ? 0 : first_given(material->drag, balls->settings->bounce.drag);
}

static void start_ball(Balls *balls, int index, const Object *object, Arc flight, int space) {
  Ball *ball = &balls->items[index];
  double radius = object ? object->radius : balls->settings->shot.radius, now = balls->step_start;
  if (balls->course->flat) {
    flight.at.y = radius;
    flight.velocity.y = 0;
  }
  *ball = (Ball){.since = now,
                 .radius = radius,
                 .flight = flight,
                 .mass = first_given(object ? object->mass : NAN, usual_mass(radius)),
                 .stamp = ball->stamp + 1,
                 .space = space,
                 .state = BALL_FLYING,
                 .partner = -1,
                 .paired_until = now,
                 .looked_until = now,
                 .renew_at = now,
                 .object = object,
                 .clear.centre = vec3_all(2 * FARTHEST), // far from any ball, so that it asks
                 .tally.step = -1};
  take_properties(balls, ball);
  agenda_set(&balls->agenda, index, balls->step_start);
}

static void set_clock(Balls *balls, int64_t step) {
  balls->step = step;
  balls->step_start = (double)step / STEPS_PER_SECOND;
  balls->step_end = (double)(step + 1) / STEPS_PER_SECOND;
}

static void start_own_balls(Balls *balls, double *radii) {
  const Object *object = balls->course->level->objects.items;
  for (int index = 0; index < balls->own; object++)
    for (int copy = 0; copy < object_ball_count(object); copy++) {
      Arc start = object_ball_start(object, copy);
      radii[index] = object->radius;
      start_ball(balls, index++, object, start, course_space_at(balls->course, start.at));
    }
}

Balls balls_create(Arena *arena, Course *course, const Settings *settings, BallsStart start) {
  const Level *level = course->level;
  Balls balls = {.course = course,
                 .settings = settings,
                 .gravity = course->flat ? vec3_flat(level->gravity) : level->gravity,
                 .breakages_seen = course->breakages};
  set_clock(&balls, start.step);
  for (int i = 0; start.with_own && i < level->objects.count; i++)
    balls.own += object_ball_count(&level->objects.items[i]);
  balls.count = balls.own + (start.with_own ? MOST_SHOTS : 1);
  balls.items = ARENA_NEW(arena, Ball, balls.count);
  balls.partners = ARENA_NEW(arena, int, balls.count);
  balls.waking = ARENA_NEW(arena, int, balls.count);
  balls.places = ARENA_NEW(arena, Vec3, balls.own);
  balls.agenda = agenda_create(arena, balls.count);
  double *radii = ARENA_NEW(arena, double, balls.own);
  start_own_balls(&balls, radii);
  balls.crowd = crowd_create(arena, balls.count, radii, balls.own, course->flat, start.simd);
  return balls;
}

static void expire(Balls *balls, Ball *shot) {
  bool rested = shot->state == BALL_RESTING;
  flight_land(balls, shot, balls->step_start - shot->since, balls->step_start);
  flight_end(balls, shot, EVENT_EXPIRE, nullptr);
  flight_plan(balls, shot, balls->step_start);
  balls->disturbed |= rested;
}

int balls_fire(Balls *balls, Vec3 at, Vec3 velocity, int space) {
  int index = balls->own + (int)(balls->shots++ % (balls->count - balls->own));
  if (balls->items[index].state != BALL_GONE) expire(balls, &balls->items[index]);
  start_ball(balls, index, nullptr, (Arc){at, velocity, VEC3_ZERO}, space);
  balls->expiries[index - balls->own] = balls->step_start + balls->settings->shot.seconds;
  balls_tell(balls, &balls->items[index], (Event){EVENT_FIRE, .out = velocity});
  return index;
}

// Has the ball start a new flight, from the way it is going, as soon as the step opens.
static void renew(Balls *balls, Ball *ball) {
  ball->renew_at = ball->looked_until = ball->paired_until = balls->step_start;
  ball->touches = false;
  ball->partner = -1;
  agenda_set(&balls->agenda, ball_index(balls, ball), balls->step_start);
}

void balls_reconsider(Balls *balls) {
  for (int i = 0; i < balls->count; i++) {
    take_properties(balls, &balls->items[i]);
    if (balls->items[i].state != BALL_GONE) renew(balls, &balls->items[i]);
    crowd_leave(&balls->crowd, i);
  }
}

// No ball looks ahead at movers beyond the step, so those near one must look again. A resting ball falls again
// if anything has broken, or if a mover near it is in motion.
static void heed_changes(Balls *balls) {
  const Course *course = balls->course;
  bool disturbed = balls->disturbed || balls->breakages_seen != course->breakages;
  balls->breakages_seen = course->breakages;
  balls->disturbed = false;
  bool stirs = disturbed || course->has_movers;
  for (int i = 1; i < course->spaces.count; i++) stirs |= space_is_lively(&course->spaces.items[i]);
  for (int i = 0; stirs && i < balls->count; i++) {
    Ball *ball = &balls->items[i];
    if (ball->state == BALL_GONE) continue;
    bool rests = ball->state == BALL_RESTING;
    Arc path = arc_after(&ball->flight, balls->step_start - ball->since);
    if ((rests && disturbed) || space_is_lively(&course->spaces.items[ball->space]) ||
        query_mover_near(course, ball->space, path.at, ball->radius + arc_length_bound(&path, STEP_SECONDS),
                         rests))
      renew(balls, ball);
  }
}

static void review_crowd(Balls *balls) {
  int count = 0;
  for (int i = 0; i < balls->own; i++)
    if (balls->items[i].state != BALL_GONE)
      balls->places[count++] = ball_position(&balls->items[i], balls->step_start);
  if (!crowd_review(&balls->crowd, balls->places, count, balls->step_start)) return;
  for (int i = 0; i < balls->count; i++) {
    Ball *ball = &balls->items[i];
    crowd_leave(&balls->crowd, i);
    if (ball->state == BALL_GONE) continue;
    ball->partner = -1;
    ball->paired_until = balls->step_start;
    agenda_set(&balls->agenda, i, balls->step_start);
  }
}

// A meeting is void if the partner has changed its flight since. An event with nothing due only looks further.
static void handle_event(Balls *balls, Ball *ball, double now) {
  Ball *partner = ball->partner < 0 || now < ball->paired_until ? nullptr : &balls->items[ball->partner];
  if (partner && partner->stamp == ball->partner_stamp) {
    collision_resolve(balls, ball, partner, now);
    return;
  }
  bool rested = ball->state == BALL_RESTING;
  if (now >= ball->looked_until && ball->touches) {
    encounter_course(balls, ball, now);
  } else if (now >= ball->looked_until && now >= ball->renew_at) {
    flight_land(balls, ball, now - ball->since, now);
    flight_launch(balls, ball);
  }
  flight_plan(balls, ball, now);
  if (rested && ball->state != BALL_RESTING) collision_wake_above(balls, ball, now);
}

// Events jump about in memory, and would spend most of their time waiting for it.
static inline void fetch_ahead(Balls *balls) {
  for (int index; (index = agenda_foresee(&balls->agenda)) >= 0;)
    for (size_t line = 0; line <= offsetof(Ball, supports); line += 64) {
      __builtin_prefetch((const char *)&balls->items[index] + line);
      __builtin_prefetch(
          (const char *)&balls->items[balls->partners[index] < 0 ? index : balls->partners[index]] + line);
    }
}

static void expire_shots(Balls *balls) {
  for (int i = balls->own; i < balls->own + balls->shots && i < balls->count; i++)
    if (balls->items[i].state != BALL_GONE && balls->expiries[i - balls->own] <= balls->step_start + 1e-9)
      expire(balls, &balls->items[i]);
}

void balls_step(Balls *balls) {
  constexpr int SPARE_COLLISIONS = 2048;
  heed_changes(balls);
  if (balls->step % STEPS_PER_SECOND == 0) review_crowd(balls);
  balls->spare_collisions = SPARE_COLLISIONS + balls->count / 2;
  agenda_open(&balls->agenda, balls->step_start, balls->step_end);
  for (int index; (index = agenda_take(&balls->agenda)) >= 0; balls->events++) {
    fetch_ahead(balls);
    handle_event(balls, &balls->items[index], balls->agenda.due[index]);
  }
  set_clock(balls, balls->step + 1);
  expire_shots(balls);
}

double ball_energy(const Balls *balls, const Ball *ball, double time) {
  return ball->mass * (vec3_length_squared(ball_velocity(ball, time)) / 2 -
                       vec3_dot(balls->gravity, ball_position(ball, time)));
}
