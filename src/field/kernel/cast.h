// Casts a batch of rays at a carving.
#pragma once

#include "field/carving.h"
#include "field/kernel/evaluate.h"

typedef struct {
  int count;
  float slack; // in metres: more than the rounding of any coordinate
  Rays rays[FIELD_BATCH];
  Lanes3 shift[FIELD_BATCH]; // of a carving that repeats, from its cell at the origin
  Lanes margin[FIELD_BATCH]; // by which the carving is grown, for a ray that stands for a cone
  // Where to look. Afterwards, a ray has hit if `near` is short of `far`, and that is where.
  Lanes near[FIELD_BATCH], far[FIELD_BATCH];
  Lanes term[FIELD_BATCH]; // whose surface that is
} Volley;

// Returns the set of vectors in which some ray has hit.
unsigned KERNEL(carving_cast)(const Carving *carving, Volley *volley);

// For the hits of the volley's vectors in a set: unit normals, and the indices of their looks.
void KERNEL(carving_surfaces)(const Carving *carving, const Volley *volley, unsigned set, Lanes3 *normals,
                              Lanes *looks);
