// Aims from the hip at a wall, and prints the reticle as it glides to cover the hit, as the eye sees that.
//
//     cc -std=c23 reticle.c $(pkg-config --cflags --libs carom) -o reticle
#include <stdio.h>

#include <geom/reticle.h>
#include <geom/sweep.h>

constexpr double SPHERE_RADIUS = 1.4;

static void print(const char *name, Vec3 point) {
  printf("%s: %.3f %.3f %.3f\n", name, point.x, point.y, point.z);
}

int main() {
  const Vec3 head = vec3(0, 1.75, 0), ahead = vec3(0, 0, -1);
  const Line aim = {.point = vec3(0.5, 1, 0), .direction = ahead};
  const Solid wall = {SOLID_PLANE, .plane = plane_through(vec3(0, 0, -1.5), vec3(0, 0, 1))};

  // On a miss, the aim ends at the farthest distance of interest.
  Touch touch = {.time = 100};
  cast_ray(&wall, aim, &touch);
  const Vec3 hit = line_at(aim, touch.time);
  print("hit", hit);

  const Vec3 target = reticle_project(head, hit, ahead);
  const ReticleFilter filter = {.point_tau = 0.2, .normal_tau = 0.1};
  Reticle reticle = reticle_on(ahead);
  for (int tenth = 0; tenth < 8; tenth++) {
    print("reticle", reticle_point(reticle, head, SPHERE_RADIUS));
    reticle = reticle_filter(reticle, target, filter, 0.1);
  }
}
