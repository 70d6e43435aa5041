// Each query is held against brute force on seeded input, half of it degenerate or parallel.
#include "geom/bvh.h"
#include "geom/polygon.h"
#include "geom/reflect.h"
#include "geom/separation.h"
#include "geom/sweep.h"
#include "support/checks.h"

constexpr int KINDS = SOLID_WALL + 1;

// Every solid but a plane is the image of a unit cube, swollen by a radius. That makes it easy to search.
static Vec3 core_point(const Solid *s, Vec3 share) {
  switch (s->kind) {
  case SOLID_SPHERE: return s->sphere.centre;
  case SOLID_CAPSULE: return segment_at(s->capsule.spine, share.x);
  case SOLID_TRIANGLE: return vec3_mix(s->triangle.a, vec3_mix(s->triangle.b, s->triangle.c, share.y), share.x);
  case SOLID_BOX:
    return pose_apply(&s->box.pose, vec3(s->box.half.x * (2 * share.x - 1), s->box.half.y * (2 * share.y - 1),
                                         s->box.half.z * (2 * share.z - 1)));
  default: return vec3_along(segment_at(s->wall.base, share.x), VEC3_UP, share.y * s->wall.height);
  }
}

static double distance_via(const Solid *s, Vec3 share, Vec3 point) {
  Vec3 offset = vec3_sub(point, core_point(s, share));
  if (s->kind == SOLID_WALL) return hypot(greater(hypot(offset.x, offset.z) - s->wall.radius, 0), offset.y);
  return greater(vec3_length(offset) - (s->kind == SOLID_SPHERE    ? s->sphere.radius
                                        : s->kind == SOLID_CAPSULE ? s->capsule.radius
                                                                   : 0),
                 0);
}

// Never less than the truth, and no more than `COARSENESS` above it.
constexpr double COARSENESS = 0.13;
static double brute_distance(const Solid *s, Vec3 point) {
  constexpr int STEPS = 20;
  if (s->kind == SOLID_PLANE) return greater(vec3_dot(point, s->plane.normal) - s->plane.offset, 0);
  double least = INFINITY;
  for (int x = 0; x <= STEPS; x++)
    for (int y = 0; y <= STEPS; y++)
      for (int z = 0; z <= (s->kind == SOLID_BOX ? STEPS : 0); z++)
        least = lesser(least, distance_via(s, vec3_scale(vec3(x, y, z), 1.0 / STEPS), point));
  return least;
}

static double gap(const Solid *solid, Vec3 point) { return solid_proximity(solid, point).gap; }

TEST(parallel_and_perpendicular_ignore_length) {
  for (int power = -100; power <= 60; power += 20) {
    Vec3 x = vec3(pow(10, power / 2.0), 0, 0);
    assert_true(vec3_parallel(x, vec3(-3, 1e-7, 0)) && !vec3_parallel(x, vec3(3, 1e-4, 0)));
    assert_true(vec3_perpendicular(x, vec3(1e-7, 3, 0)) && !vec3_perpendicular(x, vec3(1e-4, 3, 0)));
  }
}

TEST(rotations_go_about_x_then_y_then_z) {
  Rotation r = rotation_from_degrees(vec3(90, 90, 90));
  assert_vec3(rotation_apply(&r, vec3(1, 2, 3)), vec3(3, 2, -1), 0);
  assert_vec3(rotation_undo(&r, vec3(3, 2, -1)), vec3(1, 2, 3), 0);
  for (int way = -1; way <= 1; way += 2) {
    r = rotation_facing(vec3(0, way, 0));
    assert_vec3(vec3_cross(r.x, r.y), vec3(0, -way, 0), 0);
  }
}

TEST(reflection_keeps_speed_and_undoes_itself) {
  Random random = {1, 0};
  for (int i = 0; i < 1000; i++) {
    Vec3 d = random_point(&random, 9), n = random_direction(&random), r = reflect(d, n, 1, 0);
    assert_near(vec3_dot(r, n), -vec3_dot(d, n), 1e-12);
    assert_vec3(vec3_cross(r, n), vec3_cross(d, n), 1e-12);
    assert_vec3(reflect(r, n, 1, 0), d, 1e-12);
  }
}

