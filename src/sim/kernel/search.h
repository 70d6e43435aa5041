// What the crowd's grid shares with the kernel that searches it.
#pragma once

#include "sim/crowd.h"

CrowdSearch crowd_search_baseline, crowd_search_avx2, crowd_search_avx512;

// A cell's key is the sum of its coordinates times these, and its bucket the key's top bits. They are the
// powers of 1 / 1.2207…, the root of x⁴ = x + 1, which spread any block of cells evenly over the buckets.
constexpr uint64_t KEY_X = 0xd1b54a32d192ed03U;
constexpr uint64_t KEY_Z = 0xabc98388fb8fac03U;
constexpr uint64_t KEY_Y = 0x8cb92ba72f3d8dd7U;

// The offset makes truncation round down, for any distance that a ball can reach.
static inline uint64_t cell_along(const Crowd *crowd, double metres) {
  return (uint64_t)(int64_t)(metres * crowd->cells_per_metre + 0x1p42);
}

static inline uint64_t cell_key(const Crowd *crowd, Vec3 point) {
  return cell_along(crowd, point.x) * KEY_X + cell_along(crowd, point.z) * KEY_Z +
         (crowd->flat ? 0 : cell_along(crowd, point.y) * KEY_Y);
}

static inline uint64_t bucket_index(const Crowd *crowd, uint64_t key) { return key >> (64 - crowd->bits); }

static inline Vec3 claim_middle(const Claim *claim) {
  return vec3_along(claim->at, claim->velocity, claim->seconds / 2);
}

// Enough to make up for the rounding of floats, out to the claim's distance and over two seconds of its travel.
static inline float claim_widened(const Crowd *crowd, const Claim *claim) {
  Vec3 p = vec3_sub(claim->at, crowd->origin), v = claim->velocity;
  return (float)(claim->radius + 1e-6 * (claim->radius + fabs(p.x) + fabs(p.y) + fabs(p.z) +
                                         2 * (fabs(v.x) + fabs(v.y) + fabs(v.z))));
}
