#include "game/chart.h"

#include "game/palette.h"
#include "sim/preview.h"

static Ink ink_of_shot(int shot, float opacity) {
  static const Color COLORS[] = {PALETTE_LIT, PALETTE_WAITING, PALETTE_BEAM, PALETTE_BALL, PALETTE_DRONE};
  return (Ink){COLORS[shot % COUNT_OF(COLORS)], opacity};
}

static bool is_in_window(const FoundShot *shot, int column, int row) {
  return shot->survey.yields[row * shot->survey.columns + column].changes == shot->window.yield.changes;
}

static void draw_fan(const Sketch *sketch, const Sim *now, const FoundShot *shot, int index) {
  for (int column = 0; column < shot->survey.columns; column++) {
    if (!is_in_window(shot, column, 0)) continue;
    const Barrel barrel =
        aim_barrel(&now->course, &now->settings, now->player.head, survey_direction(&shot->survey, column, 0));
    Vec3 hit;
    if (!aim_hit(&now->course, barrel, &hit)) hit = vec3_along(barrel.muzzle, barrel.direction, 100);
    sketch_line(sketch, barrel.muzzle, hit, 1, ink_of_shot(index, 0.2F));
  }
  const Barrel barrel = aim_barrel(&now->course, &now->settings, now->player.head,
                                   survey_direction(&shot->survey, shot->window.column, 0));
  const Preview preview =
      preview_shot(sketch->arena, now, barrel, now->settings.shot.bounces + 1, now->settings.shot.seconds);
  for (int i = 1; i < preview.path.count; i++)
    sketch_line(sketch, preview.path.items[i - 1].at, preview.path.items[i].at, 2, ink_of_shot(index, 1));
}

static void draw_table(Screen *screen, const Play *play, const Solving *solving, Picture *picture) {
  const Vantage vantage = camera_vantage(play, CAMERA_TOP, (double)picture->width / picture->height);
  screen_draw_still_from(screen, play, &vantage, SHADING_FULL, picture);
  const Sketch sketch = {&screen->frame,
                         picture,
                         nullptr,
                         vantage,
                         {vantage.camera, picture->width, picture->height},
                         picture->height / 720.0,
                         LANGUAGE_ENGLISH};
  for (int i = 0; i < solving->shots.count; i++) {
    Sim *now = plan_run(&solving->plan, solving->plan.level.solution.items[i].time);
    draw_fan(&sketch, now, &solving->shots.items[i], i);
    sim_destroy(now);
  }
}

// Dim greys by the way that a surface faces, so that the windows stand out.
static Color shade_towards(const Sim *sim, Vec3 direction) {
  int space = sim->player.space;
  const Hit hit = query_cast(&sim->course, (Line){sim->player.head, direction}, RAY_RADIUS, 1000, &space);
  if (hit.kind == HIT_NOTHING) return PALETTE_SHADE;
  return color_mix(PALETTE_METAL, PALETTE_SOLID,
                   (float)(0.4 + 0.4 * vec3_dot(hit.touch.normal, vec3(0.48, 0.64, 0.6))));
}

static void draw_panorama(const Sim *sim, const Solving *solving, Picture *picture) {
  const Survey pixels = {picture->width, picture->height, nullptr};
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++) {
      picture->colors[y * picture->stride + x] = shade_towards(sim, survey_direction(&pixels, x, y));
      for (int i = 0; i < solving->shots.count; i++) {
        const FoundShot *shot = &solving->shots.items[i];
        if (is_in_window(shot, x * shot->survey.columns / picture->width,
                         y * shot->survey.rows / picture->height))
          canvas_blend(picture, x, y, ink_of_shot(i, 1).color, 1);
      }
    }
  for (int i = 0; i < solving->shots.count; i++) {
    const FoundShot *shot = &solving->shots.items[i];
    const Spot middle = {(shot->window.column + 0.5) * picture->width / shot->survey.columns,
                         (shot->window.row + 0.5) * picture->height / shot->survey.rows};
    canvas_ring(picture, middle, (shot->window.width / 2 + 4) * picture->height / 180, 1.5, ink_of_shot(i, 1));
  }
}

void chart_draw(Screen *screen, const Play *play, const Solving *solving, Picture *picture) {
  if (play->sim->course.flat) draw_table(screen, play, solving, picture);
  else draw_panorama(play->sim, solving, picture);
}
