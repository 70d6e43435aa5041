#include "meshes.h"

#include <stdint.h>
#include <stdio.h>

#include "geom/vec3.h"

bool write_lumpy_ball(const char *path, int triangles) {
  const int rows = (int)sqrt(triangles / 4.0), columns = 2 * rows;
  FILE *file = fopen(path, "wb");
  if (!file) return false;
  fprintf(file,
          "ply\nformat binary_little_endian 1.0\nelement vertex %d\nproperty float x\nproperty float "
          "y\nproperty float z\nelement face %d\nproperty list uchar int vertex_indices\nend_header\n",
          (rows + 1) * columns, 2 * rows * columns);
  for (int row = 0; row <= rows; row++)
    for (int column = 0; column < columns; column++) {
      SinCos down = maths_sin_cos(180.0 * row / rows), round = maths_sin_cos(360.0 * column / columns);
      Vec3 way = vec3(down.sin * round.cos + 0.0, down.cos, down.sin * round.sin + 0.0);
      float at[3];
      floats_of(vec3_scale(way, 1 + 0.05 * sin(9 * way.x) * sin(9 * way.y) * sin(9 * way.z)), at);
      fwrite(at, sizeof at, 1, file);
    }
  for (int i = 0; i < rows * columns; i++) {
    const int32_t next = i - i % columns + (i + 1) % columns,
                  faces[2][3] = {{i, next, i + columns}, {next, next + columns, i + columns}};
    for (int j = 0; j < 2; j++) {
      fputc(3, file);
      fwrite(faces[j], sizeof faces[j], 1, file);
    }
  }
  return fclose(file) == 0;
}
