// Triangle meshes for drawing, in floats. A mesh lives in the arena that built it.
#pragma once

#include "base/array.h"
#include "base/texture.h"
#include "geom/solid.h"

typedef struct {
  float at[3], normal[3], uv[2];
  Color tint;
} MeshVertex;

// Anticlockwise from the front.
typedef struct {
  int corners[3];
  int texture; // from 1, or 0 for none
} MeshFace;

typedef struct {
  ARRAY(MeshVertex) vertices;
  ARRAY(MeshFace) faces;
  bool is_painted; // or else its tints are unused
  Texture *textures;
} Mesh;

static inline Triangle mesh_triangle(const Mesh *mesh, int face) {
  const int *corners = mesh->faces.items[face].corners;
  const MeshVertex *vertices = mesh->vertices.items;
  return (Triangle){vec3_from(vertices[corners[0]].at), vec3_from(vertices[corners[1]].at),
                    vec3_from(vertices[corners[2]].at)};
}

// Adds the surface of a box or a wall, or both sides of a triangle. Round solids are drawn without a mesh.
// The edges of its top are rounded off over `bevel` metres, or less if it is small.
void mesh_add_solid(Arena *arena, Mesh *mesh, const Solid *solid, double bevel);
