// Flat drawing on top of a finished picture, with smooth edges. Anything may lie partly or wholly outside it.
#pragma once

#include "render/picture.h"

typedef struct {
  double x, y;
} Spot;

typedef struct {
  Color color;
  float opacity;
} Ink;

void canvas_blend(Picture *canvas, int x, int y, Color color, float opacity);

// With round ends. One with no length is a disc.
void canvas_line(Picture *canvas, Spot from, Spot to, double width, Ink ink);
void canvas_ring(Picture *canvas, Spot centre, double radius, double width, Ink ink);
void canvas_panel(Picture *canvas, Spot corner, Spot size, double rounding, Ink ink);
// Stretched to that size.
void canvas_picture(Picture *canvas, const Picture *picture, Spot corner, Spot size);
