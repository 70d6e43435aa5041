#include "geom/figure.h"

#include "base/hash.h"

// Adding zero turns −0 into 0, so that equal points hash alike.
static uint64_t hash_point(Vec3 p) {
  return hash_add_number(hash_add_number(hash_add_number(0, p.x + 0.0), p.y + 0.0), p.z + 0.0);
}

// Each edge adds a number that its opposite takes away again. Tripling its start tells the two apart.
static uint64_t loose_edges(Triangle t) {
  const uint64_t corners[] = {hash_point(t.a), hash_point(t.b), hash_point(t.c)};
  uint64_t sum = 0;
  for (int i = 0; i < 3; i++)
    sum += hash_add(3 * corners[i], corners[(i + 1) % 3]) - hash_add(3 * corners[(i + 1) % 3], corners[i]);
  return sum;
}

Body body_build(Arena *arena, const Mesh *mesh, int faces) {
  Body body = {mesh, faces, .bounds = BOUNDS_EMPTY};
  Arena scratch = {};
  Bounds *bounds = ARENA_NEW(&scratch, Bounds, faces);
  uint64_t loose = 0;
  double volume = 0;
  for (int i = 0; i < faces; i++) {
    Triangle t = mesh_triangle(mesh, i);
    bounds[i] = bounds_of_triangle(&t);
    body.bounds = bounds_join(body.bounds, bounds[i]);
    loose += loose_edges(t);
    volume += vec3_dot(t.a, triangle_normal(&t));
  }
  body.closed = loose == 0;
  body.faces_out = body.closed && volume > 0;
  body.bvh = bvh_build(arena, bounds, faces);
  body.dipoles = body_find_dipoles(arena, &body);
  arena_free(&scratch);
  return body;
}

static Vec3 placed(const Figure *figure, Vec3 local) {
  return pose_apply(&figure->pose, vec3_times(local, figure->scale));
}

static Vec3 unscaled(const Figure *figure, Vec3 v) {
  return vec3(v.x / figure->scale.x, v.y / figure->scale.y, v.z / figure->scale.z);
}

static Vec3 unplaced(const Figure *figure, Vec3 point) {
  return unscaled(figure, pose_undo(&figure->pose, point));
}

// In the body's own units, no less than this many metres in any direction.
static double units_of(const Figure *figure, double metres) {
  return metres / vec3_least(vec3_abs(figure->scale));
}

static Solid face_of(const Figure *figure, int face) {
  Triangle t = mesh_triangle(figure->body->mesh, face);
  return (Solid){SOLID_TRIANGLE, .triangle = {placed(figure, t.a), placed(figure, t.b), placed(figure, t.c)}};
}

Box figure_box(const Figure *figure) {
  Bounds bounds = figure->body->bounds;
  return (Box){{placed(figure, bounds_centre(bounds)), figure->pose.rotation},
               vec3_scale(vec3_abs(vec3_times(bounds_size(bounds), figure->scale)), 0.5)};
}

typedef struct {
  const Figure *figure;
  Vec3 point;
  Proximity nearest;
} Search;

static double measure_face(void *context, int face) {
  Search *search = context;
  Solid solid = face_of(search->figure, face);
  Proximity near = solid_proximity(&solid, search->point);
  if (near.gap < search->nearest.gap) search->nearest = near;
  return units_of(search->figure, search->nearest.gap);
}

Proximity figure_proximity(const Figure *figure, Vec3 point) {
  Search search = {figure, point, {INFINITY, VEC3_UP}};
  bvh_visit_near(&figure->body->bvh, unplaced(figure, point), INFINITY, measure_face, &search);
  return search.nearest;
}

typedef struct {
  const Figure *figure;
  const Motion *motion;
  const Arc *path;
  double radius;
  Touch *touch;
  bool touched;
} Sweep;

static double sweep_face(void *context, int face) {
  Sweep *sweep = context;
  Solid solid = face_of(sweep->figure, face);
  sweep->touched |=
      sweep->motion ? sweep_sphere_at_moving(&solid, sweep->motion, sweep->path, sweep->radius, sweep->touch)
                    : sweep_sphere(&solid, sweep->path, sweep->radius, sweep->touch);
  return sweep->touch->time;
}

// The faces are looked for along the path's chord, widened by all that the path and the figure may stray.
bool figure_sweep(const Figure *figure, const Motion *motion, const Arc *path, double radius, Touch *touch) {
  double limit = touch->time, reach = radius + arc_sag(path, limit);
  if (motion) {
    double travel = vec3_length(motion->velocity) * limit,
           arm = vec3_distance(path->at, motion->pivot) + arc_length_bound(path, limit) + radius + travel;
    reach += travel + radians_of(fabs(motion->spin)) * limit * arm;
  }
  Line chord = {unplaced(figure, path->at),
                unscaled(figure, rotation_undo(&figure->pose.rotation, arc_velocity(path, limit / 2)))};
  Sweep sweep = {figure, motion, path, radius, touch, false};
  bvh_visit_along(&figure->body->bvh, chord, units_of(figure, reach), limit, sweep_face, &sweep);
  return sweep.touched;
}

bool figure_holds(const Figure *figure, Vec3 point) {
  Vec3 local = unplaced(figure, point);
  return bounds_distance_squared(&figure->body->bounds, local) == 0 &&
         fabs(body_winding(figure->body, local)) > 0.5;
}
