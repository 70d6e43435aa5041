// Closed rooms full of balls and obstacles, as level text. The tests and the benchmarks share them.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "geom/vec3.h"

// The room is an upright prism on a ragged outline, so it has sharp corners that point both ways.
typedef struct {
  uint64_t seed;
  bool flat;
  double radius; // no corner is farther from the middle, and none is nearer than 0.7 of this
  int balls, obstacles;
  double speed;
} Room;

constexpr double ROOM_BALL_RADIUS = 0.1;

// All that follows `carom: 1`. Balls start in the clear, 0.3 m apart or more; those with no room are left out.
const char *room_text(Arena *arena, Room room);

// Whether a point is within the outline and, unless the room is flat, between its floor and its ceiling.
bool room_holds(Room room, Vec3 point);
