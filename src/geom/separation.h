// Closest points and overlap between any two solids.
#pragma once

#include "geom/closest.h"
#include "geom/solid.h"

// Solids that overlap give the same point twice. At most one of them may be a plane.
PointPair closest_between_solids(const Solid *first, const Solid *second);

// Touching within the tolerance counts.
bool solids_overlap(const Solid *first, const Solid *second);
