// Triangle meshes for drawing, in floats. A mesh lives in the arena that built it.
#pragma once

#include "base/array.h"
#include "geom/solid.h"

typedef struct {
  float at[3], normal[3];
} MeshVertex;

// Anticlockwise from the front.
typedef struct {
  int corners[3];
} MeshFace;

typedef struct {
  ARRAY(MeshVertex) vertices;
  ARRAY(MeshFace) faces;
} Mesh;

// Adds the surface of a box or a wall, or both sides of a triangle. Round solids are drawn without a mesh.
void mesh_add_solid(Arena *arena, Mesh *mesh, const Solid *solid);
