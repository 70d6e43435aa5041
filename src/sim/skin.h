// A shell's skin, which parts two spaces: what it holds, and when a point on its way crosses it.
#pragma once

#include "sim/query.h"

bool skin_holds(const Space *space, Vec3 point, double into_step);

// Whether no part of a solid sticks out, where the shell starts.
bool skin_contains(const Space *space, const Solid *solid);

// How far a point can go without crossing it, while it stands still.
double skin_clearance(const Space *space, Vec3 point);

// Overwrites `hit` if the probe's centre crosses before then, with the first moment on the far side. From
// within a convex skin, a curved path that leaves and comes back is not noticed.
void skin_cross(const Space *space, const Probe *probe, bool leaving, Hit *hit);
