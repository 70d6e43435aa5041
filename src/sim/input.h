// All that the simulation is told in a step. It is the same from devices and from solutions.
#pragma once

#include "geom/vec3.h"

typedef struct {
  Vec3 move; // in the world; a length of 1 is full speed
  Vec3 look; // unit
  bool jump, fire;
  double throttle; // of a train, from −1 to 1
  bool brake, throw_switch, rerail;
  // Held. It throws a lever or boards a train as it goes down, and raises the flippers while it stays there.
  bool use;
} Input;

// A bit each for fire, jump, use, brake, throw_switch and rerail, from the lowest.
static inline int input_buttons(const Input *input) {
  return input->fire | input->jump << 1 | input->use << 2 | input->brake << 3 | input->throw_switch << 4 |
         input->rerail << 5;
}

static inline Input input_with_buttons(Input input, int buttons) {
  return (Input){input.move,
                 input.look,
                 .fire = buttons & 1,
                 .jump = buttons & 2,
                 .use = buttons & 4,
                 .brake = buttons & 8,
                 .throw_switch = buttons & 16,
                 .rerail = buttons & 32,
                 .throttle = input.throttle};
}
