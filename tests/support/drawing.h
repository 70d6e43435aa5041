// A trial as a picture, which lives in the trial's arena.
#pragma once

#include "render/renderer.h"
#include "trial.h"

typedef struct {
  int width, height;
  Shading shading;
  Simd simd;
  int threads;
} Drawing;

Picture trial_draw(Trial *trial, Drawing drawing);

// The most by which any channel differs.
int color_distance(Color a, Color b);
