#include "geom/closest.h"

Vec3 closest_on_line(Line line, Vec3 point) {
  double full = vec3_length_squared(line.direction);
  return full > 0 ? line_at(line, vec3_dot(vec3_sub(point, line.point), line.direction) / full) : line.point;
}

Vec3 closest_on_plane(Plane plane, Vec3 point) {
  return vec3_along(point, plane.normal, -plane_height(plane, point));
}

static bool left_of(Vec3 from, Vec3 to, Vec3 normal, Vec3 point) {
  return vec3_dot(vec3_cross(vec3_sub(to, from), vec3_sub(point, from)), normal) >= 0;
}

bool triangle_covers(const Triangle *t, Vec3 point) {
  Vec3 normal = triangle_normal(t);
  if (!left_of(t->a, t->b, normal, point) || !left_of(t->b, t->c, normal, point) ||
      !left_of(t->c, t->a, normal, point))
    return false;
  // With the corners in line, the normal is only rounding error, and there is no face.
  double span = vec3_length_squared(vec3_sub(t->b, t->a)) + vec3_length_squared(vec3_sub(t->c, t->a));
  return vec3_length_squared(normal) > square(1e-10 * span);
}

static Vec3 nearer(Vec3 point, Vec3 a, Vec3 b) {
  return vec3_length_squared(vec3_sub(a, point)) <= vec3_length_squared(vec3_sub(b, point)) ? a : b;
}

Vec3 closest_on_triangle(const Triangle *t, Vec3 point) {
  if (triangle_covers(t, point))
    return closest_on_plane(plane_through(t->a, vec3_unit_or(triangle_normal(t), VEC3_UP)), point);
  Vec3 on_ab = closest_on_segment(segment_between(t->a, t->b), point);
  Vec3 on_bc = closest_on_segment(segment_between(t->b, t->c), point);
  Vec3 on_ca = closest_on_segment(segment_between(t->c, t->a), point);
  return nearer(point, nearer(point, on_ab, on_bc), on_ca);
}

Vec3 closest_in_box(const Box *box, Vec3 point) {
  Vec3 local = pose_undo(&box->pose, point);
  return pose_apply(&box->pose, vec3_min(vec3_max(local, vec3_negate(box->half)), box->half));
}

// How far along `first` it comes closest to `second`, or 0 where anywhere would do.
static double crossing(Line first, Line second) {
  Vec3 normal = vec3_cross(first.direction, second.direction);
  double full = vec3_length_squared(normal);
  if (full <= 1e-24 * vec3_length_squared(first.direction) * vec3_length_squared(second.direction)) return 0;
  return vec3_dot(vec3_cross(vec3_sub(second.point, first.point), second.direction), normal) / full;
}

PointPair closest_between_lines(Line first, Line second) {
  Vec3 on_second = closest_on_line(second, line_at(first, crossing(first, second)));
  return (PointPair){closest_on_line(first, on_second), on_second};
}

PointPair closest_between_segments(Segment first, Segment second) {
  double share = crossing((Line){first.start, first.vector}, (Line){second.start, second.vector});
  Vec3 on_second = closest_on_segment(second, segment_at(first, clamp(share, 0, 1)));
  return (PointPair){closest_on_segment(first, on_second), on_second};
}
