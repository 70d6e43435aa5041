// What is left to see of things that have happened: trails and sparks. None of it touches the simulation.
#pragma once

#include "render/scene.h"
#include "sim/sim.h"

// Shots have effects, and so do a level's own balls if there are few; thousands would be a blur.
constexpr int EFFECT_OWN_BALLS = 32;
constexpr int TRAIL_POINTS = 40;
constexpr int KEPT_EVENTS = 64;

typedef struct {
  Vec3 at;
  double time;
  int space;
} TrailPoint;

typedef struct {
  TrailPoint points[TRAIL_POINTS]; // a ring
  int64_t count;
} Trail;

typedef struct {
  Event event;
  int space;
} KeptEvent;

typedef struct {
  Trail trails[EFFECT_OWN_BALLS + MOST_SHOTS];
  KeptEvent events[KEPT_EVENTS]; // a ring
  int64_t event_count;
} Effects;

static inline int effects_first_ball(const Sim *sim) {
  return sim->balls.own <= EFFECT_OWN_BALLS ? 0 : sim->balls.own;
}

void effects_hear(Effects *effects, const Sim *sim, const Event *event);
void effects_after_step(Effects *effects, const Sim *sim);

// Adds the glows for one space, as they are at `time`.
void effects_draw(const Effects *effects, const Sim *sim, int space, double time, Arena *arena, Items *glows);

// Its own, or else its material's, or else the usual one.
static inline Color color_of_object(const Object *object, Color usual) {
  return object->color != COLOR_UNSET             ? object->color
         : object->material->color != COLOR_UNSET ? object->material->color
                                                  : usual;
}

Color ball_color(const Ball *ball);

static inline Item round_item(Vec3 from, Vec3 to, double radius, Finish finish) {
  return (Item){.round = {segment_between(from, to), radius}, .finish = finish};
}
