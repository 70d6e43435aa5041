// Adds to a scene all that changes: parts, balls, effects, and the player's own things.
#pragma once

#include "game/scenery.h"
#include "sim/preview.h"

typedef struct {
  Arena *arena; // the frame's
  Scene *scene;
  const Scenery *scenery;
  const Play *play;
  const Vantage *vantage;
} Staging;

void actors_add_level(const Staging *staging);

// The launcher, the figure as seen from above, and the dots of the path ahead.
void actors_add_player(const Staging *staging, const Preview *preview);
