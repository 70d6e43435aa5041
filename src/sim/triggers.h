// The triggers that no bounce works: a plate under whatever is on it, and a lever under the player's hand.
#pragma once

#include "sim/sim.h"

// After all else has moved.
void triggers_step(Sim *sim, bool use_pressed);