TEST(the_nearest_point_of_each_solid_is_the_nearest) {
  Random random = {2, 0};
  for (int i = 0; i < 3000; i++) {
    Solid solid = random_solid(&random, (SolidKind)(i % KINDS));
    Vec3 point = random_point(&random, i % 5 ? 2 : 1);
    Proximity near = solid_proximity(&solid, point);
    assert_near(greater(near.gap, 0), brute_distance(&solid, point) - COARSENESS / 2, COARSENESS / 2 + 1e-9);
    assert_near(vec3_length(near.normal), 1, 1e-9);
    assert_near(gap(&solid, vec3_along(point, near.normal, -near.gap)), 0, 1e-9);
  }
}

TEST(closest_points_on_lines_planes_and_boxes) {
  Random random = {3, 0};
  for (int i = 0; i < 2000; i++) {
    Line a = {random_point(&random, 1), random_point(&random, 1)},
         b = {random_point(&random, 1), random_point(&random, 1)};
    PointPair pair = closest_between_lines(a, b);
    Vec3 between = vec3_sub(pair.first, pair.second);
    assert_vec3(vec3(vec3_dot(between, a.direction), vec3_dot(between, b.direction), 0), VEC3_ZERO, 1e-7);
    assert_vec3(closest_on_line(a, pair.first), pair.first, 1e-7);
    Solid box = random_solid(&random, SOLID_BOX), plane = random_solid(&random, SOLID_PLANE);
    assert_near(vec3_distance(closest_in_box(&box.box, a.point), a.point), greater(gap(&box, a.point), 0),
                1e-9);
    assert_near(gap(&plane, closest_on_plane(plane.plane, a.point)), 0, 1e-12);
  }
}

TEST(closest_points_between_segments) {
  Random random = {4, 0};
  for (int i = 0; i < 3000; i++) {
    Segment a = {random_point(&random, 1), random_point(&random, 1)},
            b = {random_point(&random, 1), random_point(&random, 1)};
    if (i % 4 == 0) b.vector = vec3_scale(a.vector, -0.7);
    PointPair pair = closest_between_segments(a, b);
    assert_vec3(closest_on_segment(a, pair.first), pair.first, 1e-9);
    assert_vec3(closest_on_segment(b, pair.second), pair.second, 1e-9);
    for (int j = 0; j <= 50; j++)
      assert_true(vec3_distance(pair.first, pair.second) <=
                  vec3_distance(segment_at(a, j / 50.0), closest_on_segment(b, segment_at(a, j / 50.0))) +
                      1e-9);
  }
}

// Two points prove a distance if each is in its solid and the plane between them parts the solids.
TEST(closest_points_and_overlap_between_any_two_solids) {
  Random random = {5, 0};
  int overlaps = 0;
  for (int i = 0; i < 3000; i++) {
    Solid a = random_solid(&random, (SolidKind)(i % KINDS)),
          b = random_solid(&random, (SolidKind)(i / KINDS % KINDS));
    if (a.kind == SOLID_PLANE && b.kind == SOLID_PLANE) continue;
    PointPair pair = closest_between_solids(&a, &b);
    double distance = vec3_distance(pair.first, pair.second);
    assert_true(gap(&a, pair.first) <= TOLERANCE && gap(&b, pair.second) <= TOLERANCE);
    assert_int_equal(solids_overlap(&a, &b), distance <= TOLERANCE);
    overlaps += distance <= TOLERANCE;
    assert_near(greater(gap(&a, pair.second), 0), distance, 1e-5);
    assert_near(greater(gap(&b, pair.first), 0), distance, 1e-5);
  }
  assert_in_range(overlaps, 300, 2700);
}

