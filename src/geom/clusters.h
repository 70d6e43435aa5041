// A mesh cut into clusters of neighbouring faces, for drawing: a cluster is culled and sorted to tiles as one,
// and its faces are set up a vector at a time. Clusters live in their builder's arena, and point into the mesh.
#pragma once

#include "geom/mesh.h"

constexpr int SHEAF_FACES = 16;
constexpr int CLUSTER_FACES = 4 * SHEAF_FACES;
constexpr int CLUSTERS_MOST_FACES = 1 << 22;

// Spare places hold faces of no size.
typedef struct {
  float corners[3][3][SHEAF_FACES]; // by corner, by axis, by face
  int vertices[SHEAF_FACES][3];
  float uv_per_metre[SHEAF_FACES];
  bool is_flat[SHEAF_FACES]; // it has one normal and one colour all over
} Sheaf;

typedef struct {
  const Sheaf *sheaves;
  int faces;
  bool is_tinted;
  const MeshVertex *vertices;
  const Texture *texture; // of all its faces, or null
  float centre[3], half[3];
  float facing[3], spread; // the sine of the most that a face's normal strays from that way; or 1
} Cluster;

typedef struct {
  const Cluster *items;
  int count;
} Clusters;

// Of the faces from `first` up to `end`.
Clusters clusters_build(Arena *arena, const Mesh *mesh, int first, int end);
