// Trains, as the course holds them. bogie.h finds the way, and trains.h moves them.
#pragma once

#include "level/object.h"

// The points of a bogie that pass joints: its two axles, and its middle.
typedef enum { FEELER_FRONT, FEELER_REAR, FEELER_MIDDLE, FEELER_COUNT } Feeler;

// Of each axle, from the middle of its bogie.
constexpr double AXLE_OFFSET = 0.6;

typedef struct {
  Vec3 at;                           // on the railhead
  Vec3 heading, up;                  // of its slot; the heading is the train's forwards
  Vec3 lean;                         // `up`, smoothed along the way
  const RailSlot *slot;              // the last that it found
  double blind;                      // metres since then
  const Joint *passed[FEELER_COUNT]; // lately, so that none counts twice
  double jolted_at;                  // by a joint
  double falling;                    // its speed, once derailed
} Bogie;

typedef struct {
  const Object *object;
  Bogie *bogies;  // two for each car, from the front
  int first_part; // of its cars
  double speed, odometer;
  bool derailed;
  bool is_parked; // only in a preview's copy
  double derailed_at;
  TrackSetting sound; // of its rolling, as the last joint said
} Train;

// A switch follows its triggers and the player's key, but not while a train is on it.
typedef struct {
  bool thrown, by_hand; // each throw by hand reverses the meaning of the triggers
  int held_by;          // a train, from 1, or 0
  double held_at;       // that train's odometer
} Switch;

static inline int train_bogie_count(const Train *train) { return 2 * train->object->cars; }
