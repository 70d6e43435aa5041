// The editor's own camera, and from the pointer to places in the level.
#include "editor/session.h"

constexpr double FLYING_SPEED = 8;
constexpr double DEGREES_PER_UNIT = 0.2;

// Near the horizon, a pixel's move would throw a thing out of sight.
constexpr double FARTHEST_POINTED = 300;

static const double GRIDS[] = {0.5, 0.25, 0.1, 0, 2, 1};
static const double ANGLES[] = {15, 5, 1, 0, 90, 45};

Snapping editor_snapping(const Editor *editor) {
  return (Snapping){GRIDS[editor->grid_choice % COUNT_OF(GRIDS)],
                    ANGLES[editor->angle_choice % COUNT_OF(ANGLES)]};
}

Snapping session_snapping(const Session *session) {
  return session->ui->input.modifiers & KMOD_CTRL && !session->ui->input.key ? (Snapping){}
                                                                             : editor_snapping(session->editor);
}

Vantage editor_vantage(const Editor *editor, const Play *play) {
  const EditorView *view = &editor->view;
  if (view->kind == CAMERA_TOP)
    return camera_from_above(&play->sim->course, view->eye, view->centre, view->half_height);
  return camera_looking(play, view->kind, view->eye, view->look, play->sim->settings.picture.fov);
}

static Vec3 keys_held(const Ui *ui) {
  const Uint8 *held = ui->input.held;
  if (!held || ui_is_typing(ui) || ui_input_has_control(&ui->input)) return VEC3_ZERO;
  return vec3(held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A], held[SDL_SCANCODE_SPACE] - held[SDL_SCANCODE_C],
              held[SDL_SCANCODE_S] - held[SDL_SCANCODE_W]);
}

// The wheel zooms about the pointer.
static void pan(const Session *session, Vec3 flown, Spot dragged, int wheel) {
  EditorView *view = &session->editor->view;
  const double half_height = clamp(view->half_height * pow(0.85, wheel), 0.5, 2000),
               pixel = view_pixel_size(&session->sketch->view);
  view->centre =
      vec3_mix(session_point_on(session, view->centre.y), view->centre, half_height / view->half_height);
  view->centre = vec3_along(vec3_along(view->centre, vec3_flat(flown), half_height / 5),
                            vec3(dragged.x, 0, dragged.y), -pixel);
  view->half_height = half_height;
}

static void fly(const Session *session, Vec3 flown, Spot dragged, int wheel) {
  EditorView *view = &session->editor->view;
  const double rate = DEGREES_PER_UNIT / session->ui->unit;
  view->look = camera_turned(view->look, dragged.x * rate, dragged.y * rate);
  const Rotation facing = rotation_facing(view->look);
  view->eye = vec3_add(view->eye, vec3_along(rotation_apply(&facing, vec3(flown.x, 0, flown.z - 1.5 * wheel)),
                                             VEC3_UP, flown.y));
}

bool session_move_view(const Session *session, double seconds) {
  const Ui *ui = session->ui;
  const Vec3 way = keys_held(ui),
             flown = vec3_scale(way, FLYING_SPEED * seconds * (ui_input_has_shift(&ui->input) ? 4 : 1));
  const int wheel = ui->is_over_panel ? 0 : ui->input.wheel;
  if (session->editor->view.kind == CAMERA_TOP) pan(session, flown, ui->input.moved, wheel);
  else fly(session, flown, ui->input.moved, wheel);
  return !vec3_is_zero(way);
}

Line session_ray(const Session *session) {
  return view_ray(&session->sketch->view, session->ui->input.pointer.x, session->ui->input.pointer.y);
}

bool session_is_near(const Session *session, Vec3 point, double units) {
  const Spot pointer = session->ui->input.pointer;
  Spot spot;
  return sketch_spot(session->sketch, point, &spot) &&
         hypot(spot.x - pointer.x, spot.y - pointer.y) <= units * session->ui->unit;
}

Vec3 session_point_on(const Session *session, double height) {
  const Line ray = session_ray(session);
  const double reach = (height - ray.point.y) / ray.direction.y;
  const Vec3 point = line_at(ray, view_is_parallel(&session->sketch->view) ? 0
                                  : reach > 0                              ? lesser(reach, FARTHEST_POINTED)
                                                                           : FARTHEST_POINTED);
  return vec3(point.x, height, point.z);
}

Vec3 session_ground(const Session *session) {
  const Course *course = &session->play->sim->course;
  const Line ray = session_ray(session);
  int space = session->sketch->vantage.space;
  const Hit hit = course->flat || view_is_parallel(&session->sketch->view)
                      ? hit_nothing(0)
                      : query_cast(course, ray, RAY_RADIUS, FARTHEST_POINTED, &space);
  const Vec3 at = hit.kind == HIT_NOTHING ? session_point_on(session, 0) : line_at(ray, hit.touch.time);
  const double grid = session_snapping(session).grid;
  return vec3(snapped(at.x, grid), snapped(at.y, 0.01), snapped(at.z, grid));
}
