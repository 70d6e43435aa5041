// What helps the player to aim: the reticle, and the bounces that each target asks for.
#pragma once

#include "game/sketch.h"

// With `show_raw`, a dot marks the aim before it is filtered.
void sights_draw(const Sketch *sketch, const Play *play, bool show_raw, bool is_on_target);
