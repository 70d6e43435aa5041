// Solids as Chipmunk sees them: their outlines from above. Its Y is the world's −Z, so that its angles are
// turns about the world's Y.
#pragma once

#include <chipmunk/chipmunk.h>

#include "geom/solid.h"

static inline cpVect to_floor(Vec3 v) { return cpv(v.x, -v.z); }
static inline Vec3 from_floor(cpVect v) { return vec3(v.x, 0, -v.y); }

// Whether something with these bounds stands in the way of things that slide on the floor.
static inline bool blocks_the_floor(Bounds bounds) { return bounds.low.y < 0.3 && bounds.high.y > 0.03; }

// A new shape on a body whose origin is at `origin`. It is never so thin or small as to have no normal.
cpShape *footprint_create(cpBody *body, const Solid *solid, Vec3 origin);

// An empty space, set up for metres.
cpSpace *footprint_space();
