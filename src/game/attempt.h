// A player's own go at a level, which is recorded as it happens. An attempt owns its memory, and must stay
// where it is.
//
// Chipmunk cannot copy a world, so a shot is taken back by playing the reel again up to it. That is slow only
// for a crowd of balls, and a crowd with no props has a copy kept from before each of the last few shots.
#pragma once

#include "game/playback.h"

constexpr int KEPT_MOMENTS = 4;

typedef struct {
  Arena store;
  const ArenaImage *image; // of the simulation's arena, which holds the play too; or null
} Moment;

typedef struct {
  Reel reel;
  Playback playback; // has the play; and steps by itself only after a shot has been taken back
  Simd simd;
  Settings settings;            // the latest, which outlast taking back
  Moment moments[KEPT_MOMENTS]; // a ring
  int fired;                    // shots, less those taken back
} Attempt;

// `carried` is where the player stood in an earlier version of the level, or null.
void attempt_begin(Attempt *attempt, const Level *level, const Settings *settings, Simd simd,
                   const Line *carried);
void attempt_end(Attempt *attempt);

void attempt_step(Attempt *attempt, Input input);
void attempt_retune(Attempt *attempt, const Settings *settings);

// Returns whether there was one. If so, there may be a new play, which must catch up before it takes input.
bool attempt_take_back(Attempt *attempt, Vec3 *look);
static inline bool attempt_is_behind(const Attempt *attempt) { return attempt->playback.reel; }
// Steps until it has, or until that time by the clock.
void attempt_catch_up(Attempt *attempt, double deadline);

// The reel, with its outcome so far filled in.
const Reel *attempt_reel(Attempt *attempt);
