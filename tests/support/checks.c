#include "checks.h"

#include <stdlib.h>

void check_failed(const char *file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprint_error(format, arguments);
  va_end(arguments);
  print_error("\n");
  _fail(file, line);
  abort(); // cmocka has jumped away, but does not declare so
}

void check_near(Vec3 got, Vec3 expected, double tolerance, const char *file, int line) {
  for (int i = 0; i < 3; i++)
    if (!(fabs(got.axis[i] - expected.axis[i]) <= tolerance))
      check_failed(file, line, "got [%.12g, %.12g, %.12g], expected [%.12g, %.12g, %.12g] within %g", got.x,
                   got.y, got.z, expected.x, expected.y, expected.z, tolerance);
}

void check_mentions(const char *text, const char *part, const char *file, int line) {
  if (!strstr(text, part)) check_failed(file, line, "expected `%s` in:\n%s", part, text);
}

int random_below(Random *random, int limit) { return (int)random_between(random, 0, limit); }

Vec3 random_point(Random *random, double reach) {
  bool on_grid = random_below(random, 2);
  Vec3 point;
  for (int i = 0; i < 3; i++)
    point.axis[i] = reach * (on_grid ? random_below(random, 3) - 1 : random_between(random, -1, 1));
  return point;
}

Vec3 random_direction(Random *random) { return vec3_unit_or(random_point(random, 1), VEC3_UP); }

Solid random_solid(Random *random, SolidKind kind) {
  Vec3 a = random_point(random, 1), b = random_point(random, 1), c = random_point(random, 1);
  double radius = fabs(c.x) / 2;
  switch (kind) {
  case SOLID_SPHERE: return (Solid){kind, .sphere = {a, radius}};
  case SOLID_CAPSULE: return (Solid){kind, .capsule = {segment_between(a, b), radius}};
  case SOLID_PLANE: return (Solid){kind, .plane = plane_through(a, vec3_unit_or(b, VEC3_UP))};
  case SOLID_TRIANGLE: return (Solid){kind, .triangle = {a, b, c}};
  case SOLID_BOX:
    return (Solid){kind, .box = {{a, rotation_from_degrees(vec3_scale(b, 90))}, vec3_max(c, vec3_negate(c))}};
  default: return (Solid){kind, .wall = {{a, vec3_flat(b)}, radius, 0.1 + fabs(c.y)}};
  }
}
