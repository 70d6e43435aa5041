#include "render/view.h"

double view_pixel_size(const View *view) {
  SinCos half = maths_sin_cos(view->camera.fov / 2);
  return 2 * (view_is_parallel(view) ? view->camera.half_height : half.sin / half.cos) / view->height;
}

// In the camera's own frame, with a direction that goes one metre ahead.
static Line local_ray(const View *view, double x, double y) {
  Vec3 across = vec3_scale(vec3(x - view->width / 2.0, view->height / 2.0 - y, 0), view_pixel_size(view));
  return view_is_parallel(view) ? (Line){across, vec3(0, 0, -1)}
                                : (Line){VEC3_ZERO, vec3(across.x, across.y, -1)};
}

static Line placed_ray(const Pose *pose, Line ray) {
  return (Line){pose_apply(pose, ray.point), rotation_apply(&pose->rotation, ray.direction)};
}

Line view_ray(const View *view, double x, double y) {
  Line ray = placed_ray(&view->camera.pose, local_ray(view, x, y));
  return (Line){ray.point, vec3_unit_or(ray.direction, VEC3_UP)};
}

RayTable view_ray_table(const View *view, const Pose *frame) {
  Pose into_frame = pose_inverse(frame), pose = pose_compose(&into_frame, &view->camera.pose);
  Line corner = placed_ray(&pose, local_ray(view, 0, 0));
  RayTable table;
  floats_of(corner.point, table.origin[0]);
  floats_of(corner.direction, table.direction[0]);
  for (int i = 1; i <= 2; i++) {
    Line next = placed_ray(&pose, local_ray(view, i == 1, i == 2));
    floats_of(vec3_sub(next.point, corner.point), table.origin[i]);
    floats_of(vec3_sub(next.direction, corner.direction), table.direction[i]);
  }
  return table;
}

typedef struct {
  double x, y, ahead, w;
} Homogeneous;

// `weight` is 1 for a point and 0 for a direction.
static Homogeneous homogeneous(const View *view, Vec3 offset, double weight) {
  Vec3 local = rotation_undo(&view->camera.pose.rotation, offset);
  double w = view_is_parallel(view) ? weight : -local.z, pixel = view_pixel_size(view);
  return (Homogeneous){w * view->width / 2 + local.x / pixel, w * view->height / 2 - local.y / pixel, -local.z,
                       w};
}

Vec3 view_project(const View *view, Vec3 point) {
  Homogeneous h = homogeneous(view, vec3_sub(point, view->camera.pose.at), 1);
  return h.w > 0 ? vec3(h.x / h.w, h.y / h.w, h.ahead) : vec3(0, 0, h.ahead);
}

void view_projection(const View *view, Vec3 centre, float matrix[4][4]) {
  for (int i = 0; i < 4; i++) {
    Homogeneous h = homogeneous(
        view, i < 3 ? vec3(i == 0, i == 1, i == 2) : vec3_sub(centre, view->camera.pose.at), i == 3);
    floats_of(vec3(h.x, h.y, h.ahead), matrix[i]);
    matrix[i][3] = (float)h.w;
  }
}
