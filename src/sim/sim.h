// The simulation: a level in play, advanced in fixed steps. It knows no window, clock or pixel, and the same
// inputs give the same bits. It owns its memory; the level must outlive it.
#pragma once

#include "sim/aim.h"
#include "sim/balls.h"
#include "sim/player.h"
#include "sim/props.h"
#include "sim/trains.h"

typedef struct {
  Arena arena;
  const Level *level;
  Settings settings;
  Course course;
  Props *props;
  Balls balls;
  Player player;
  bool use_held;       // in the last step
  Driving driving;     // likewise
  ARRAY(int) triggers; // the parts that are targets, levers or plates
  ARRAY(int) hazards;  // balls
} Sim;

Sim *sim_create(const Level *level, const Settings *settings, Simd simd);
void sim_destroy(Sim *sim);

// Whatever is in flight goes on, under the new settings.
void sim_retune(Sim *sim, const Settings *settings);

void sim_step(Sim *sim, const Input *input);

static inline double sim_time(const Sim *sim) { return sim->balls.step_start; }

typedef struct {
  int lit, targets;
} Score;

Score sim_score(const Sim *sim);
static inline bool score_wins(Score score) { return score.targets > 0 && score.lit == score.targets; }

// Whether the last step left all that the player could see as it was. A shot counts as a change, as it will
// end.
bool sim_is_still(const Sim *sim);

// Of the state, to tell whether two runs are the same.
uint64_t sim_hash(const Sim *sim);
