// A player's own go at a level, which is recorded as it happens. Chipmunk cannot copy a world, so a shot is
// taken back by playing the reel again up to it. An attempt owns its memory, and must stay where it is.
#pragma once

#include "game/playback.h"

typedef struct {
  Reel reel;
  Playback playback; // has the play; and steps by itself only after a shot has been taken back
  Simd simd;
} Attempt;

// `carried` is where the player stood in an earlier version of the level, or null.
void attempt_begin(Attempt *attempt, const Level *level, const Settings *settings, Simd simd,
                   const Line *carried);
void attempt_end(Attempt *attempt);

void attempt_step(Attempt *attempt, Input input);
void attempt_retune(Attempt *attempt, const Settings *settings);

// Returns whether there was one. If so, there is a new play, which must catch up before it takes input.
bool attempt_take_back(Attempt *attempt, Vec3 *look);
static inline bool attempt_is_behind(const Attempt *attempt) { return attempt->playback.reel; }
// Steps until it has, or until that time by the clock.
void attempt_catch_up(Attempt *attempt, double deadline);

// The reel, with its outcome so far filled in.
const Reel *attempt_reel(Attempt *attempt);
