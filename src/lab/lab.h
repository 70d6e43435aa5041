// The panel beside an exhibit: its formula with live numbers, its settings, and the pace of time.
// A zeroed lab is ready.
#pragma once

#include "game/pace.h"
#include "game/screen.h"
#include "ui/widgets.h"

typedef struct {
  double tremor; // of the hand, in degrees
  int scrolled;
} Lab;

// In units, from the window's left side.
constexpr double LAB_WIDTH = 384;

// What an exhibit shows from the start.
Showing lab_showing(Exhibit exhibit, Showing showing);

// The look of a hand that shakes, at that moment.
Vec3 lab_shaken(const Lab *lab, Vec3 look, double time);

// Draws over a frame of play. A change to a setting goes into `trial`, which is never saved; it returns whether
// there was one.
bool lab_frame(Lab *lab, Ui *ui, Screen *screen, const Sketch *sketch, const Play *play, Pace *pace,
               Overrides *trial);
