#include "game/camera.h"

// From above, a level is shown whole up to this half height in metres; a larger one scrolls with the player.
constexpr double WIDEST_TABLE = 45.0;
constexpr double WIDEST_HALL = 14.0;

// Leaves room for the HUD.
constexpr double TOP_MARGIN = 1.24;

Vantage camera_looking(const Play *play, CameraKind kind, Vec3 at, Vec3 forward, double fov) {
  return (Vantage){
      kind,
      {{at, rotation_facing(forward)}, fov, 0},
      course_space_during(&play->sim->course, at, STEP_SECONDS - (sim_time(play->sim) - play->time)),
      INFINITY};
}

// A table's shots leave from just above the floor.
static int space_seen_from_above(const Course *course, Vec3 head) {
  return course_space_at(course, course->flat ? vec3(head.x, 0.1, head.z) : head);
}

Vantage camera_from_above(const Course *course, Vec3 head, Vec3 centre, double half_height) {
  const int space = space_seen_from_above(course, head);
  // In whole half metres, so that the shadows are not redrawn at every step of a stair.
  const double ceiling = ceil(head.y * 2 + 0.5) / 2;
  centre.y = space == SPACE_OUTSIDE ? lesser(course->level->bounds.high.y + 1, ceiling + 100) : ceiling;
  return (Vantage){CAMERA_TOP,
                   {{centre, {vec3(1, 0, 0), vec3(0, 0, -1), VEC3_UP}}, .half_height = half_height},
                   space,
                   ceiling};
}

static Vantage from_above(const Play *play, double aspect) {
  const Course *course = &play->sim->course;
  int space = space_seen_from_above(course, play->head);
  Bounds bounds =
      space == SPACE_OUTSIDE ? course->level->bounds : solid_bounds(&course->spaces.items[space].skin);
  Vec3 size = bounds_size(bounds), centre = bounds_centre(bounds);
  double whole = greater(greater(size.z, size.x / aspect) / 2 * TOP_MARGIN, 2),
         half_height = lesser(whole, course->flat ? WIDEST_TABLE : WIDEST_HALL);
  if (half_height < whole) centre = play->head;
  return camera_from_above(course, play->head, centre, half_height);
}

Vantage camera_vantage(const Play *play, CameraKind kind, double aspect) {
  const Level *level = play->sim->level;
  if (kind == CAMERA_OF_LEVEL && level->camera)
    return camera_looking(play, kind, level->camera->at, viewpoint_forward(level->camera), level->camera->fov);
  if (kind == CAMERA_OF_LEVEL) kind = camera_of_player(level);
  return kind == CAMERA_TOP
             ? from_above(play, aspect)
             : camera_looking(play, kind, play->head, play->look, play->sim->settings.picture.fov);
}

Vec3 camera_turned(Vec3 look, double right, double down) {
  constexpr double STEEPEST = 89;
  const double yaw = degrees_of(atan2(-look.x, -look.z)) - right,
               pitch = degrees_of(asin(clamp(look.y, -1, 1))) - down;
  return vec3_negate(rotation_from_degrees(vec3(clamp(pitch, -STEEPEST, STEEPEST), yaw, 0)).z);
}
