#include "geom/solid.h"

#include <stddef.h>

#include "geom/closest.h"
#include "geom/figure.h"

// `on_core` is the normal for a point that lies on the core itself, where no side is nearer than another.
static inline Proximity from_core(Vec3 offset, double radius, Vec3 on_core) {
  double distance = vec3_length(offset);
  return (Proximity){distance - radius, distance > 0 ? vec3_scale(offset, 1 / distance) : on_core};
}

static inline Proximity near_spine(Segment spine, double radius, Vec3 point) {
  Vec3 offset = vec3_sub(point, closest_on_segment(spine, point));
  return vec3_is_zero(offset) ? (Proximity){-radius, vec3_side(spine.vector)}
                              : from_core(offset, radius, VEC3_UP);
}

static Proximity near_triangle(const Triangle *triangle, Vec3 point) {
  Vec3 normal = triangle_normal(triangle);
  if (!triangle_covers(triangle, point))
    return from_core(vec3_sub(point, closest_on_triangle(triangle, point)), 0, VEC3_UP);
  normal = vec3_unit_or(normal, VEC3_UP);
  double height = vec3_dot(vec3_sub(point, triangle->a), normal);
  return height < 0 ? (Proximity){-height, vec3_negate(normal)} : (Proximity){height, normal};
}

// `beyond` holds the gap to each of three faces at right angles. The normal is in the same three axes.
static inline Proximity near_faces(Vec3 beyond) {
  Vec3 outside = vec3_max(beyond, VEC3_ZERO);
  if (!vec3_is_zero(outside)) return from_core(outside, 0, VEC3_UP);
  if (beyond.x >= beyond.y && beyond.x >= beyond.z) return (Proximity){beyond.x, vec3(1, 0, 0)};
  return beyond.y >= beyond.z ? (Proximity){beyond.y, vec3(0, 1, 0)} : (Proximity){beyond.z, vec3(0, 0, 1)};
}

static Vec3 with_signs_of(Vec3 v, Vec3 signs) {
  return vec3(copysign(v.x, signs.x), copysign(v.y, signs.y), copysign(v.z, signs.z));
}

static Proximity near_box(const Box *box, Vec3 point) {
  Vec3 local = pose_undo(&box->pose, point);
  Proximity near = near_faces(vec3_sub(vec3_abs(local), box->half));
  return (Proximity){near.gap, rotation_apply(&box->pose.rotation, with_signs_of(near.normal, local))};
}

static Proximity near_wall(const Wall *wall, Vec3 point) {
  Proximity side = near_spine(wall->base, wall->radius, vec3(point.x, wall->base.start.y, point.z));
  double above_middle = point.y - wall->base.start.y - wall->height / 2,
         beyond_ends = fabs(above_middle) - wall->height / 2;
  if (beyond_ends <= lesser(side.gap, 0)) return side;
  Proximity near = near_faces(vec3(side.gap, beyond_ends, -INFINITY));
  return (Proximity){near.gap,
                     vec3_along(vec3(0, copysign(near.normal.y, above_middle), 0), side.normal, near.normal.x)};
}

Proximity solid_proximity(const Solid *solid, Vec3 point) {
  switch (solid->kind) {
  case SOLID_SPHERE: return from_core(vec3_sub(point, solid->sphere.centre), solid->sphere.radius, VEC3_UP);
  case SOLID_CAPSULE: return near_spine(solid->capsule.spine, solid->capsule.radius, point);
  case SOLID_PLANE: return (Proximity){plane_height(solid->plane, point), solid->plane.normal};
  case SOLID_TRIANGLE: return near_triangle(&solid->triangle, point);
  case SOLID_BOX: return near_box(&solid->box, point);
  case SOLID_FIGURE: return figure_proximity(&solid->figure, point);
  case SOLID_WALL: return near_wall(&solid->wall, point);
  }
  unreachable();
}

static Vec3 farther(Vec3 a, Vec3 b, Vec3 direction) { return vec3_dot(vec3_sub(a, b), direction) >= 0 ? a : b; }

static Vec3 rounded_support(Segment spine, double radius, Vec3 direction) {
  return vec3_along(farther(spine.start, segment_end(spine), direction), vec3_unit_or(direction, VEC3_ZERO),
                    radius);
}

Vec3 solid_support(const Solid *s, Vec3 direction) {
  switch (s->kind) {
  case SOLID_SPHERE:
    return rounded_support((Segment){s->sphere.centre, VEC3_ZERO}, s->sphere.radius, direction);
  case SOLID_CAPSULE: return rounded_support(s->capsule.spine, s->capsule.radius, direction);
  case SOLID_PLANE: return with_signs_of(vec3_all(INFINITY), direction);
  case SOLID_TRIANGLE:
    return farther(farther(s->triangle.a, s->triangle.b, direction), s->triangle.c, direction);
  case SOLID_BOX:
    return pose_apply(&s->box.pose,
                      with_signs_of(s->box.half, rotation_undo(&s->box.pose.rotation, direction)));
  case SOLID_FIGURE: return solid_support(&(Solid){SOLID_BOX, .box = figure_box(&s->figure)}, direction);
  case SOLID_WALL:
    return vec3_along(rounded_support(s->wall.base, s->wall.radius, vec3_flat(direction)), VEC3_UP,
                      direction.y > 0 ? s->wall.height : 0);
  }
  unreachable();
}

