// Everything here runs on the exact build of the evaluator.
#define LANES_exact
#include "field/touch.h"

#include "field/kernel/evaluate.h"

// A sweep that grazes the surface for longer than this reports a touch; see MOST_HOPS in sweep.c.
constexpr int MOST_STEPS = 2048;
constexpr int MOST_REFINEMENTS = 24;
constexpr int MOST_PROJECTIONS = 4;

constexpr double GRADIENT_STEP = 1e-6;

// Midway between two surfaces the gradient vanishes, so nothing is divided by less than this.
constexpr double LEAST_SLOPE = 0.05;

double field_distance(const Field *field, Vec3 point) {
  double distance;
  field_distances_exact(field->tape, &(Lanes3){point.x, point.y, point.z}, 1, &distance);
  return distance;
}

static void measure_end(const FieldSpan *span, int end, const Vec3 *points, int count, double *distances) {
  Lanes3 local[FIELD_BATCH];
  for (int i = 0; i < count; i++) {
    Vec3 p = pose_undo(&span->poses[end], points[i]);
    local[i] = (Lanes3){p.x, p.y, p.z};
  }
  field_distances_exact(span->fields[end]->tape, local, count, distances);
}

// Returns how fast the first point's distance falls.
static double measure(const FieldSpan *span, const Vec3 *points, int count, double time, double *distances) {
  double before[FIELD_BATCH];
  measure_end(span, 1, points, count, distances);
  if (span->seconds == 0) return 0;
  measure_end(span, 0, points, count, before);
  double fall = (before[0] - distances[0]) / span->seconds;
  for (int i = 0; i < count; i++)
    distances[i] = before[i] + (distances[i] - before[i]) * lesser(time / span->seconds, 1);
  return fall;
}

double field_span_distance(const FieldSpan *span, Vec3 point, double time) {
  double distance;
  measure(span, &point, 1, time, &distance);
  return distance;
}

static Vec3 gradient(const FieldSpan *span, Vec3 p, double time) {
  const double h = GRADIENT_STEP;
  const Vec3 points[] = {vec3(p.x + h, p.y, p.z), vec3(p.x - h, p.y, p.z), vec3(p.x, p.y + h, p.z),
                         vec3(p.x, p.y - h, p.z), vec3(p.x, p.y, p.z + h), vec3(p.x, p.y, p.z - h)};
  double d[COUNT_OF(points)];
  measure(span, points, COUNT_OF(points), time, d);
  return vec3_scale(vec3(d[0] - d[1], d[2] - d[3], d[4] - d[5]), 0.5 / h);
}

// Warps, sheets and the edges of cuts all understate the distance, which would make contacts in mid-air. So
// this goes down the gradient by Newton's method, and measures how far off the surface really was.
static Proximity project(const FieldSpan *span, Vec3 point, double time, double distance) {
  Vec3 at = point, first = VEC3_UP;
  double left = distance;
  int steps = 0;
  do {
    Vec3 slope = gradient(span, at, time);
    if (steps++ == 0) first = vec3_unit_or(slope, VEC3_UP);
    at = vec3_along(at, vec3_unit_or(slope, VEC3_UP), -left / greater(vec3_length(slope), LEAST_SLOPE));
    left = field_span_distance(span, at, time);
  } while (distance > 0 && left > TOLERANCE && steps < MOST_PROJECTIONS);
  double gap = greater(vec3_distance(point, at) + (distance > 0 ? left : 0), fabs(distance));
  bool turned = steps > 1 && fabs(left) <= TOLERANCE;
  return (Proximity){copysign(gap, distance), turned ? vec3_unit_or(vec3_sub(point, at), first) : first};
}

Proximity field_proximity(const FieldSpan *span, Vec3 point, double time, double reach) {
  double distance = field_span_distance(span, point, time);
  return distance > reach ? (Proximity){distance, VEC3_UP} : project(span, point, time, distance);
}

