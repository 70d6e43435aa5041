// All that the simulation is told in a step. It is the same from devices and from solutions.
#pragma once

#include "geom/vec3.h"

typedef struct {
  Vec3 move; // in the world; a length of 1 is full speed
  Vec3 look; // unit
  bool jump, fire;
  double throttle; // of a train, from −1 to 1
  bool brake, throw_switch, rerail;
  bool use; // held: it throws a lever or boards a train as it goes down, and raises the flippers while it stays
            // there
} Input;
