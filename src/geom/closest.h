// Closest points among points, lines, segments, planes, triangles and boxes.
// For any two solids, see separation.h.
#pragma once

#include "geom/primitives.h"

typedef struct {
  Vec3 first, second;
} PointPair;

Vec3 closest_on_line(Line line, Vec3 point);
Vec3 closest_on_plane(Plane plane, Vec3 point);
Vec3 closest_on_triangle(const Triangle *triangle, Vec3 point);
// A point inside is its own closest point.
Vec3 closest_in_box(const Box *box, Vec3 point);

static inline Vec3 closest_on_segment(Segment segment, Vec3 point) {
  double reach = vec3_dot(vec3_sub(point, segment.start), segment.vector),
         full = vec3_length_squared(segment.vector);
  return segment_at(segment, reach <= 0 ? 0 : reach >= full ? 1 : reach / full);
}

// Where many pairs are equally close, as between parallels, these give one of them.
PointPair closest_between_lines(Line first, Line second);
PointPair closest_between_segments(Segment first, Segment second);

// Whether the point lies straight above or below the triangle's face.
bool triangle_covers(const Triangle *triangle, Vec3 point);
