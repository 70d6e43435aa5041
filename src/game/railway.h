// Draws the track near the camera and the trains. Each frame builds them from one cube, stretched and placed,
// so neither the time nor the memory depends on how much track there is.
#pragma once

#include "game/scenery.h"

void railway_add(const Staging *staging);
