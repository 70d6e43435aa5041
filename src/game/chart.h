// A solver's windows of aim as a picture, each shot's in a colour of its own.
#pragma once

#include "game/screen.h"
#include "replay/solver.h"

// On a table they are fans from the player, over the table itself. Elsewhere they are patches on a panorama of
// all that the player sees, with −Z in its middle. The play is one that has not begun.
void chart_draw(Screen *screen, const Play *play, const Solving *solving, Picture *picture);
