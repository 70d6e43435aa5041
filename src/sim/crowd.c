#include "sim/crowd.h"

#include <stdlib.h>

#include "base/lanes.h"

// So many of the largest balls stay out of the grid, so that a few giants do not make its cells coarse.
enum { MOST_LOOSE = 16, BUCKET_SLOTS = 8 };

// Claims are floats, and are widened by this share of their distance from the origin to make up for it.
#define ROUNDING 1e-6

#define LOOSE_SLOT UINT8_MAX

struct Bucket {
  _Alignas(64) float x[BUCKET_SLOTS], y[BUCKET_SLOTS], z[BUCKET_SLOTS], radius[BUCKET_SLOTS];
  int balls[BUCKET_SLOTS];
  unsigned taken; // one bit for each slot
  Bucket *next, *previous;
};

static int descending(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first < second) - (first > second);
}

static void size_grid(Crowd *crowd, Vec3 extent, int count) {
  int cells = 1;
  for (;; cells *= 2) {
    int widest = 0;
    for (int i = 1; i < 3; i++)
      if (extent.axis[i] / crowd->sizes[i] > extent.axis[widest] / crowd->sizes[widest]) widest = i;
    if (cells >= count / 2 ||
        (cells >= count / 4 && extent.axis[widest] * crowd->cells_per_metre < crowd->sizes[widest]))
      break;
    crowd->sizes[widest] *= 2;
  }
  crowd->cells = ARENA_NEW(crowd->arena, Bucket, cells);
}

Crowd crowd_create(Arena *arena, int count, double *radii, int own, Bounds bounds, bool flat) {
  Crowd crowd = {.arena = arena,
                 .stride = INFINITY,
                 .sizes = {1, 1, 1},
                 .flat = flat,
                 .buckets = ARENA_NEW(arena, Bucket *, count),
                 .slots = ARENA_NEW(arena, uint8_t, count),
                 .gridded = own};
  if (own <= MOST_LOOSE) return crowd;
  qsort(radii, (size_t)own, sizeof(double), descending);
  crowd.largest = radii[MOST_LOOSE];
  crowd.origin = bounds_centre(bounds);
  Vec3 extent = bounds_size(bounds);
  if (flat) extent.y = 0;
  // Longer strides mean fewer claims, but more neighbours for each. About the balls' spacing is best.
  double spacing = sqrt(extent.x * extent.z / own);
  crowd.stride = greater(4 * crowd.largest, lesser(0.75 * spacing, 0.8));
  crowd.cells_per_metre = 1 / (4 * (crowd.largest + crowd.stride / 2));
  size_grid(&crowd, extent, own);
  return crowd;
}

static inline Vec3 grid_point(const Crowd *crowd, Vec3 point) {
  Vec3 offset = vec3_sub(point, crowd->origin);
  return crowd->flat ? vec3_flat(offset) : offset;
}

// The offset makes truncation round down, for any distance that a ball can reach.
static inline int64_t cell_along(const Crowd *crowd, double metres) {
  return (int64_t)(metres * crowd->cells_per_metre + 0x1p42);
}

static inline Bucket *cell_at(const Crowd *crowd, int64_t x, int64_t y, int64_t z) {
  const int *n = crowd->sizes;
  return &crowd->cells[((y & (n[1] - 1)) * n[2] + (z & (n[2] - 1))) * n[0] + (x & (n[0] - 1))];
}

static inline float widened(double radius, Vec3 p) {
  return (float)(radius + ROUNDING * (radius + fabs(p.x) + fabs(p.y) + fabs(p.z)));
}

void crowd_leave(Crowd *crowd, int ball) {
  Bucket *bucket = crowd->buckets[ball];
  if (crowd->slots[ball] == LOOSE_SLOT) {
    int at = 0;
    while (crowd->loose.items[at] != ball) at++;
    crowd->loose.items[at] = crowd->loose.items[--crowd->loose.count];
    crowd->slots[ball] = 0;
  }
  if (!bucket) return;
  crowd->buckets[ball] = NULL;
  bucket->taken &= ~(1U << crowd->slots[ball]);
  if (bucket->taken || !bucket->previous) return;
  bucket->previous->next = bucket->next;
  if (bucket->next) bucket->next->previous = bucket->previous;
  bucket->next = crowd->spare;
  crowd->spare = bucket;
}

static Bucket *bucket_with_room(Crowd *crowd, Bucket *bucket) {
  while (bucket->taken == (1U << BUCKET_SLOTS) - 1) {
    if (!bucket->next) {
      Bucket *added = crowd->spare ? crowd->spare : ARENA_NEW(crowd->arena, Bucket, 1);
      crowd->spare = added->next;
      added->next = NULL;
      added->previous = bucket;
      bucket->next = added;
    }
    bucket = bucket->next;
  }
  return bucket;
}

