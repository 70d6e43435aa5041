// The parts of a tape that a ray meets in closed form, and so need no marching.
//
// A carving is what some convex shapes have in common, less some others that are cut out of it. Sharp unions,
// intersections and differences of spheres, boxes, capsules, cylinders, tori, planes and sponges all come apart
// into carvings, also within one `repeat`.
#pragma once

#include "field/tape.h"

constexpr int CARVING_MOST_TERMS = 10;
constexpr int MOST_CARVINGS = 48;

typedef struct {
  Op op; // placed in the field's frame
  bool is_cut, repeats;
} Term;

typedef struct {
  Term terms[CARVING_MOST_TERMS];
  int count;
  const Op *repeat; // if there is one, this is the copy in its cell at the origin
  float overhang;   // how far that reaches from the cell's middle, where 1 is as far as its sides
} Carving;

typedef struct {
  Carving items[MOST_CARVINGS];
  int count;
} Carvings;

// Returns the tape of what is left, which may be empty, within `room`, which is as long as the whole tape. A
// repeat that is finer than `least_spacing` is left too.
Tape field_split(Tape tape, float least_spacing, Carvings *carvings, const Op **room);

// The least of its spacings that is not zero.
float repeat_spacing(const Op *repeat);
