// What the simulation tells whoever listens, as it happens. A listener must not change the simulation.
#pragma once

#include "level/object.h"

typedef enum {
  EVENT_FIRE,
  EVENT_BOUNCE,
  EVENT_TARGET,
  EVENT_LEVER,
  EVENT_BREAK,
  EVENT_SWALLOW,
  EVENT_SKIN,
  EVENT_EXPIRE,
  EVENT_CLACK, // an axle passes a joint
  EVENT_JOINT, // the middle of a train's first bogie does
  EVENT_DERAIL,
  EVENT_KINDS
} EventKind;

typedef struct {
  EventKind kind;
  double time;
  int ball;             // its index, or −1 for what a train or the player does
  Vec3 at;              // its centre
  Vec3 in, normal, out; // of a bounce: d, n and r
  const Object *object; // what it met, if that is one
  int train;
  const Joint *joint;
} Event;

typedef struct {
  void (*hear)(void *context, const Event *event); // may be null
  void *context;
  int first_ball; // it does not care about the bounces of those before this
} Listener;
