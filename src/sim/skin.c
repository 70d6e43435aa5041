#include "sim/skin.h"

#include "geom/figure.h"

constexpr int MOST_BISECTIONS = 64;
constexpr int MOST_FACES_PASSED = 64;

// How far past a face a path is asked which side it is on.
constexpr double FACE_MARGIN = 1e-5;

static bool is_convex(const Space *space) { return space->skin.kind != SOLID_FIGURE; }

static Vec3 as_step_starts(const Space *space, Vec3 point, double into_step) {
  if (motion_is_still(&space->motion)) return point;
  Pose moved = motion_pose(&space->motion, into_step);
  return pose_undo(&moved, point);
}

bool skin_holds(const Space *space, Vec3 point, double into_step) {
  point = as_step_starts(space, point, into_step);
  return is_convex(space) ? solid_proximity(&space->skin, point).gap < 0
                          : figure_holds(&space->skin.figure, point);
}

// A model's faces may lie within it, so only the solid's outermost points are asked about.
bool skin_contains(const Space *space, const Solid *solid) {
  if (is_convex(space)) return solid_contains(&space->skin, solid);
  for (int i = 0; i < 3 * 3 * 3; i++) {
    int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
    if (!figure_holds(&space->skin.figure, solid_support(solid, vec3(x, y, z)))) return false;
  }
  return true;
}

// From well outside a model, the box around it is a cheaper answer and nearly as good.
double skin_clearance(const Space *space, Vec3 point) {
  if (is_convex(space)) return fabs(solid_proximity(&space->skin, point).gap);
  double to_box =
      greater(solid_proximity(&(Solid){SOLID_BOX, .box = figure_box(&space->skin.figure)}, point).gap, 0);
  return to_box > 1 || !space->skin.figure.body->closed ? to_box : solid_proximity(&space->skin, point).gap;
}

typedef struct {
  const Space *space;
  const Probe *probe;
  bool leaving;
  double known; // the latest time at which the path is known not to have crossed
} Crossing;

static double into_step(const Crossing *crossing, double time) {
  return crossing->probe->into_step + (crossing->probe->instant ? 0 : time);
}

static bool has_crossed(const Crossing *crossing, double time) {
  return skin_holds(crossing->space, arc_at(&crossing->probe->path, time), into_step(crossing, time)) !=
         crossing->leaving;
}

// In metres a second, or for a ray in its own lengths.
static Vec3 velocity_past(const Crossing *crossing, double time) {
  const Arc *path = &crossing->probe->path;
  return crossing->probe->instant ? path->velocity
                                  : vec3_sub(arc_velocity(path, time),
                                             motion_velocity_at(&crossing->space->motion, arc_at(path, time),
                                                                into_step(crossing, time)));
}

// A hole has no face to give it a normal, so it turns things straight back.
static Vec3 normal_at(const Crossing *crossing, double time) {
  const Space *space = crossing->space;
  Proximity near = motion_proximity(&space->skin, &space->motion, arc_at(&crossing->probe->path, time),
                                    into_step(crossing, time));
  Vec3 back = vec3_negate(velocity_past(crossing, time));
  if (is_convex(space)) return crossing->leaving ? vec3_negate(near.normal) : near.normal;
  return near.gap > FACE_MARGIN ? vec3_unit_or(back, VEC3_UP)
                                : vec3_scale(near.normal, vec3_dot(near.normal, back) < 0 ? -1 : 1);
}

// Moves `known` on to `time`; or else finds the crossing between the two, and returns true.
static bool advance(Crossing *crossing, double time, Hit *hit) {
  if (!has_crossed(crossing, time)) {
    crossing->known = time;
    return false;
  }
  double speed = vec3_length(velocity_past(crossing, time));
  for (int i = 0; i < MOST_BISECTIONS && (time - crossing->known) * speed > SWEEP_DEPTH / 16; i++) {
    double middle = (crossing->known + time) / 2;
    if (has_crossed(crossing, middle)) time = middle;
    else crossing->known = middle;
  }
  *hit = (Hit){HIT_SKIN, {time, normal_at(crossing, time)}, .space = crossing->space};
  return true;
}

static double margin_in_time(const Crossing *crossing, double time) {
  return FACE_MARGIN / (vec3_length(velocity_past(crossing, time)) + 1e-6);
}

// The time at which the path next meets the surface, or `limit`. A sweep does not notice a face that it starts
// on, so this one starts a little way back.
static double next_surface(const Crossing *crossing, double limit) {
  const Space *space = crossing->space;
  double start = crossing->known -
                 (is_convex(space) ? 0 : lesser(margin_in_time(crossing, crossing->known) / 2, STEP_SECONDS));
  Probe rest = *crossing->probe;
  rest.path = arc_after(&rest.path, start);
  rest.into_step = into_step(crossing, start);
  rest.radius = is_convex(space) ? 0 : RAY_RADIUS;
  Touch touch = {.time = limit - start};
  return query_sweep_solid(&space->skin, &space->motion, &rest, &touch)
             ? greater(start + touch.time, crossing->known)
             : limit;
}

// A model's face may lie within another part of it, so passing one need not be a crossing; and passing through
// a hole may be one.
void skin_cross(const Space *space, const Probe *probe, bool leaving, Hit *hit) {
  Crossing crossing = {space, probe, leaving, 0};
  const double limit = hit->touch.time;
  bool must_ask = is_convex(space) ? leaving : !space->skin.figure.body->closed;
  for (int i = 0; i < MOST_FACES_PASSED && !(is_convex(space) && leaving); i++) {
    double time = next_surface(&crossing, limit);
    if (time >= limit) break;
    double past = lesser(time + margin_in_time(&crossing, time), limit);
    if (advance(&crossing, time, hit) || advance(&crossing, past, hit)) return;
    must_ask = true;
  }
  if (must_ask) advance(&crossing, limit, hit);
}
