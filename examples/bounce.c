// Throws a ball in a room with a floor and one wall, and prints the time and place of each bounce.
//
//     cc -std=c23 bounce.c $(pkg-config --cflags --libs carom) -o bounce
#include <stdio.h>

#include <base/array.h>
#include <geom/reflect.h>
#include <geom/sweep.h>

constexpr double RADIUS = 0.5;
constexpr double RESTITUTION = 0.5;

int main() {
  const Solid room[] = {
      {SOLID_PLANE, .plane = plane_through(VEC3_ZERO, VEC3_UP)},
      {SOLID_WALL, .wall = {segment_between(vec3(5.5, 0, -9), vec3(5.5, 0, 9)), .radius = 0.5, .height = 4}},
  };
  Arc path = {.at = vec3(0, 5.5, 0), .velocity = vec3(3, 0, 0), .acceleration = vec3(0, -10, 0)};
  double time = 0;
  for (int bounce = 0; bounce < 4; bounce++) {
    // Each sweep looks only for a touch that is earlier than the one so far.
    Touch touch = {.time = 10};
    bool has_touched = false;
    for (int i = 0; i < COUNT_OF(room); i++) has_touched |= sweep_sphere(&room[i], &path, RADIUS, &touch);
    if (!has_touched) break;

    time += touch.time;
    path = arc_after(&path, touch.time);
    path.velocity = reflect(path.velocity, touch.normal, RESTITUTION, 0);
    printf("%.3f s: x %.3f, y %.3f\n", time, path.at.x, path.at.y);
  }
}