void crowd_claim(Crowd *crowd, int ball, double radius, Sphere claim) {
  if (ball >= crowd->gridded || radius > crowd->largest) {
    ARRAY_PUSH(crowd->arena, &crowd->loose, ball);
    crowd->slots[ball] = LOOSE_SLOT;
    return;
  }
  Vec3 p = grid_point(crowd, claim.centre);
  Bucket *bucket = crowd->buckets[ball] = bucket_with_room(
      crowd, cell_at(crowd, cell_along(crowd, p.x), cell_along(crowd, p.y), cell_along(crowd, p.z)));
  int slot = __builtin_ctz(~bucket->taken);
  crowd->slots[ball] = (uint8_t)slot;
  bucket->taken |= 1U << slot;
  bucket->balls[slot] = ball;
  bucket->x[slot] = (float)p.x;
  bucket->y[slot] = (float)p.y;
  bucket->z[slot] = (float)p.z;
  bucket->radius[slot] = widened(claim.radius, p);
}

static inline uint64_t overlaps_in(const Bucket *bucket, Lanes3 centre, float radius) {
  unsigned overlaps = 0;
#pragma GCC unroll 2
  for (int i = 0; i < BUCKET_SLOTS; i += LANE_COUNT) {
    Lanes3 offset = lanes3_sub(
        (Lanes3){lanes_load(bucket->x + i), lanes_load(bucket->y + i), lanes_load(bucket->z + i)}, centre);
    Lanes reach = lanes_load(bucket->radius + i) + radius;
    overlaps |= mask_bits(lanes_less(lanes3_dot(offset, offset), reach * reach)) << i;
  }
  return overlaps & bucket->taken;
}

// The overlaps of several buckets are read out in one loop, whose end is the only branch that is hard to guess.
typedef struct {
  const Bucket *buckets[64 / BUCKET_SLOTS];
  int count;
  uint64_t overlaps;
} Haul;

static inline int *unload(Haul *haul, int *found) {
  for (; haul->overlaps; haul->overlaps &= haul->overlaps - 1) {
    unsigned bit = (unsigned)__builtin_ctzll(haul->overlaps);
    *found++ = haul->buckets[bit / BUCKET_SLOTS]->balls[bit % BUCKET_SLOTS];
  }
  haul->count = 0;
  return found;
}

int crowd_find(const Crowd *crowd, Sphere sphere, int *found) {
  int *end = found;
  for (int i = 0; i < crowd->loose.count; i++) *end++ = crowd->loose.items[i];
  if (!crowd->cells) return (int)(end - found);
  Vec3 p = grid_point(crowd, sphere.centre);
  double reach = sphere.radius + crowd->largest + crowd->stride / 2;
  int64_t first[3], last[3];
  for (int i = 0; i < 3; i++) {
    first[i] = cell_along(crowd, p.axis[i] - reach);
    last[i] = cell_along(crowd, p.axis[i] + reach);
    if (last[i] >= first[i] + crowd->sizes[i]) last[i] = first[i] + crowd->sizes[i] - 1;
  }
  Lanes3 centre = lanes3_of((float[]){(float)p.x, (float)p.y, (float)p.z});
  float radius = widened(sphere.radius, p);
  Haul haul;
  haul.count = 0;
  haul.overlaps = 0;
  for (int64_t y = first[1]; y <= last[1]; y++)
    for (int64_t z = first[2]; z <= last[2]; z++)
      for (int64_t x = first[0]; x <= last[0]; x++)
        for (const Bucket *bucket = cell_at(crowd, x, y, z); bucket; bucket = bucket->next) {
          if (haul.count == COUNT_OF(haul.buckets)) end = unload(&haul, end);
          haul.overlaps |= overlaps_in(bucket, centre, radius) << (BUCKET_SLOTS * haul.count);
          haul.buckets[haul.count++] = bucket;
        }
  return (int)(unload(&haul, end) - found);
}

void crowd_fetch(const Crowd *crowd, Vec3 point) {
  if (!crowd->cells) return;
  Vec3 p = vec3_sub(grid_point(crowd, point), vec3_all(0.5 / crowd->cells_per_metre));
  int64_t x = cell_along(crowd, p.x), y = cell_along(crowd, p.y), z = cell_along(crowd, p.z);
  for (int corner = 0; corner < (crowd->flat ? 4 : 8); corner++) {
    const char *bucket =
        (const char *)cell_at(crowd, x + (corner & 1), y + (corner >> 2), z + (corner >> 1 & 1));
    for (size_t line = 0; line < sizeof(Bucket); line += 64) __builtin_prefetch(bucket + line);
  }
}
