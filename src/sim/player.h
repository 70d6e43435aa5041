// The player: a head on a body of spheres, which floats on legs that step over small things.
#pragma once

#include "sim/input.h"
#include "sim/query.h"

constexpr double PLAYER_RADIUS = 0.3;

typedef struct {
  Vec3 head, last_head; // at the end and the start of the step
  Vec3 velocity, look;
  int space; // the head decides
  bool grounded;
  int train; // that is ridden, or NO_TRAIN
} Player;

Player player_at_start(const Course *course);

// After the movers have been placed. A player who falls out of the level returns to the start.
void player_step(Player *player, Course *course, const Settings *settings, const Input *input);

// The body of a player whose head is here, down to the feet.
static inline Solid player_body(Vec3 head) {
  return (Solid){SOLID_CAPSULE, .capsule = {{head, vec3(0, PLAYER_RADIUS - EYE_HEIGHT, 0)}, PLAYER_RADIUS}};
}

// From a point to the spine of that body.
double player_distance(const Player *player, Vec3 point);
