// How fast game time runs: slow motion, fast motion and single steps. A zeroed pace is real time.
#pragma once

#include <stdlib.h>

#include "level/buttons.h"
#include "sim/sim.h"

typedef struct {
  int notch; // each doubles the speed
  bool is_frozen;
  int steps_asked; // for while it is frozen
} Pace;

static inline double pace_speed(const Pace *pace) { return ldexp(1, pace->notch); }

// Any other deed does nothing.
static inline void pace_obey(Pace *pace, Deed deed) {
  constexpr int SLOWEST = -4;
  constexpr int FASTEST = 3;
  pace->notch = int_min(int_max(pace->notch + (deed == DEED_FASTER) - (deed == DEED_SLOWER), SLOWEST), FASTEST);
  pace->is_frozen = deed == DEED_STEP || pace->is_frozen != (deed == DEED_FREEZE);
  pace->steps_asked += deed == DEED_STEP;
}

// The game time that passes in so many real seconds.
static inline double pace_take(Pace *pace, double seconds) {
  const double asked = pace->steps_asked * STEP_SECONDS;
  pace->steps_asked = 0;
  return pace->is_frozen ? asked : seconds * pace_speed(pace);
}

static inline const char *pace_text(Arena *arena, const Pace *pace) {
  return arena_format(arena, "%s%s%.0f", pace->is_frozen ? "‖  " : "", pace->notch < 0 ? "× 1/" : "× ",
                      ldexp(1, abs(pace->notch)));
}
