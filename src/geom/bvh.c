#include "geom/bvh.h"

// Splits follow the surface area heuristic. Very deep ones halve the count instead, which bounds the depth.
enum { BINS = 8, DEEPEST_HEURISTIC = 32, DEEPEST = 64 };

typedef struct {
  Bvh bvh;
  const Bounds *bounds;
} Builder;

typedef struct {
  int axis;
  double low, bins_per_metre;
} Binning;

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
  int sizes[BINS] = {0}, above = 0, below = 0, best = 1;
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

static void build(Builder *builder, int *items, int count, int depth) {
  BvhNode *node = &builder->bvh.nodes[builder->bvh.node_count++];
  node->item = items[0];
  if (count == 1) return;
  int first_half =
      count > 2 && depth < DEEPEST_HEURISTIC ? partition(builder->bounds, items, count) : count / 2;
  build(builder, items, first_half, depth + 1);
  node->second = builder->bvh.node_count;
  build(builder, items + first_half, count - first_half, depth + 1);
}

Bvh bvh_build(Arena *arena, const Bounds *items, int count) {
  if (count == 0) return (Bvh){0};
  Builder builder = {{ARENA_NEW(arena, BvhNode, 2 * count - 1), 0}, items};
  int *order = ARENA_NEW(arena, int, count);
  for (int i = 0; i < count; i++) order[i] = i;
  build(&builder, order, count, 0);
  bvh_refit(&builder.bvh, items);
  return builder.bvh;
}

void bvh_refit(Bvh *bvh, const Bounds *items) {
  for (int i = bvh->node_count - 1; i >= 0; i--) {
    BvhNode *node = &bvh->nodes[i];
    node->bounds =
        node->second ? bounds_join(node[1].bounds, bvh->nodes[node->second].bounds) : items[node->item];
  }
}

typedef struct {
  bool along_line;
  Vec3 point, inverse_direction;
  double radius;
} Search;

// Where the search first meets the bounds: a time along the line, or a squared distance from the point.
static inline double entry(const Search *search, const Bounds *bounds) {
  if (!search->along_line) return bounds_distance_squared(bounds, search->point);
  double enters = 0, leaves = INFINITY;
  for (int i = 0; i < 3; i++) {
    double low =
        (bounds->low.axis[i] - search->radius - search->point.axis[i]) * search->inverse_direction.axis[i];
    double high =
        (bounds->high.axis[i] + search->radius - search->point.axis[i]) * search->inverse_direction.axis[i];
    enters = greater(enters, lesser(low, high));
    leaves = lesser(leaves, greater(low, high));
  }
  return enters <= leaves ? enters : INFINITY;
}

typedef struct {
  int node;
  double entry;
} Pending;

static inline __attribute__((always_inline)) void search_tree(const Bvh *bvh, Search search, double limit,
                                                              BvhVisit *visit, void *context) {
  if (!bvh->node_count) return;
  Pending stack[DEEPEST];
  stack[0] = (Pending){0, entry(&search, &bvh->nodes[0].bounds)};
  for (int depth = 1; depth > 0 && limit >= 0;) {
    Pending top = stack[--depth];
    double cutoff = lesser(search.along_line ? limit : limit * limit, 1e300);
    while (top.entry <= cutoff && bvh->nodes[top.node].second) {
      int first = top.node + 1, second = bvh->nodes[top.node].second;
      Pending a = {first, entry(&search, &bvh->nodes[first].bounds)},
              b = {second, entry(&search, &bvh->nodes[second].bounds)};
      top = a.entry <= b.entry ? a : b;
      stack[depth] = a.entry <= b.entry ? b : a;
      depth += stack[depth].entry <= cutoff;
    }
    if (top.entry <= cutoff) limit = visit(context, bvh->nodes[top.node].item);
  }
}

void bvh_visit_near(const Bvh *bvh, Vec3 point, double reach, BvhVisit *visit, void *context) {
  search_tree(bvh, (Search){.point = point}, reach, visit, context);
}

void bvh_visit_along(const Bvh *bvh, Line line, double radius, double limit, BvhVisit *visit, void *context) {
  Search search = {.along_line = true, .point = line.point, .radius = radius + TOLERANCE};
  // Large but finite along an axis with no movement, as 0 × ∞ is not a number.
  for (int i = 0; i < 3; i++)
    search.inverse_direction.axis[i] = clamp(1 / line.direction.axis[i], -1e200, 1e200);
  search_tree(bvh, search, limit, visit, context);
}
