// Chipmunk2D runs the props: how they slide and spin on the floor plane, against each other and the scenery.
// Balls are not in its space. They are swept against the props' motion, and hand over impulses through Part.
#pragma once

#include "sim/course.h"

// Faster props would need too many substeps to be stopped by a thin wall.
constexpr double FASTEST_PROP = 60.0;

typedef struct Props Props;

// Also gives each prop's Part its mass. Returns null for a level with no props, which the others accept.
Props *props_create(Arena *arena, Course *course);
void props_destroy(Props *props);

// After machinery_step.
void props_step(Props *props, Course *course);
