#include "geom/bvh.h"

#include "base/lanes.h"

// Splits follow the surface area heuristic. Very deep ones halve the count instead, which bounds the depth.
constexpr int BINS = 8;
constexpr int DEEPEST_HEURISTIC = 16;
constexpr int DEEPEST = 32;

// More than a float's rounding, as a share of the value.
constexpr double ROUNDING = 1e-6;

typedef struct {
  Bvh bvh;
  const Bounds *bounds;
} Builder;

typedef struct {
  int axis;
  double low, bins_per_metre;
} Binning;

// Half its surface. The sides are added, so that bounds as thin as a line still cost something.
static double area(Bounds bounds) {
  Vec3 s = bounds_size(bounds);
  return bounds_are_empty(bounds) ? 0 : s.x * s.y + s.y * s.z + s.z * s.x + s.x + s.y + s.z;
}

static Binning bin_longest_axis(const Bounds *bounds, const int *items, int count) {
  Bounds centres = BOUNDS_EMPTY;
  for (int i = 0; i < count; i++) centres = bounds_with(centres, bounds_centre(bounds[items[i]]));
  Vec3 size = bounds_size(centres);
  int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  return (Binning){axis, centres.low.axis[axis], BINS / (size.axis[axis] + TOLERANCE)};
}

static int bin_of(Binning binning, Bounds bounds) {
  return (int)clamp((bounds_centre(bounds).axis[binning.axis] - binning.low) * binning.bins_per_metre, 0,
                    BINS - 1);
}

// The first bin of the second half.
static int cheapest_split(Binning binning, const Bounds *bounds, const int *items, int count) {
  Bounds bins[BINS], upper = BOUNDS_EMPTY, lower = BOUNDS_EMPTY;
  int sizes[BINS] = {}, above = 0, below = 0, best = 1;
  double costs[BINS];
  for (int bin = 0; bin < BINS; bin++) bins[bin] = BOUNDS_EMPTY;
  for (int i = 0; i < count; i++) {
    int bin = bin_of(binning, bounds[items[i]]);
    bins[bin] = bounds_join(bins[bin], bounds[items[i]]);
    sizes[bin]++;
  }
  for (int bin = BINS - 1; bin > 0; bin--) {
    upper = bounds_join(upper, bins[bin]);
    above += sizes[bin];
    costs[bin] = area(upper) * above;
  }
  for (int bin = 1; bin < BINS; bin++) {
    lower = bounds_join(lower, bins[bin - 1]);
    below += sizes[bin - 1];
    costs[bin] += area(lower) * below;
    if (costs[bin] < costs[best]) best = bin;
  }
  return best;
}

// Reorders the items into two halves, and returns the size of the first.
static int partition(const Bounds *bounds, int *items, int count) {
  Binning binning = bin_longest_axis(bounds, items, count);
  int split = cheapest_split(binning, bounds, items, count), first_half = 0;
  for (int i = 0; i < count; i++) {
    int item = items[i];
    if (bin_of(binning, bounds[item]) >= split) continue;
    items[i] = items[first_half];
    items[first_half++] = item;
  }
  return first_half > 0 && first_half < count ? first_half : count / 2;
}

static int halve(const Builder *builder, int *items, int count, int depth) {
  return count > 2 && depth < DEEPEST_HEURISTIC ? partition(builder->bounds, items, count) : count / 2;
}

// Halves the items twice, to make the four children of a new node, and returns its index.
static int build(Builder *builder, int *items, int count, int depth) {
  const int node = builder->bvh.node_count++;
  const int half = count <= BVH_WIDTH ? count / 2 : halve(builder, items, count, depth);
  const int cuts[] = {0, halve(builder, items, half, depth), half,
                      half + halve(builder, items + half, count - half, depth), count};
  for (int i = 0; i < BVH_WIDTH; i++) {
    int size = cuts[i + 1] - cuts[i];
    if (size)
      builder->bvh.nodes[node].children[i] =
          size == 1 ? ~items[cuts[i]] : build(builder, items + cuts[i], size, depth + 1);
  }
  return node;
}

Bvh bvh_build(Arena *arena, const Bounds *items, int count) {
  if (count == 0) return (Bvh){};
  Builder builder = {{ARENA_NEW(arena, BvhNode, count), 0}, items};
  int *order = ARENA_NEW(arena, int, count);
  for (int i = 0; i < count; i++) order[i] = i;
  build(&builder, order, count, 0);
  bvh_refit(&builder.bvh, items);
  return builder.bvh;
}

