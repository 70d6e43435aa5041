// Finds the balls that may meet. Each claims the next stretch of its flight, as a sphere in steady motion that
// holds it, and a pair is found when the later of the two makes its claim. Claims are kept by their middles
// in a hashed grid, whose cells are resized as the crowd spreads out or packs together.
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "base/simd.h"
#include "geom/primitives.h"

constexpr int BUCKET_SLOTS = 16;

typedef struct {
  Vec3 at, velocity;
  double radius, start, seconds;
} Claim;

// Claims as floats, a vector's worth at a time. Each position is where it would be at the crowd's epoch.
typedef struct Bucket {
  alignas(64) unsigned taken;     // one bit for each slot
  struct Bucket *next, *previous; // a full one overflows into a chain
  alignas(64) int balls[BUCKET_SLOTS];
  float radius[BUCKET_SLOTS], at[3][BUCKET_SLOTS], velocity[3][BUCKET_SLOTS];
} Bucket;

// Where a ball's claim is kept.
typedef struct {
  Bucket *bucket; // null if the ball has no claim in the grid
  int slot;
  bool loose;
} Berth;

typedef struct Crowd Crowd;
typedef void CrowdSearch(Crowd *crowd, const Claim *claim, double ball_radius);

struct Crowd {
  Arena *arena;
  CrowdSearch *search;
  bool flat;
  int gridded;    // balls from this index on are loose
  double largest; // radius of a ball that fits the grid
  double stride;  // the longest stretch that a ball may claim
  double cells_per_metre;
  double epoch;    // the floats in the buckets count from this time
  Vec3 origin;     // and from this place, to stay exact enough
  int bits;        // of a bucket's index
  Bucket *buckets; // null if there are too few balls for a grid
  Bucket *spare;
  int *census; // scratch, one for each bucket
  Berth *berths;
  ARRAY(int) loose; // the few that do not fit, which every ball looks at
  ARRAY(int) found;
};

// For `count` balls in all. The first `own` have these radii, which get reordered. The rest are loose.
Crowd crowd_create(Arena *arena, int count, double *radii, int own, bool flat, Simd simd);

// Due before the first claim, and about once a second from then on. Returns true if the cells have changed
// their size to suit balls at these places; every ball must then leave, and claim again.
bool crowd_review(Crowd *crowd, const Vec3 *places, int count, double now);

// A ball must leave its last claim before it makes another.
void crowd_claim(Crowd *crowd, int ball, const Claim *claim, double ball_radius);
void crowd_leave(Crowd *crowd, int ball);

// Fills `found` with every ball whose claim may meet this one. A ball may be listed twice.
static inline void crowd_find(Crowd *crowd, const Claim *claim, double ball_radius) {
  crowd->found.count = 0;
  for (int i = 0; i < crowd->loose.count; i++) ARRAY_PUSH(crowd->arena, &crowd->found, crowd->loose.items[i]);
  if (crowd->buckets) crowd->search(crowd, claim, ball_radius);
}
