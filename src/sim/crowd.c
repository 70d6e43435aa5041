#include "sim/crowd.h"

#include <stdlib.h>
#include <string.h>

#include "sim/kernel/search.h"

// So many of the largest balls stay out of the grid, so that a few giants do not make its cells coarse.
constexpr int MOST_LOOSE = 16;

// How many balls a ball should share its cell with. Larger cells allow longer claims, until buckets overflow.
constexpr double BEST_COMPANY = 11.0;

// In radii of the largest ball.
constexpr double SHORTEST_STRIDE = 1.0;
constexpr double LONGEST_STRIDE = 1000.0;

static int descending(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first < second) - (first > second);
}

static CrowdSearch *search_for([[maybe_unused]] Simd simd) {
#ifdef __x86_64__
  if (simd != SIMD_BASELINE) return simd == SIMD_AVX2 ? crowd_search_avx2 : crowd_search_avx512;
#endif
  return crowd_search_baseline;
}

Crowd crowd_create(Arena *arena, int count, double *radii, int own, bool flat, Simd simd) {
  Crowd crowd = {arena, search_for(simd), flat, .berths = ARENA_NEW(arena, Berth, count)};
  if (own <= MOST_LOOSE) return crowd;
  qsort(radii, (size_t)own, sizeof(double), descending);
  crowd.gridded = own;
  crowd.largest = radii[MOST_LOOSE];
  while (1 << crowd.bits < own / 3) crowd.bits++;
  crowd.buckets = ARENA_NEW(arena, Bucket, 1 << crowd.bits);
  crowd.census = ARENA_NEW(arena, int, 1 << crowd.bits);
  return crowd;
}

// Two claims that meet then have their middles less than half a cell apart.
static void set_stride(Crowd *crowd, double stride) {
  crowd->stride = stride;
  crowd->cells_per_metre = 0.499 / (2 * crowd->largest + stride);
}

// How many others share the average ball's bucket.
static double company(const Crowd *crowd, const Vec3 *places, int count) {
  int64_t pairs = 0;
  memset(crowd->census, 0, sizeof(int) << crowd->bits);
  for (int i = 0; i < count; i++) pairs += crowd->census[bucket_index(crowd, cell_key(crowd, places[i]))]++;
  return 2 * (double)pairs / count;
}

// Floats grow coarse as time passes, so the epoch follows it.
static void move_epoch(Crowd *crowd, double now) {
  for (int ball = 0; ball < crowd->gridded; ball++) {
    Berth berth = crowd->berths[ball];
    for (int i = 0; berth.bucket && i < 3; i++)
      berth.bucket->at[i][berth.slot] += berth.bucket->velocity[i][berth.slot] * (float)(now - crowd->epoch);
  }
  crowd->epoch = now;
}

static bool stride_suits(const Crowd *crowd, const Vec3 *places, int count) {
  if (crowd->stride == 0) return false;
  double found = company(crowd, places, count);
  bool too_fine = found < BEST_COMPANY / 2 && crowd->stride < LONGEST_STRIDE * crowd->largest;
  bool too_coarse = found > BEST_COMPANY * 1.3 && crowd->stride > SHORTEST_STRIDE * crowd->largest;
  return !too_fine && !too_coarse;
}

// The longest that keeps the company below the best, by bisection.
static void choose_stride(Crowd *crowd, const Vec3 *places, int count) {
  double low = SHORTEST_STRIDE * crowd->largest, high = LONGEST_STRIDE * crowd->largest, longest = high;
  while (high > 1.05 * low) {
    set_stride(crowd, sqrt(low * high));
    if (company(crowd, places, count) < BEST_COMPANY) low = crowd->stride;
    else high = crowd->stride;
  }
  set_stride(crowd, high == longest ? high : low);
}

bool crowd_review(Crowd *crowd, const Vec3 *places, int count, double now) {
  if (!crowd->buckets || !count) return false;
  move_epoch(crowd, now);
  if (stride_suits(crowd, places, count)) return false;
  double old = crowd->stride;
  choose_stride(crowd, places, count);
  if (crowd->stride == old) return false;
  crowd->origin = places[0];
  return true;
}

static void leave_loose(Crowd *crowd, int ball) {
  int at = 0;
  while (crowd->loose.items[at] != ball) at++;
  crowd->loose.items[at] = crowd->loose.items[--crowd->loose.count];
}

void crowd_leave(Crowd *crowd, int ball) {
  Berth berth = crowd->berths[ball];
  Bucket *bucket = berth.bucket;
  crowd->berths[ball] = (Berth){};
  if (berth.loose) leave_loose(crowd, ball);
  if (!bucket) return;
  bucket->taken &= ~(1U << berth.slot);
  // An overflow bucket that is now empty goes back among the spares.
  if (!bucket->previous || bucket->taken) return;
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
      added->next = nullptr;
      added->previous = bucket;
      bucket->next = added;
    }
    bucket = bucket->next;
  }
  return bucket;
}

void crowd_claim(Crowd *crowd, int ball, const Claim *claim, double ball_radius) {
  if (ball >= crowd->gridded || ball_radius > crowd->largest) {
    ARRAY_PUSH(crowd->arena, &crowd->loose, ball);
    crowd->berths[ball].loose = true;
    return;
  }
  Bucket *bucket =
      bucket_with_room(crowd, &crowd->buckets[bucket_index(crowd, cell_key(crowd, claim_middle(claim)))]);
  int slot = __builtin_ctz(~bucket->taken);
  Vec3 at = vec3_along(vec3_sub(claim->at, crowd->origin), claim->velocity, crowd->epoch - claim->start);
  crowd->berths[ball] = (Berth){bucket, slot, false};
  bucket->taken |= 1U << slot;
  bucket->balls[slot] = ball;
  bucket->radius[slot] = claim_widened(crowd, claim);
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    if (i == 1 && crowd->flat) continue;
    bucket->at[i][slot] = (float)at.axis[i];
    bucket->velocity[i][slot] = (float)claim->velocity.axis[i];
  }
}
