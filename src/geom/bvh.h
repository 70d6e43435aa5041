// A bounding volume hierarchy over numbered items. It lives in its builder's arena.
#pragma once

#include "base/arena.h"
#include "geom/bounds.h"
#include "geom/primitives.h"

// One baseline vector tests all of a node's children at once.
constexpr int BVH_WIDTH = 4;

typedef struct {
  alignas(16) float sides[2][3][BVH_WIDTH]; // low and high, along each axis; rounded outwards
  int children[BVH_WIDTH];                  // a later node, or ~item, or 0 for none
} BvhNode;

typedef struct {
  BvhNode *nodes;
  int node_count;
} Bvh;

Bvh bvh_build(Arena *arena, const Bounds *items, int count);

// Brings the tree up to date with items that have moved. It keeps its shape.
void bvh_refit(Bvh *bvh, const Bounds *items);

// Deals with an item, and returns the limit for the rest of the search, which may be smaller than it was.
typedef double BvhVisit(void *context, int item);

// Visits the items whose bounds come within `reach` of a point, roughly nearest first. The limit is a reach.
void bvh_visit_near(const Bvh *bvh, Vec3 point, double reach, BvhVisit *visit, void *context);

// Visits those that come within `radius` of a line between t = 0 and t = `limit`, roughly in that order.
void bvh_visit_along(const Bvh *bvh, Line line, double radius, double limit, BvhVisit *visit, void *context);