// How far a child reaches towards one side; the low side's value is negated.
static float reach_of(const Bvh *bvh, const Bounds *items, int child, int side, int axis) {
  if (child == 0) return -INFINITY;
  if (child < 0) {
    double exact = side ? items[~child].high.axis[axis] : -items[~child].low.axis[axis];
    return (float)(exact + ROUNDING * fabs(exact));
  }
  float reach = -INFINITY;
  for (int i = 0; i < BVH_WIDTH; i++)
    reach = (float)greater(reach, (side ? 1 : -1) * (double)bvh->nodes[child].sides[side][axis][i]);
  return reach;
}

void bvh_refit(Bvh *bvh, const Bounds *items) {
  for (int node = bvh->node_count - 1; node >= 0; node--)
    for (int i = 0; i < BVH_WIDTH; i++)
      for (int axis = 0; axis < 3; axis++) {
        int child = bvh->nodes[node].children[i];
        bvh->nodes[node].sides[0][axis][i] = -reach_of(bvh, items, child, 0, axis);
        bvh->nodes[node].sides[1][axis][i] = reach_of(bvh, items, child, 1, axis);
      }
}

// A box that stands still, or that travels along a line and so meets one side of things first.
typedef struct {
  Lanes sides[2][3], inverse_direction[3];
  int first_side[3];
} Search;

static inline Search search_around(Vec3 point, double radius) {
  Search search = {.first_side = {}};
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    double margin = radius + TOLERANCE + ROUNDING * (radius + fabs(point.axis[i]));
    search.sides[0][i] = lanes_of((float)(point.axis[i] - margin));
    search.sides[1][i] = lanes_of((float)(point.axis[i] + margin));
  }
  return search;
}

static inline Lanes gap_to(const Search *search, const BvhNode *node, int side, int axis) {
  return lanes_load(node->sides[side][axis]) - search->sides[!side][axis];
}

// Where the search first meets each child: a time along the line, or a squared distance from the point.
static inline Lanes entries(const Search *search, const BvhNode *node, bool along_line) {
  Lanes enters = lanes_of(0), leaves = lanes_of(INFINITY);
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    if (along_line) {
      enters = lanes_max(enters, gap_to(search, node, search->first_side[i], i) * search->inverse_direction[i]);
      leaves =
          lanes_min(leaves, gap_to(search, node, !search->first_side[i], i) * search->inverse_direction[i]);
    } else {
      Lanes gap = lanes_positive(lanes_max(gap_to(search, node, 0, i), -gap_to(search, node, 1, i)));
      enters += gap * gap;
    }
  }
  enters *= (float)(1 - ROUNDING);
  return along_line ? lanes_select(lanes_less(leaves, enters), lanes_of(INFINITY), enters) : enters;
}

typedef struct {
  int child;
  float entry;
} Pending;

// Goes straight down to the nearest child, and leaves the others on the stack.
static INLINED void search_tree(const Bvh *bvh, const Search *search, bool along_line, double limit,
                                BvhVisit *visit, void *context) {
  Pending stack[BVH_WIDTH * DEEPEST];
  stack[0] = (Pending){0, 0};
  for (int depth = bvh->node_count > 0; depth > 0 && limit >= 0;) {
    Pending top = stack[--depth];
    float cutoff = (float)lesser(along_line ? limit : limit * limit, 1e37);
    while (top.entry <= cutoff && top.child >= 0) {
      const BvhNode *node = &bvh->nodes[top.child];
      Lanes entry = entries(search, node, along_line);
      int first = entry[1] < entry[0], second = 2 + (entry[3] < entry[2]),
          nearest = first + (second - first) * (entry[second] < entry[first]);
#pragma GCC unroll 3
      for (int other = BVH_WIDTH - 1; other > 0; other--) {
        stack[depth] = (Pending){node->children[nearest ^ other], entry[nearest ^ other]};
        depth += entry[nearest ^ other] <= cutoff;
      }
      top = (Pending){node->children[nearest], entry[nearest]};
    }
    if (top.entry <= cutoff) limit = visit(context, ~top.child);
  }
}

void bvh_visit_near(const Bvh *bvh, Vec3 point, double reach, BvhVisit *visit, void *context) {
  Search search = search_around(point, 0);
  search_tree(bvh, &search, false, reach, visit, context);
}

void bvh_visit_along(const Bvh *bvh, Line line, double radius, double limit, BvhVisit *visit, void *context) {
  Search search = search_around(line.point, radius);
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    // Large but finite along an axis with no movement, as 0 × ∞ is not a number.
    search.inverse_direction[i] = lanes_of((float)clamp(1 / line.direction.axis[i], -1e20, 1e20));
    search.first_side[i] = signbit(line.direction.axis[i]) != 0;
  }
  search_tree(bvh, &search, true, limit, visit, context);
}
