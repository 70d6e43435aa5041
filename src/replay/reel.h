// A run as its inputs, which play it again bit for bit. Hashes of its state, a second apart, tell if they no
// longer do. A reel owns its memory, and a zeroed one is empty.
#pragma once

#include "sim/sim.h"

constexpr int REEL_FORMAT = 1;
constexpr int REEL_MOST_STEPS = 3600 * STEPS_PER_SECOND;
constexpr int REEL_MOST_BEATS = 200'000; // so that its file is within the limits of a document

// Each holds from its step until the next.
typedef struct {
  int step;
  Input input;
} Beat;

typedef struct {
  int step;
  Overrides settings; // all but the player's own
} Retuning;

typedef struct {
  Arena arena;
  const char *level; // its path
  uint64_t level_hash;
  Vec3 head, look; // at the start
  int steps, shots;
  bool is_won;
  bool is_moved; // it began where an earlier version of the level left the player
  ARRAY(Beat) beats;
  ARRAY(Retuning) retunings; // the first is at the start
  ARRAY(uint64_t) hashes;    // after each whole second
  uint64_t last_hash;        // after the last step, or 0 if that is not yet known
} Reel;

typedef struct {
  int beat, retuning;
} ReelCursor;

// A file reads −0 back as 0, and the hash would tell them apart.
static inline Vec3 without_negative_zero(Vec3 v) { return vec3_add(v, VEC3_ZERO); }

static inline bool reel_is_full(const Reel *reel) {
  return reel->steps == REEL_MOST_STEPS || reel->beats.count == REEL_MOST_BEATS;
}

// Of a simulation that has not yet stepped.
Reel reel_begin(const Sim *sim);
void reel_free(Reel *reel);

// Returns the input to step with, which is the same but for any negative zero. Once full, it records no
// more.
Input reel_add_input(Reel *reel, Input input);
void reel_add_retuning(Reel *reel, const Settings *settings);
// After each step.
void reel_add_outcome(Reel *reel, const Sim *sim);
// Leaves only what came before the last shot. Returns false if there is none.
bool reel_cut_last_shot(Reel *reel);

// The given settings, with the reel's own first ones over them.
Settings reel_settings(const Reel *reel, Settings own);
// Makes the retunings that are due.
void reel_retune(const Reel *reel, ReelCursor *cursor, Sim *sim);
// For the simulation's next step, which it retunes first.
Input reel_input(const Reel *reel, ReelCursor *cursor, Sim *sim);
// After a step: false if the state is known to differ from what was recorded.
bool reel_agrees(const Reel *reel, const Sim *sim);

// Whether it began at the level's start, and had the level's own physics throughout.
bool reel_is_fair(const Reel *reel, const Level *level);

// reel_file.c. A failure to write leaves its cause in errno.
bool reel_is_named(const char *path);
bool reel_write(const Reel *reel, const char *path);
bool reel_read(Reel *reel, const char *path, Problems *problems);

// transcript.c: the shortest list of actions, of those that it tries, that wins as the reel does; or none.
typedef ARRAY(Action) Transcript;
Transcript reel_transcribe(Arena *arena, const Reel *reel, const Level *level, Simd simd);
