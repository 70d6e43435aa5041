#include "game/stereo.h"

#include "render/view.h"

constexpr double LEAN_PER_METRE = 40; // degrees from above, for the distance between the eyes

static bool are_in_heads_space(const Play *play, const Vantage *head, double reach) {
  for (int side = -1; side <= 1; side += 2) {
    const Pose *pose = &head->camera.pose;
    if (camera_looking(play, head->kind, vec3_along(pose->at, pose->rotation.x, side * reach), vec3(0, 0, -1),
                       0)
            .space != head->space)
      return false;
  }
  return true;
}

Vantage stereo_eye(const Play *play, Vantage head, int side) {
  Pose *pose = &head.camera.pose;
  double reach = play->sim->settings.picture.eye_distance / 2;
  if (head.kind == CAMERA_TOP) {
    const Rotation lean = rotation_about(vec3(0, 0, -1), side * reach * LEAN_PER_METRE);
    const Vec3 below = vec3(pose->at.x, play->head.y - EYE_HEIGHT, pose->at.z);
    *pose = (Pose){vec3_add(below, rotation_apply(&lean, vec3_sub(pose->at, below))),
                   rotation_compose(&lean, &pose->rotation)};
    return head;
  }
  for (int i = 0; i < 60 && !are_in_heads_space(play, &head, reach); i++) reach *= 0.8;
  pose->at = vec3_along(pose->at, pose->rotation.x, side * reach);
  return head;
}

int stereo_parallax(const Settings *settings, const Vantage *head, const Picture *eye) {
  const double pixels = settings->picture.eye_distance / settings->reticle.radius /
                        view_pixel_size(&(View){head->camera, eye->width, eye->height});
  return head->kind == CAMERA_TOP ? 0 : 2 * (int)(lesser(pixels, eye->width / 10.0) / 2);
}

// Through the red glass, the left eye gets the brightness of every colour, or a blue thing would be black to it
// alone.
static Color for_anaglyph(Color color) {
  return (Color)(77 * color_channel(color, 0) + 150 * color_channel(color, 1) + 29 * color_channel(color, 2)) >>
         8 << 16;
}

void stereo_merge(Stereo stereo, const Picture *eye, int side, int parallax, Picture *both) {
  for (int y = 0; y < eye->height; y++) {
    const Color *from = eye->colors + y * eye->stride;
    Color *to = both->colors + y * both->stride;
    if (stereo == STEREO_SIDE_BY_SIDE)
      memcpy(to + (side > 0 ? both->width - eye->width : 0), from, sizeof(Color) * (size_t)eye->width);
    for (int x = 0; stereo == STEREO_ANAGLYPH && x < eye->width; x++) {
      const Color color = from[int_min(int_max(x - side * parallax / 2, 0), eye->width - 1)];
      to[x] = side < 0 ? for_anaglyph(color) : to[x] | (color & 0xffff);
    }
  }
}
