// Lines and words that stand in the 3D scene, but are drawn on top of it at the window's own resolution.
#pragma once

#include "game/camera.h"
#include "render/view.h"
#include "ui/text.h"
#include "ui/words.h"

typedef struct {
  Arena *arena; // the frame's
  Picture *canvas;
  Typeface *typeface;
  Vantage vantage;
  View view;   // of the canvas
  double unit; // the size of a pixel in a window 720 high
  Language language;
} Sketch;

// Returns false for a point behind the camera.
bool sketch_spot(const Sketch *sketch, Vec3 point, Spot *spot);

// Widths and text sizes are in units.
void sketch_line(const Sketch *sketch, Vec3 from, Vec3 to, double width, Ink ink);
// The curve centre + u·cos θ + v·sin θ, for θ from 0 to `degrees`.
void sketch_arc(const Sketch *sketch, Vec3 centre, Vec3 u, Vec3 v, double degrees, double width, Ink ink);
// Centred on the point.
void sketch_word(const Sketch *sketch, Vec3 point, const char *text, double size, Ink ink, bool shadowed);

static inline int sketch_pixels(const Sketch *sketch, double units) {
  return int_max((int)(units * sketch->unit + 0.5), 1);
}

// How many metres one unit covers at a point.
double sketch_metres(const Sketch *sketch, Vec3 point);
