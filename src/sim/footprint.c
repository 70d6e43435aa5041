#include "sim/footprint.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "geom/figure.h"

constexpr double THINNEST = 0.01;

constexpr int MOST_POINTS = 8;

// A solid as the hull of some points, grown by a radius.
typedef struct {
  Vec3 points[MOST_POINTS];
  int count;
  double radius;
} Skeleton;

static Skeleton skeleton_of(const Solid *s) {
  switch (s->kind) {
  case SOLID_SPHERE: return (Skeleton){{s->sphere.centre}, 1, s->sphere.radius};
  case SOLID_CAPSULE:
    return (Skeleton){{s->capsule.spine.start, segment_end(s->capsule.spine)}, 2, s->capsule.radius};
  case SOLID_WALL: return (Skeleton){{s->wall.base.start, segment_end(s->wall.base)}, 2, s->wall.radius};
  case SOLID_TRIANGLE: return (Skeleton){{s->triangle.a, s->triangle.b, s->triangle.c}, 3, 0};
  case SOLID_FIGURE: return skeleton_of(&(Solid){SOLID_BOX, .box = figure_box(&s->figure)});
  default: break;
  }
  Skeleton box = {.count = MOST_POINTS};
  for (int i = 0; i < box.count; i++) box.points[i] = box_corner(&s->box, i);
  return box;
}

cpShape *footprint_create(cpBody *body, const Solid *solid, Vec3 origin) {
  Skeleton skeleton = skeleton_of(solid);
  cpVect points[MOST_POINTS] = {};
  for (int i = 0; i < skeleton.count; i++) points[i] = to_floor(vec3_sub(skeleton.points[i], origin));
  int count = cpConvexHull(skeleton.count, points, points, nullptr, TOLERANCE);
  if (count > 2) return cpPolyShapeNewRaw(body, count, points, skeleton.radius);
  double radius = greater(skeleton.radius, THINNEST);
  if (count == 2 && cpvdist(points[0], points[1]) > TOLERANCE)
    return cpSegmentShapeNew(body, points[0], points[1], radius);
  return cpCircleShapeNew(body, radius, points[0]);
}

// Debian's build of Chipmunk greets the user on stdout, where only results may go, as it makes its first space.
static void hush_greeting() {
  fflush(stdout);
  const int saved = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
  const bool can_hush = saved >= 0 && nowhere >= 0;
  if (can_hush) dup2(nowhere, STDOUT_FILENO);
  cpSpaceFree(cpSpaceNew());
  fflush(stdout);
  if (can_hush) dup2(saved, STDOUT_FILENO);
  close(saved);
  close(nowhere);
}

cpSpace *footprint_space() {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, hush_greeting);
  cpSpace *space = cpSpaceNew();
  cpSpaceSetCollisionSlop(space, 0.002); // the default is meant for pixels
  return space;
}