double field_advance(const FieldSpan *span, Vec3 point, double time) {
  if (span->seconds <= 0) return 0;
  double distance;
  const double fall = measure(span, &point, 1, time, &distance);
  return fall == 0 ? 0 : fall / greater(vec3_length(gradient(span, point, time)), LEAST_SLOPE);
}

typedef struct {
  const FieldSpan *span;
  const Arc *path;
  double start, level;
} Sweep;

typedef struct {
  double time;
  double room;           // the gap, less the level at which the sphere touches
  double distance, fall; // see measure
} Sample;

static Sample sample(const Sweep *sweep, double time, double reach) {
  Vec3 point = arc_at(sweep->path, time);
  Sample found = {.time = time};
  found.fall = measure(sweep->span, &point, 1, sweep->start + time, &found.distance);
  const double gap = found.distance > reach
                         ? found.distance
                         : project(sweep->span, point, sweep->start + time, found.distance).gap;
  found.room = gap - sweep->level;
  return found;
}

// The last moment at which there is room, by false position with the Illinois rule. Among fine detail the gap
// can jump, and what counts then is the surface that it jumps to.
static double crossing(const Sweep *sweep, Sample clear, Sample sunk) {
  double clear_weight = clear.room, sunk_weight = -sunk.room;
  bool was_clear = false;
  for (int i = 0; i < MOST_REFINEMENTS && clear.room > SWEEP_DEPTH; i++) {
    double share = clamp(clear_weight / (clear_weight + sunk_weight), 1e-6, 1 - 1e-6);
    Sample middle = sample(sweep, clear.time + (sunk.time - clear.time) * share, INFINITY);
    const bool is_clear = middle.room > 0, same_end_again = i > 0 && is_clear == was_clear;
    if (is_clear) {
      clear = middle;
      clear_weight = middle.room;
      if (same_end_again) sunk_weight /= 2;
    } else {
      sunk = middle;
      sunk_weight = fabs(middle.room);
      if (same_end_again) clear_weight /= 2;
    }
    was_clear = is_clear;
  }
  return clear.room > TOLERANCE ? sunk.time : clear.time;
}

static Touch touch_at(const Sweep *sweep, double time) {
  return (Touch){time,
                 field_proximity(sweep->span, arc_at(sweep->path, time), sweep->start + time, INFINITY).normal};
}

// Sphere tracing never arrives, so each step goes a little farther than is safe, and the last is taken back.
bool field_sweep(const FieldSpan *span, double start, const Arc *path, double radius, Touch *touch) {
  double fastest = vec3_length(path->velocity) + vec3_length(path->acceleration) * touch->time;
  double overstep = greater(radius / 8, 10 * FIELD_SLOP), reach = radius + FIELD_SLOP;
  Sweep sweep = {span, path, start, 0};
  Sample now = sample(&sweep, 0, reach);
  if (fastest == 0 && now.fall == 0) return false;
  sweep.level = now.room > reach ? radius : lesser(radius - FIELD_SLOP, now.room - SWEEP_DEPTH);
  now.room -= sweep.level;
  for (int step = 0; step < MOST_STEPS; step++) {
    double stride = greater(now.distance - sweep.level, 0) + overstep;
    Sample next =
        sample(&sweep, lesser(now.time + stride / (fastest + 2 * fabs(now.fall)), touch->time), reach);
    if (next.room <= 0) {
      Touch found = touch_at(&sweep, crossing(&sweep, now, next));
      // Among fine detail, the gap can shrink although the sphere is leaving the point that it was measured to.
      if (next.distance < radius / 4 ||
          vec3_dot(arc_velocity(path, found.time), found.normal) <=
              field_advance(span, arc_at(path, found.time), start + found.time) + TOLERANCE) {
        *touch = found;
        return true;
      }
      sweep.level += next.room - FIELD_SLOP;
      next.room = FIELD_SLOP;
    }
    if (next.time >= touch->time) return false;
    now = next;
  }
  *touch = touch_at(&sweep, now.time);
  return true;
}