static Bounds box_bounds(const Box *box) {
  const Rotation *axes = &box->pose.rotation;
  const Vec3 half =
      vec3_along(vec3_along(vec3_scale(vec3_abs(axes->x), box->half.x), vec3_abs(axes->y), box->half.y),
                 vec3_abs(axes->z), box->half.z);
  return (Bounds){vec3_sub(box->pose.at, half), vec3_add(box->pose.at, half)};
}

static Bounds segment_bounds(Segment segment) {
  return bounds_with(bounds_around(segment.start, 0), segment_end(segment));
}

static Bounds wall_bounds(const Wall *wall) {
  const Bounds base = segment_bounds(wall->base);
  return (Bounds){vec3_sub(base.low, vec3(wall->radius, 0, wall->radius)),
                  vec3_add(base.high, vec3(wall->radius, wall->height, wall->radius))};
}

Bounds solid_bounds(const Solid *solid) {
  switch (solid->kind) {
  case SOLID_SPHERE: return bounds_around(solid->sphere.centre, solid->sphere.radius);
  case SOLID_CAPSULE: return bounds_grown(segment_bounds(solid->capsule.spine), solid->capsule.radius);
  case SOLID_PLANE: return bounds_around(VEC3_ZERO, INFINITY);
  case SOLID_BOX: return box_bounds(&solid->box);
  case SOLID_WALL: return wall_bounds(&solid->wall);
  case SOLID_TRIANGLE: return bounds_of_triangle(&solid->triangle);
  case SOLID_FIGURE: return solid_bounds(&(Solid){SOLID_BOX, .box = figure_box(&solid->figure)});
  }
  unreachable();
}

static Segment segment_moved(Segment segment, const Pose *pose) {
  return (Segment){pose_apply(pose, segment.start), rotation_apply(&pose->rotation, segment.vector)};
}

Solid solid_moved(const Solid *solid, const Pose *pose) {
  Solid moved = *solid;
  const Triangle *t = &solid->triangle;
  switch (solid->kind) {
  case SOLID_SPHERE: moved.sphere.centre = pose_apply(pose, solid->sphere.centre); break;
  case SOLID_CAPSULE: moved.capsule.spine = segment_moved(solid->capsule.spine, pose); break;
  case SOLID_PLANE:
    moved.plane = plane_through(pose_apply(pose, closest_on_plane(solid->plane, VEC3_ZERO)),
                                rotation_apply(&pose->rotation, solid->plane.normal));
    break;
  case SOLID_TRIANGLE:
    moved.triangle = (Triangle){pose_apply(pose, t->a), pose_apply(pose, t->b), pose_apply(pose, t->c)};
    break;
  case SOLID_BOX: moved.box.pose = pose_compose(pose, &solid->box.pose); break;
  case SOLID_FIGURE: moved.figure.pose = pose_compose(pose, &solid->figure.pose); break;
  case SOLID_WALL: moved.wall.base = segment_moved(solid->wall.base, pose); break;
  }
  return moved;
}

static bool contains_ball(const Solid *outer, Vec3 centre, double radius) {
  return solid_proximity(outer, centre).gap + radius <= TOLERANCE;
}

static bool contains_box(const Solid *outer, Box box) {
  for (int corner = 0; corner < 8; corner++)
    if (!contains_ball(outer, box_corner(&box, corner), 0)) return false;
  return true;
}

static Box box_around(const Wall *wall) {
  Pose pose = {vec3_along(segment_at(wall->base, 0.5), VEC3_UP, wall->height / 2),
               rotation_facing(vec3_unit_or(wall->base.vector, vec3(1, 0, 0)))};
  return (Box){pose, vec3(wall->radius, wall->height / 2, vec3_length(wall->base.vector) / 2 + wall->radius)};
}

// A convex solid holds another if it holds that one's corners.
bool solid_contains(const Solid *outer, const Solid *inner) {
  const Capsule *c = &inner->capsule;
  const Triangle *t = &inner->triangle;
  switch (inner->kind) {
  case SOLID_SPHERE: return contains_ball(outer, inner->sphere.centre, inner->sphere.radius);
  case SOLID_CAPSULE:
    return contains_ball(outer, c->spine.start, c->radius) &&
           contains_ball(outer, segment_end(c->spine), c->radius);
  case SOLID_PLANE: return false;
  case SOLID_TRIANGLE:
    return contains_ball(outer, t->a, 0) && contains_ball(outer, t->b, 0) && contains_ball(outer, t->c, 0);
  case SOLID_BOX: return contains_box(outer, inner->box);
  case SOLID_FIGURE: return contains_box(outer, figure_box(&inner->figure));
  case SOLID_WALL: return contains_box(outer, box_around(&inner->wall));
  }
  unreachable();
}
