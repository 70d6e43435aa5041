// One attempt at a level: the simulation, and all that belongs to the frames between its steps.
// It owns its memory; the level must outlive it.
#pragma once

#include "game/effects.h"
#include "geom/reticle.h"

typedef struct {
  Sim *sim;
  Effects effects;
  Listener listener;
  int shots;
  double won_at; // NAN until then

  // Of the latest frame.
  double time;     // up to a step behind the simulation, so that it can interpolate
  double quiet;    // the seconds for which nothing has moved
  double ambience; // the clock of what moves only for show, which runs down when all is quiet
  Vec3 head, look;
  Barrel barrel, last_fired; // the second is zero until a shot

  bool aim_hits;
  Vec3 aim_point, raw_aim; // the reticle's target, as a direction from the head
  Reticle reticle;
  double reticle_nearness; // 1 over the smoothed distance to what it covers
  bool is_ghost;           // it shows a hint
} Play;

Play *play_create(const Level *level, const Settings *settings, Simd simd);
void play_destroy(Play *play);

// The listener is told of events as the effects are.
void play_listen(Play *play, Listener listener);

void play_step(Play *play, const Input *input);

// Begins a frame that comes `seconds` after the last and shows the moment `behind` seconds before the
// simulation's own: casts the aim, and filters the reticle towards it.
void play_frame(Play *play, Vec3 look, double seconds, double behind);

// From the head.
double play_reticle_distance(const Play *play);

// Whether the latest frame looks just like the one before.
bool play_is_at_rest(const Play *play);

// Puts the player somewhere else, unless they start on a train, with the reticle already on its target.
void play_place_player(Play *play, Vec3 head, Vec3 look);

// What takes a part from where it was authored to where the latest frame shows it.
static inline Pose play_pose_of(const Play *play, const Part *part) {
  return part_pose(part, STEP_SECONDS - (sim_time(play->sim) - play->time));
}
