// 64-bit hashing of state, and the seeded random numbers built on the same mixer. Not for security.
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
  uint64_t x = (hash ^ value) + 0x9e3779b97f4a7c15U; // SplitMix64's increment and multipliers
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

static inline uint64_t hash_add_number(uint64_t hash, double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return hash_add(hash, bits);
}

static inline uint64_t hash_add_text(uint64_t hash, const char *text) {
  for (; *text; text++) hash = hash_add(hash, (unsigned char)*text);
  return hash;
}

typedef struct {
  uint64_t seed, drawn;
} Random;

static inline double random_between(Random *random, double low, double high) {
  uint64_t bits = hash_add(hash_add(0, random->seed), random->drawn++);
  return low + (high - low) * ((double)(bits >> 11) * 0x1p-53);
}
