// Meshes made on the spot. The tests and the benchmarks share them.
#pragma once

#include "geom/mesh.h"

// A closed, bumpy ball of about that many triangles and a radius of about 1. Its faces use the first texture.
Mesh lumpy_ball(Arena *arena, int triangles);

// The same, as a binary PLY file.
bool write_lumpy_ball(const char *path, int triangles);
