#include "game/effects.h"

#include "base/hash.h"
#include "game/palette.h"

constexpr double TRAIL_SECONDS = 0.3;
constexpr double SPARK_SECONDS = 0.45;

// −1 for a ball with no effects.
static int trail_of(const Sim *sim, int ball) {
  if (ball >= sim->balls.own) return EFFECT_OWN_BALLS + ball - sim->balls.own;
  return ball >= effects_first_ball(sim) ? ball : -1;
}

static int ball_of(const Sim *sim, int trail) {
  return trail < EFFECT_OWN_BALLS ? trail : sim->balls.own + trail - EFFECT_OWN_BALLS;
}

static void extend(Trail *trail, TrailPoint point) { trail->points[trail->count++ % TRAIL_POINTS] = point; }

void effects_hear(Effects *effects, const Sim *sim, const Event *event) {
  int trail = trail_of(sim, event->ball), space = sim->balls.items[event->ball].space;
  if (trail >= 0 && event->kind == EVENT_FIRE) effects->trails[trail].count = 0;
  else if (trail >= 0) extend(&effects->trails[trail], (TrailPoint){event->at, event->time, space});
  if (event->kind != EVENT_FIRE && (trail >= 0 || event->kind == EVENT_TARGET || event->kind == EVENT_BREAK))
    effects->events[effects->event_count++ % KEPT_EVENTS] = (KeptEvent){*event, space};
}

void effects_after_step(Effects *effects, const Sim *sim) {
  for (int trail = 0; sim->balls.step % 2 == 0 && trail < COUNT_OF(effects->trails); trail++) {
    int index = ball_of(sim, trail);
    if (trail_of(sim, index) != trail || sim->balls.items[index].state != BALL_FLYING) continue;
    const Ball *ball = &sim->balls.items[index];
    extend(&effects->trails[trail],
           (TrailPoint){ball_position(ball, sim_time(sim)), sim_time(sim), ball->space});
  }
}

Color ball_color(const Ball *ball) {
  const Object *object = ball->object;
  if (!object) return PALETTE_SHOT;
  return color_of_object(object, object->hazard   ? PALETTE_HAZARD
                                 : ball->is_drone ? PALETTE_DRONE
                                                  : PALETTE_BALL);
}

static void draw_trail(const Trail *trail, const Ball *ball, int space, double time, Arena *arena,
                       Items *glows) {
  TrailPoint newer = {ball_position(ball, time), time, ball->space};
  for (int64_t i = trail->count - 1; i >= 0 && i >= trail->count - TRAIL_POINTS; i--) {
    TrailPoint older = trail->points[i % TRAIL_POINTS];
    double fresh = 1 - (time - older.time) / TRAIL_SECONDS;
    if (fresh <= 0) return;
    if (older.time > time) continue;
    if (older.space == space)
      ARRAY_PUSH(arena, glows,
                 round_item(older.at, newer.at, ball->radius * (0.5 + fresh),
                            (Finish){ball->object ? ball_color(ball) : PALETTE_BEAM,
                                     .glow = (float)(0.8 * fresh * fresh)}));
    newer = older;
  }
}

typedef struct {
  int sparks;
  double speed, flash;
  Color color;
} Burst;

static Burst burst_for(const Event *event) {
  switch (event->kind) {
  case EVENT_BOUNCE: return (Burst){(int)lesser(vec3_distance(event->in, event->out), 7), 2.2, 0.3, 0xffe2a8};
  case EVENT_TARGET: return (Burst){36, 5, 1.4, PALETTE_LIT};
  case EVENT_BREAK: return (Burst){30, 4, 0.7, PALETTE_BEAM};
  case EVENT_SWALLOW: return (Burst){10, 1, 0.6, PALETTE_DRONE};
  case EVENT_SKIN: return (Burst){0, 0, 0.8, PALETTE_BEAM};
  default: return (Burst){6, 1, 0.25, PALETTE_BEAM};
  }
}

static void draw_burst(const Event *event, double age, Arena *arena, Items *glows) {
  Burst burst = burst_for(event);
  double fresh = 1 - age / SPARK_SECONDS, flown = age * (1 + fresh) / 2;
  if (burst.sparks || event->kind == EVENT_SKIN)
    ARRAY_PUSH(arena, glows,
               round_item(event->at, event->at, burst.flash * (1.3 - fresh * 0.6),
                          (Finish){burst.color, .glow = (float)(fresh * fresh * fresh)}));
  Random random = {hash_add_number(0, event->time), 0};
  for (int i = 0; i < burst.sparks; i++) {
    Vec3 way = event->normal;
    for (int axis = 0; axis < 3; axis++) way.axis[axis] += random_between(&random, -1, 1);
    way = vec3_scale(way, burst.speed);
    ARRAY_PUSH(arena, glows,
               round_item(vec3_along(event->at, way, flown * 0.8), vec3_along(event->at, way, flown), 0.045,
                          (Finish){burst.color, .glow = (float)(2.5 * fresh)}));
  }
}

void effects_draw(const Effects *effects, const Sim *sim, int space, double time, Arena *arena, Items *glows) {
  for (int trail = 0; trail < COUNT_OF(effects->trails); trail++)
    if (effects->trails[trail].count)
      draw_trail(&effects->trails[trail], &sim->balls.items[ball_of(sim, trail)], space, time, arena, glows);
  for (int i = 0; !sim->settings.access.reduced_motion && i < KEPT_EVENTS && i < effects->event_count; i++) {
    const KeptEvent *kept = &effects->events[i];
    double age = time - kept->event.time;
    if (age >= 0 && age < SPARK_SECONDS && (kept->space == space || kept->event.kind == EVENT_SKIN))
      draw_burst(&kept->event, age, arena, glows);
  }
}