// No sample before the touch is inside, and at the touch the sphere is on the surface.
static bool check_sweep(const Solid *solid, const Motion *motion, const Arc *path, double radius) {
  constexpr int SAMPLES = 200;
  const Motion still = {.axis = VEC3_UP}, *seen = motion ? motion : &still;
  if (gap(solid, path->at) <= radius) return false;
  Touch touch = {.time = 1};
  bool touched = motion                 ? sweep_sphere_at_moving(solid, motion, path, radius, &touch)
                 : radius == RAY_RADIUS ? cast_ray(solid, (Line){path->at, path->velocity}, &touch)
                                        : sweep_sphere(solid, path, radius, &touch);
  for (int i = 0; i <= SAMPLES; i++) {
    double time = touch.time * i / SAMPLES;
    assert_true(motion_proximity(solid, seen, arc_at(path, time), time).gap > radius - 2 * SWEEP_DEPTH);
  }
  if (!touched) return false;
  Proximity near = motion_proximity(solid, seen, arc_at(path, touch.time), touch.time);
  assert_near(near.gap, radius, TOLERANCE);
  assert_vec3(touch.normal, near.normal, 1e-6);
  return true;
}

TEST(rays_and_sweeps_stop_at_the_first_touch) {
  Random random = {6, 0};
  int touches = 0;
  for (int i = 0; i < 12000; i++) {
    Solid solid = random_solid(&random, (SolidKind)(i % KINDS));
    Arc path = {.at = random_point(&random, 2)};
    path.velocity = vec3_scale(vec3_sub(random_point(&random, 1), path.at), 2);
    int style = i / KINDS % 3;
    if (style == 2) path.acceleration = random_point(&random, 6);
    touches += check_sweep(&solid, nullptr, &path, style ? 0.25 : RAY_RADIUS);
  }
  assert_in_range(touches, 2000, 10000);
}

// A turning solid's sweep is only ever asked for one step.
TEST(sweeps_find_solids_that_move_and_turn) {
  Random random = {7, 0};
  int touches = 0;
  for (int i = 0; i < 3000; i++) {
    Solid solid = random_solid(&random, (SolidKind)(i % KINDS));
    Motion motion = {.velocity = random_point(&random, 1)};
    motion.pivot = random_point(&random, 1);
    motion.axis = solid.kind == SOLID_WALL ? VEC3_UP : random_direction(&random);
    motion.spin = random_between(&random, -30, 30);
    Arc path = {.at = random_point(&random, 2)};
    path.velocity = vec3_scale(vec3_sub(random_point(&random, 1), path.at), 2);
    touches += check_sweep(&solid, &motion, &path, 0.2);
  }
  assert_in_range(touches, 500, 2500);
}

TEST(no_ray_slips_between_triangles_that_share_an_edge) {
  Random random = {8, 0};
  for (int i = 0; i < 2000; i++) {
    double size = i % 2 ? 100 : 1e-4;
    Vec3 a = vec3(size, size / 3, 0), b = vec3(-size / 7, -size, 0),
         from = vec3_add(random_point(&random, size), vec3(0, 0, 2 * size));
    Line ray = {from, vec3_sub(vec3_mix(a, b, random_between(&random, 0, 1)), from)};
    Touch touch = {.time = 2};
    for (int side = -1; side <= 1; side += 2)
      cast_ray(&(Solid){SOLID_TRIANGLE, .triangle = {a, b, vec3(side * size, -side * size, 0)}}, ray, &touch);
    assert_near(touch.time, 1, 1e-3);
  }
}

constexpr int MOST_BOXES = 300;

typedef struct {
  bool visited[MOST_BOXES];
  int count;
  double limit;
} Visits;

static double note_visit(void *context, int item) {
  Visits *visits = context;
  assert_false(visits->visited[item]);
  visits->visited[item] = true;
  visits->count++;
  return visits->limit;
}

