// Adds to a scene all that changes: parts, balls, effects, and the player's own things.
#pragma once

#include "game/scenery.h"
#include "sim/preview.h"

void actors_add_level(const Staging *staging);

// The dots of the path ahead.
void actors_add_path(const Staging *staging, const Preview *preview);
// The launcher, and the figure as seen from above.
void actors_add_player(const Staging *staging);
