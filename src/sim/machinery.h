// The wiring, and the movers that it drives. A signal is on while any target, lever or plate that names it is.
#pragma once

#include "sim/course.h"

// Reads the signals, and gives every mover and driven prop its motion for the coming step.
void machinery_step(Course *course, bool use_held);

// Stands in for props_step where Chipmunk cannot follow, as it cannot copy a space: free props just coast.
void machinery_coast_props(Course *course);

// Between two stops, unlike a spinner.
static inline bool prop_swings(const Object *object) {
  return object_is_hinged(object) && object->kind != OBJECT_SPINNER;
}
static inline bool prop_is_driven(const Object *object) {
  return object->kind == OBJECT_FLIPPER || (prop_swings(object) && object->signal >= 0);
}

// Makes this step take a prop's centre to `centre`, and turn it to `degrees` from how it was authored.
void machinery_move_prop(Part *part, Vec3 centre, double degrees);
