// Gilbert, Johnson and Keerthi's method: the two solids are closest where the set of all differences between
// their points comes closest to the origin, and a simplex of support points walks towards that place.
#include "geom/separation.h"

constexpr int MOST_STEPS = 100;

typedef struct {
  PointPair corners[4];
  int count;
  PointPair closest;
} Simplex;

static Vec3 difference(PointPair pair) { return vec3_sub(pair.first, pair.second); }

static PointPair pair_along(PointPair from, PointPair direction, double t) {
  return (PointPair){vec3_along(from.first, direction.first, t), vec3_along(from.second, direction.second, t)};
}

// Drops the origin onto the simplex's span by Gram–Schmidt, and says whether it landed within the simplex.
static bool land_on(Simplex *simplex) {
  Vec3 start = difference(simplex->corners[0]), basis[4];
  double mix[4][4] = {{0}}, weights[4] = {}; // basis[i] = Σ mix[i][j] × (corner j − corner 0)
  for (int i = 1; i < simplex->count; i++) {
    Vec3 edge = basis[i] = vec3_sub(difference(simplex->corners[i]), start);
    mix[i][i] = 1;
    for (int j = 1; j < i; j++) {
      double share = vec3_dot(basis[i], basis[j]) / vec3_length_squared(basis[j]);
      basis[i] = vec3_along(basis[i], basis[j], -share);
      for (int k = 1; k <= j; k++) mix[i][k] -= share * mix[j][k];
    }
    if (vec3_length_squared(basis[i]) <= 1e-22 * vec3_length_squared(edge)) return false;
    for (int k = 1; k <= i; k++)
      weights[k] -= mix[i][k] * vec3_dot(start, basis[i]) / vec3_length_squared(basis[i]);
  }
  weights[0] = 1 - weights[1] - weights[2] - weights[3];
  simplex->closest = (PointPair){VEC3_ZERO, VEC3_ZERO};
  for (int i = 0; i < simplex->count; i++) {
    if (weights[i] < 0) return false;
    simplex->closest = pair_along(simplex->closest, simplex->corners[i], weights[i]);
  }
  return true;
}

static double gap_of(const Simplex *simplex) { return vec3_length(difference(simplex->closest)); }

// The best simplex made of the new corner and some of the old ones, or the old one if none is closer.
static Simplex improved(const Simplex *old, PointPair corner) {
  Simplex best = *old;
  for (unsigned kept = 0; kept < 1U << old->count; kept++) {
    Simplex trial = {.corners = {corner}, .count = 1};
    for (int i = 0; i < old->count; i++)
      if (kept >> i & 1) trial.corners[trial.count++] = old->corners[i];
    if (land_on(&trial) && gap_of(&trial) < gap_of(&best)) best = trial;
  }
  return best;
}

static PointPair supports(const Solid *first, const Solid *second, Vec3 towards_second) {
  return (PointPair){solid_support(first, towards_second), solid_support(second, vec3_negate(towards_second))};
}

static PointPair closest_to_plane(Plane plane, const Solid *solid) {
  Vec3 lowest = solid_support(solid, vec3_negate(plane.normal));
  return (PointPair){plane_height(plane, lowest) > 0 ? closest_on_plane(plane, lowest) : lowest, lowest};
}

PointPair closest_between_solids(const Solid *first, const Solid *second) {
  if (first->kind == SOLID_PLANE) return closest_to_plane(first->plane, second);
  if (second->kind == SOLID_PLANE) {
    PointPair swapped = closest_to_plane(second->plane, first);
    return (PointPair){swapped.second, swapped.first};
  }
  PointPair start = supports(first, second, VEC3_UP);
  Simplex simplex = {.corners = {start}, .count = 1, .closest = start};
  for (int step = 0; step < MOST_STEPS && simplex.count < 4; step++) {
    Simplex next = improved(&simplex, supports(first, second, vec3_negate(difference(simplex.closest))));
    if (gap_of(&next) >= gap_of(&simplex)) break;
    simplex = next;
  }
  return simplex.closest;
}

bool solids_overlap(const Solid *first, const Solid *second) {
  if (first->kind == SOLID_PLANE && second->kind == SOLID_PLANE) {
    Plane a = first->plane, b = second->plane;
    bool facing = vec3_parallel(a.normal, b.normal) && vec3_dot(a.normal, b.normal) < 0;
    return !facing || a.offset + b.offset >= -TOLERANCE;
  }
  PointPair closest = closest_between_solids(first, second);
  return vec3_coincide(closest.first, closest.second);
}
