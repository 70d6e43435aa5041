// Collision with a field, on the exact build of its evaluator.
#define LANES_exact
#include "field/field.h"
#include "field/kernel/evaluate.h"

// A sweep that grazes the surface for longer than this reports a touch; see MOST_HOPS in sweep.c.
enum { MOST_STEPS = 2048, BISECTIONS = 40 };

#define GRADIENT_STEP 1e-6

double field_distance(const Field *field, Vec3 point) {
  double distance;
  field_distances_exact(field->tape, &(Lanes3){point.x, point.y, point.z}, 1, &distance);
  return distance;
}

Proximity field_proximity(const Field *field, Vec3 point) {
  const double h = GRADIENT_STEP, x = point.x, y = point.y, z = point.z;
  const Lanes3 points[] = {{x, y, z},     {x + h, y, z}, {x - h, y, z}, {x, y + h, z},
                           {x, y - h, z}, {x, y, z + h}, {x, y, z - h}};
  double d[COUNT_OF(points)];
  field_distances_exact(field->tape, points, COUNT_OF(points), d);
  return (Proximity){d[0], vec3_unit_or(vec3(d[1] - d[2], d[3] - d[4], d[5] - d[6]), VEC3_UP)};
}

// The last moment at which the path is still above `level`, between one where it is and one where it is not.
static double crossing(const Field *field, const Arc *path, double level, double above, double below) {
  for (int i = 0; i < BISECTIONS; i++) {
    double middle = (above + below) / 2;
    *(field_distance(field, arc_at(path, middle)) > level ? &above : &below) = middle;
  }
  return above;
}

// Sphere tracing never arrives, so each step goes a little farther than is safe, and bisection takes it back.
bool field_sweep(const Field *field, const Arc *path, double radius, Touch *touch) {
  double fastest = vec3_length(path->velocity) + vec3_length(path->acceleration) * touch->time;
  if (fastest == 0) return false;
  double time = 0, distance = field_distance(field, path->at);
  double level = distance > radius + FIELD_SLOP ? radius : lesser(radius - FIELD_SLOP, distance - SWEEP_DEPTH);
  double overstep = greater(radius / 8, 10 * FIELD_SLOP);
  for (int step = 0; step < MOST_STEPS; step++) {
    double next = lesser(time + (distance - level + overstep) / fastest, touch->time);
    distance = field_distance(field, arc_at(path, next));
    if (distance <= level) {
      time = crossing(field, path, level, time, next);
      break;
    }
    if (next >= touch->time) return false;
    time = next;
  }
  *touch = (Touch){time, field_proximity(field, arc_at(path, time)).normal};
  return true;
}
