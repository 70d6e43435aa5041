// A mesh as something to hit, or to be inside of. It may be concave, holed, or made of parts that overlap.
#pragma once

#include "geom/bvh.h"
#include "geom/mesh.h"
#include "geom/sweep.h"

// A cluster of triangles as it seems from afar.
typedef struct {
  float centre[3], area[3], reach_squared;
} Dipole;

// The first `faces` of a mesh, indexed. It lives in its builder's arena, and any number of figures may share
// it.
struct Body {
  const Mesh *mesh;
  int faces;
  Bounds bounds;
  bool closed;    // every edge has its opposite, so only a face can part inside from outside
  bool faces_out; // and it is wound so that its back faces cannot be seen from outside
  Bvh bvh;
  Dipole *dipoles; // for each child of each node
};

// It needs at least one face.
Body body_build(Arena *arena, const Mesh *mesh, int faces);

// winding.c: how many times the faces wrap round a point, to within a few hundredths.
Dipole *body_find_dipoles(Arena *arena, const Body *body);
double body_winding(const Body *body, Vec3 point);

Box figure_box(const Figure *figure);
// To its nearest face, from either side.
Proximity figure_proximity(const Figure *figure, Vec3 point);
// As sweep_sphere_at_moving; `motion` may be null.
bool figure_sweep(const Figure *figure, const Motion *motion, const Arc *path, double radius, Touch *touch);
// Whether its faces wrap more than half way round a point, whichever way they are wound.
bool figure_holds(const Figure *figure, Vec3 point);
