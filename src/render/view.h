// A camera fitted to a picture: from pixels to rays, and from points to pixels.
// Pixel (0, 0) covers the square from (0, 0) to (1, 1), at the top left.
#pragma once

#include "render/scene.h"

typedef struct {
  Camera camera;
  int width, height;
} View;

static inline bool view_is_parallel(const View *view) { return view->camera.half_height > 0; }

// The width of a pixel: in metres if the view is parallel, or else in metres at a metre ahead.
double view_pixel_size(const View *view);

// Its direction is a unit vector.
Line view_ray(const View *view, double x, double y);

// Gives x and y in pixels, and z in metres ahead of the camera. A point behind it has no meaningful x and y.
Vec3 view_project(const View *view, Vec3 point);

// The same two mappings as tables of floats, for the kernels.

// A pixel's ray starts at origin[0] + x·origin[1] + y·origin[2], and likewise for its unnormalised direction.
typedef struct {
  float origin[3][3], direction[3][3];
} RayTable;

// The rays as seen from within `frame`.
RayTable view_ray_table(const View *view, const Pose *frame);

// Takes a point, given as its offset from `centre`, to (x·w, y·w, metres ahead, w). Column-major, as in cglm.
void view_projection(const View *view, Vec3 centre, float matrix[4][4]);
