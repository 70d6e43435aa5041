#include "sim/preview.h"

#include "sim/machinery.h"

// A ball that rattles in a crevice is not followed to the end, as every frame would pay for it.
constexpr int MOST_EVENTS = 1500;

typedef struct {
  Arena *arena;
  const Ball *ball;
  int bounces;
  Preview preview;
} Tracing;

static bool is_complete(const Tracing *tracing) { return tracing->preview.bounces.count >= tracing->bounces; }

static void note_event(void *context, const Event *event) {
  Tracing *tracing = context;
  if (is_complete(tracing)) return;
  ARRAY_PUSH(tracing->arena, &tracing->preview.path, (Waypoint){event->at, tracing->ball->space});
  if (event->kind == EVENT_BOUNCE) ARRAY_PUSH(tracing->arena, &tracing->preview.bounces, *event);
  tracing->preview.lights_target |= event->kind == EVENT_TARGET;
}

// Moving trains is the dearest part of a step, so those that the shot could not meet even at twice its speed
// stay put.
static void park_distant_trains(Course *course, Launch launch, double seconds) {
  for (int i = 0; i < course->trains.count; i++) {
    Train *train = &course->trains.items[i];
    double reach =
        (2 * vec3_length(launch.velocity) + fabs(train->speed)) * seconds + CAR_PITCH * train->object->cars;
    train->is_parked = vec3_distance(train->bogies[0].at, launch.at) > reach;
  }
}

// Whether it is outside the bounds and moving away, with no gravity to bring it back.
static bool has_left(const Balls *balls, const Ball *ball, Bounds bounds) {
  const Vec3 at = ball_position(ball, balls->step_start), velocity = ball_velocity(ball, balls->step_start);
  for (int i = 0; i < 3; i++) {
    const double outward = at.axis[i] > bounds.high.axis[i] ? 1 : at.axis[i] < bounds.low.axis[i] ? -1 : 0;
    if (outward * velocity.axis[i] > 0 && outward * balls->gravity.axis[i] >= 0) return true;
  }
  return false;
}

Preview preview_shot(Arena *arena, const Sim *sim, Barrel barrel, int bounces, double seconds) {
  return preview_shot_within(arena, sim, barrel, bounces, seconds, bounds_around(VEC3_ZERO, INFINITY));
}

Preview preview_shot_within(Arena *arena, const Sim *sim, Barrel barrel, int bounces, double seconds,
                            Bounds bounds) {
  Course course = course_copy(arena, &sim->course);
  Balls balls = balls_create(arena, &course, &sim->settings, (BallsStart){.step = sim->balls.step});
  Tracing tracing = {arena, &balls.items[0], bounces, {.parts = course.parts.items}};
  balls.listener = (Listener){note_event, &tracing, 0};
  Launch launch = aim_launch(&course, &sim->settings, barrel, &sim->player);
  park_distant_trains(&course, launch, seconds);
  balls_fire(&balls, launch.at, launch.velocity, launch.space);
  while (!is_complete(&tracing) && balls.events < MOST_EVENTS && tracing.ball->state == BALL_FLYING &&
         balls.step_start < sim_time(sim) + seconds && !has_left(&balls, tracing.ball, bounds)) {
    machinery_step(&course, sim->use_held);
    machinery_coast_props(&course);
    trains_step(&course, sim->driving, balls.step_start, &(Listener){});
    course_place_movers(&course);
    balls_step(&balls);
    if (!is_complete(&tracing))
      ARRAY_PUSH(arena, &tracing.preview.path,
                 (Waypoint){ball_position(tracing.ball, balls.step_start), tracing.ball->space});
  }
  return tracing.preview;
}