TEST(a_tree_visits_all_that_is_in_reach_and_little_else) {
  Random random = {9, 0};
  Arena arena = {};
  int visited = 0, needed = 0;
  for (int count = 0; count < MOST_BOXES; count += 1 + count / 8) {
    Bounds boxes[MOST_BOXES] = {};
    Vec3 middle = vec3_all(count % 2 ? 0 : 9e4);
    for (int i = 0; i < count; i++)
      boxes[i] = bounds_around(vec3_add(middle, random_point(&random, 10)), i % 3);
    Bvh bvh = bvh_build(&arena, boxes, count);
    for (int i = 0; i < count; i += 2) boxes[i] = bounds_grown(boxes[i], 0.25);
    bvh_refit(&bvh, boxes);
    for (int query = 0; query < 20; query++) {
      Line line = {vec3_add(middle, random_point(&random, 10)), random_point(&random, 10)};
      Visits near = {.limit = 3}, along = {.limit = 1};
      bvh_visit_near(&bvh, line.point, near.limit, note_visit, &near);
      bvh_visit_along(&bvh, line, 0.5, along.limit, note_visit, &along);
      for (int i = 0; i < count; i++) {
        bool is_near = bounds_distance_squared(&boxes[i], line.point) <= 9, is_passed = false;
        for (int j = 0; j <= 40; j++)
          is_passed |= bounds_distance_squared(&boxes[i], line_at(line, j / 40.0)) <= 0.25;
        assert_true((near.visited[i] || !is_near) && (along.visited[i] || !is_passed));
        needed += is_near + is_passed;
      }
      visited += near.count + along.count;
    }
  }
  assert_in_range(visited, needed, needed * 3 / 2);
  arena_free(&arena);
}

TEST(triangles_cover_a_concave_outline_exactly) {
  Random random = {10, 0};
  for (int count = 3; count < 60; count++) {
    Vec3 corners[60];
    Triangle triangles[60];
    for (int i = 0; i < count; i++)
      corners[i] = vec3_scale(vec3(cos(2 * PI * i / count), 0, sin(2 * PI * i / count)),
                              random_between(&random, 0.2, 2));
    double area = 0;
    for (int i = polygon_triangulate(corners, count, triangles) - 1; i >= 0; i--)
      area += vec3_length(triangle_normal(&triangles[i]));
    assert_near(area, vec3_length(polygon_normal(corners, count)), 1e-9);
  }
  Triangle triangles[2];
  assert_int_equal(
      polygon_triangulate((Vec3[]){vec3(0, 0, 0), vec3(2, 1, 0), vec3(2, 0, 0), vec3(0, 2, 0)}, 4, triangles),
      0);
}

TEST(a_solids_bounds_touch_it_on_every_side) {
  Random random = {5, 0};
  for (int i = 0; i < 500; i++) {
    const Solid solid = random_solid(&random, (SolidKind)(i % SOLID_FIGURE));
    const Bounds bounds = solid_bounds(&solid);
    if (solid.kind == SOLID_PLANE) assert_true(bounds.low.x == -INFINITY && bounds.high.y == INFINITY);
    for (int axis = 0; solid.kind != SOLID_PLANE && axis < 3; axis++) {
      const Vec3 way = vec3(axis == 0, axis == 1, axis == 2);
      assert_near(bounds.high.axis[axis], solid_support(&solid, way).axis[axis], 1e-12);
      assert_near(bounds.low.axis[axis], solid_support(&solid, vec3_negate(way)).axis[axis], 1e-12);
    }
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(parallel_and_perpendicular_ignore_length),
      cmocka_unit_test(rotations_go_about_x_then_y_then_z),
      cmocka_unit_test(reflection_keeps_speed_and_undoes_itself),
      cmocka_unit_test(the_nearest_point_of_each_solid_is_the_nearest),
      cmocka_unit_test(closest_points_on_lines_planes_and_boxes),
      cmocka_unit_test(closest_points_between_segments),
      cmocka_unit_test(closest_points_and_overlap_between_any_two_solids),
      cmocka_unit_test(rays_and_sweeps_stop_at_the_first_touch),
      cmocka_unit_test(sweeps_find_solids_that_move_and_turn),
      cmocka_unit_test(no_ray_slips_between_triangles_that_share_an_edge),
      cmocka_unit_test(a_tree_visits_all_that_is_in_reach_and_little_else),
      cmocka_unit_test(triangles_cover_a_concave_outline_exactly),
      cmocka_unit_test(a_solids_bounds_touch_it_on_every_side),
  };
  return cmocka_run_group_tests_name("geom", tests, nullptr, nullptr);
}
