// Finds the balls that may meet. Each claims a sphere that holds it over the next stretch of its flight, and
// a pair is found when the later of the two makes its claim. The claims are kept in a grid that wraps around.
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "geom/bounds.h"
#include "geom/primitives.h"

typedef struct Bucket Bucket;

typedef struct {
  Arena *arena;
  double stride;  // the longest stretch that a ball may claim; INFINITY if there is no grid
  double largest; // radius of a ball that fits the grid
  double cells_per_metre;
  Vec3 origin;
  int sizes[3]; // powers of two
  bool flat;
  int gridded; // balls from this index on are loose
  Bucket *cells, *spare;
  Bucket **buckets; // for each ball, with its slot there
  uint8_t *slots;
  ARRAY(int) loose; // the few that do not fit, which every ball looks at
} Crowd;

// For `count` balls in all. The first `own` start within `bounds` with these radii, which get reordered.
// The rest are loose.
Crowd crowd_create(Arena *arena, int count, double *radii, int own, Bounds bounds, bool flat);

// A ball must leave its last claim before it makes another.
void crowd_claim(Crowd *crowd, int ball, double radius, Sphere claim);
void crowd_leave(Crowd *crowd, int ball);

// Lists every ball whose claim may overlap a sphere, and returns how many.
int crowd_find(const Crowd *crowd, Sphere sphere, int *found);

// Starts loading from memory what a search near this point will read.
void crowd_fetch(const Crowd *crowd, Vec3 point);
