// Model files made on the spot. The tests and the benchmarks share them.
#pragma once

#include <stdbool.h>

// A closed, bumpy ball of about that many triangles and a radius of about 1, as a binary PLY file.
bool write_lumpy_ball(const char *path, int triangles);
