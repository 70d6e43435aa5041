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
  EVENT_EXPIRE
} EventKind;

typedef struct {
  EventKind kind;
  double time;
  int ball;             // its index
  Vec3 at;              // its centre
  Vec3 in, normal, out; // of a bounce: d, n and r
  const Object *object; // what it met, if that is one
} Event;

typedef struct {
  void (*hear)(void *context, const Event *event); // may be NULL
  void *context;
  int first_ball; // it does not care about the bounces of those before this
} Listener;
