// What can be found wrong with a level only once it stands in the collision world, or is played. All are
// warnings.
#pragma once

#include "sim/sim.h"

// Of a simulation that has not yet stepped: a ball or the player within a solid, and all that is wrong with the
// railway.
void inspect_start(const Sim *sim, Problems *problems);

// Gaps, ends that nearly meet, anything that blocks a bogie's ray, and trains that start off the rails.
void inspect_railway(const Sim *sim, Problems *problems);

// Plays the level's solution, if it has one, on a simulation that has not yet stepped.
void inspect_solution(Sim *sim, Problems *problems);
