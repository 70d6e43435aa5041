// Tests one claim against all those in the cells around it. It uses only + − × ÷, unfused, so every
// instruction set finds the same balls.
#include "sim/kernel/search.h"

#include "base/lanes.h"

typedef struct {
  Lanes at[3], velocity[3], radius, elapsed, seconds;
} Seeker;

// The slots whose spheres come within reach of the seeker's, at their closest during its claim.
static INLINED uint64_t meetings(const Bucket *bucket, const Seeker *seeker, bool flat) {
  unsigned met = 0;
  // On a table the loops over the axes skip Y. The sums start from −0, as adding to that costs nothing.
#pragma GCC unroll 4
  for (int slot = 0; slot < BUCKET_SLOTS; slot += LANE_COUNT) {
    Lanes offset[3], closing[3], approach = lanes_of(-0.0F), rate = lanes_of(1e-30F);
#pragma GCC unroll 3
    for (int i = 0; i < 3; i += 1 + flat) {
      Lanes velocity = lanes_load(bucket->velocity[i] + slot);
      offset[i] = lanes_load(bucket->at[i] + slot) + velocity * seeker->elapsed - seeker->at[i];
      closing[i] = seeker->velocity[i] - velocity;
      approach += offset[i] * closing[i];
      rate += closing[i] * closing[i];
    }
    Lanes time = lanes_min(lanes_positive(approach / rate), seeker->seconds), apart = lanes_of(-0.0F);
#pragma GCC unroll 3
    for (int i = 0; i < 3; i += 1 + flat)
      apart += (offset[i] - closing[i] * time) * (offset[i] - closing[i] * time);
    Lanes reach = lanes_load(bucket->radius + slot) + seeker->radius;
    met |= mask_bits(lanes_less(apart, reach * reach)) << slot;
  }
  return met & bucket->taken;
}

// The meetings in several buckets are read out in one loop, whose end is the only branch that is hard to guess.
typedef struct {
  const Bucket *buckets[64 / BUCKET_SLOTS];
  int count;
  uint64_t met;
} Haul;

static INLINED void unload(Crowd *crowd, Haul *haul) {
  for (; haul->met; haul->met &= haul->met - 1) {
    unsigned bit = (unsigned)__builtin_ctzll(haul->met);
    ARRAY_PUSH(crowd->arena, &crowd->found, haul->buckets[bit / BUCKET_SLOTS]->balls[bit % BUCKET_SLOTS]);
  }
  haul->count = 0;
}

static INLINED void trawl(Crowd *crowd, Haul *haul, uint64_t index, const Seeker *seeker, bool flat) {
  const Bucket *bucket = &crowd->buckets[index];
  do {
    __builtin_prefetch(bucket->balls);
    if (haul->count == COUNT_OF(haul->buckets)) unload(crowd, haul);
    haul->met |= meetings(bucket, seeker, flat) << (BUCKET_SLOTS * haul->count);
    haul->buckets[haul->count++] = bucket;
  } while ((bucket = bucket->next));
}

static INLINED Seeker seeker_for(const Crowd *crowd, const Claim *claim) {
  Seeker seeker = {.radius = lanes_of(claim_widened(crowd, claim)),
                   .elapsed = lanes_of((float)(claim->start - crowd->epoch)),
                   .seconds = lanes_of((float)claim->seconds)};
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    seeker.at[i] = lanes_of((float)(claim->at.axis[i] - crowd->origin.axis[i]));
    seeker.velocity[i] = lanes_of((float)claim->velocity.axis[i]);
  }
  return seeker;
}

// One that is too large for the grid looks at more cells, or at every bucket if those are fewer.
static void search_widely(Crowd *crowd, const Claim *claim, double reach) {
  double across = ceil(2 * reach * crowd->cells_per_metre) + 1,
         cells = across * across * (crowd->flat ? 1 : across);
  uint64_t corner = cell_key(crowd, vec3_sub(claim_middle(claim), vec3_all(reach))),
           buckets = (uint64_t)1 << crowd->bits;
  Seeker seeker = seeker_for(crowd, claim);
  Haul haul = {.count = 0};
  for (uint64_t i = 0, n = (uint64_t)across; i < buckets && (double)i < cells; i++) {
    uint64_t key = corner + i % n * KEY_X + i / n % n * KEY_Z + i / n / n * KEY_Y;
    trawl(crowd, &haul, cells < (double)buckets ? bucket_index(crowd, key) : i, &seeker, crowd->flat);
  }
  unload(crowd, &haul);
}

// Two cells along each axis.
static INLINED void search_closely(Crowd *crowd, const Claim *claim, double reach, bool flat) {
  uint64_t corner = cell_key(crowd, vec3_sub(claim_middle(claim), vec3_all(reach)));
  Seeker seeker = seeker_for(crowd, claim);
  Haul haul = {.count = 0};
  const uint64_t cells = flat ? 4 : 8;
#pragma GCC unroll 8
  for (uint64_t i = 0; i < cells; i++)
    trawl(crowd, &haul, bucket_index(crowd, corner + (i & 1) * KEY_X + (i >> 1 & 1) * KEY_Z + (i >> 2) * KEY_Y),
          &seeker, flat);
  unload(crowd, &haul);
}

void KERNEL(crowd_search)(Crowd *crowd, const Claim *claim, double ball_radius) {
  double reach = ball_radius + crowd->largest + crowd->stride;
  if (ball_radius > crowd->largest) search_widely(crowd, claim, reach);
  else if (crowd->flat) search_closely(crowd, claim, reach, true);
  else search_closely(crowd, claim, reach, false);
}
