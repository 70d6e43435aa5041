// All that the simulation is told in a step. It is the same from devices and from solutions.
#pragma once

#include "geom/vec3.h"

typedef struct {
  Vec3 move; // in the world; a length of 1 is full speed
  Vec3 look; // unit
  bool jump, fire;
  bool use; // held: it throws a lever as it goes down, and raises the flippers while it stays there
} Input;
