// Flat outlines in space, convex or not, given by their corners in order.
#pragma once

#include "geom/primitives.h"

// Twice the area long, towards the side from which the corners run anticlockwise.
Vec3 polygon_normal(const Vec3 *corners, int count);

// How far the worst corner lies from the outline's mean plane.
double polygon_warp(const Vec3 *corners, int count);

constexpr int POLYGON_MOST_CORNERS = 256;

// Fills up to count − 2 triangles, wound like the outline. Returns how many, or 0 for an outline that crosses
// itself or encloses nothing.
int polygon_triangulate(const Vec3 *corners, int count, Triangle *triangles);
