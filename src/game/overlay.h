// The physics laid bare: every collider's outline, and d, n and r at each bounce with both angles.
#pragma once

#include "game/sketch.h"
#include "sim/preview.h"

void overlay_outline(const Sketch *sketch, const Solid *solid, Ink ink);

// The bounces are those just made, and those that the preview foresees.
void overlay_draw(const Sketch *sketch, const Play *play, const Preview *preview);

// Plain sphere tracing along one ray: at each step, the sphere that the field promises is empty.
void overlay_draw_march(const Sketch *sketch, const Field *field, const Pose *pose, Line ray);

constexpr int MOST_MARCHED_STEPS = 64;

typedef struct {
  double depths[MOST_MARCHED_STEPS + 1]; // before each step, and after the last
  int steps;
} March;

// That of the last shot, if there is one, so that the player can walk round it.
Line overlay_marched_ray(const Play *play);
March overlay_march(const Field *field, const Pose *pose, Line ray);
