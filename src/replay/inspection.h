// What can be found wrong with a railway only once it stands in the collision world.
#pragma once

#include "sim/sim.h"

// Warns of gaps, ends that nearly meet, anything that blocks a bogie's ray, and trains that start off the
// rails.
void inspect_railway(const Sim *sim, Problems *problems);
