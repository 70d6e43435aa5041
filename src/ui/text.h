// Text on a canvas, in any script that the system has a font for. Recent strings are kept, so a steady HUD
// renders nothing.
#pragma once

#include "ui/canvas.h"

typedef struct Typeface Typeface;

// null if there is no font, with the cause in SDL_GetError.
Typeface *typeface_open();
void typeface_close(Typeface *typeface);

typedef struct {
  const char *text; // UTF-8
  int size;         // in pixels
  int wrap;         // the width at which it breaks into lines, or 0
} Label;

Spot text_size(Typeface *typeface, Label label);
void text_draw(Typeface *typeface, Picture *canvas, Label label, Spot corner, Ink ink);
