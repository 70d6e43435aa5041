#include "meshes.h"

#include <stdio.h>

static MeshVertex lumpy_vertex(Vec3 way) {
  const Vec3 sines = vec3(sin(9 * way.x), sin(9 * way.y), sin(9 * way.z));
  const Vec3 slope = vec3(cos(9 * way.x) * sines.y * sines.z, cos(9 * way.y) * sines.x * sines.z,
                          cos(9 * way.z) * sines.x * sines.y);
  MeshVertex vertex = {.uv = {(float)(way.x + way.z) / 2, (float)way.y / 2}};
  floats_of(vec3_scale(way, 1 + 0.05 * sines.x * sines.y * sines.z), vertex.at);
  floats_of(vec3_unit_or(vec3_along(way, vec3_along(slope, way, -vec3_dot(slope, way)), -0.45), way),
            vertex.normal);
  return vertex;
}

Mesh lumpy_ball(Arena *arena, int triangles) {
  const int rows = (int)sqrt(triangles / 4.0), columns = 2 * rows;
  Mesh mesh = {};
  for (int row = 0; row <= rows; row++)
    for (int column = 0; column < columns; column++) {
      SinCos down = maths_sin_cos(180.0 * row / rows), round = maths_sin_cos(360.0 * column / columns);
      ARRAY_PUSH(arena, &mesh.vertices,
                 lumpy_vertex(vec3(down.sin * round.cos + 0.0, down.cos, down.sin * round.sin + 0.0)));
    }
  for (int i = 0; i < rows * columns; i++) {
    const int next = i - i % columns + (i + 1) % columns;
    ARRAY_PUSH(arena, &mesh.faces, (MeshFace){{i, next, i + columns}, 1});
    ARRAY_PUSH(arena, &mesh.faces, (MeshFace){{next, next + columns, i + columns}, 1});
  }
  return mesh;
}

bool write_lumpy_ball(const char *path, int triangles) {
  FILE *file = fopen(path, "wb");
  if (!file) return false;
  Arena arena = {};
  const Mesh mesh = lumpy_ball(&arena, triangles);
  fprintf(file,
          "ply\nformat binary_little_endian 1.0\nelement vertex %d\nproperty float x\nproperty float "
          "y\nproperty float z\nelement face %d\nproperty list uchar int vertex_indices\nend_header\n",
          mesh.vertices.count, mesh.faces.count);
  for (int i = 0; i < mesh.vertices.count; i++) fwrite(mesh.vertices.items[i].at, sizeof(float), 3, file);
  for (int i = 0; i < mesh.faces.count; i++) {
    fputc(3, file);
    fwrite(mesh.faces.items[i].corners, sizeof(int), 3, file);
  }
  arena_free(&arena);
  return fclose(file) == 0;
}
