#include "game/screen.h"

#include "game/overlay.h"
#include "game/sights.h"
#include "game/stage.h"
#include "ui/image.h"

#define PREVIEW_SECONDS 3.0

Screen screen_create(int threads, Simd simd) {
  Workers *workers = workers_create(threads);
  return (Screen){.workers = workers, .renderer = renderer_create(workers, simd)};
}

void screen_destroy(Screen *screen) {
  typeface_close(screen->typeface);
  renderer_destroy(screen->renderer);
  workers_destroy(screen->workers);
  scenery_free(&screen->scenery);
  arena_free(&screen->frame);
  arena_free(&screen->pixels);
}

bool screen_open_typeface(Screen *screen) {
  screen->typeface = typeface_open();
  return screen->typeface != NULL;
}

void screen_set_level(Screen *screen, const Level *level) {
  uint64_t name = screen->scenery.name + 1;
  scenery_free(&screen->scenery);
  screen->scenery = scenery_build(level, name);
  screen->is_fresh = true;
}

// `preview` is NULL for a picture without the player.
static void draw_scene(Screen *screen, const Play *play, const Vantage *vantage, const Preview *preview,
                       Shading shading, Picture *picture) {
  Scene scene = *stage_scene(&screen->frame, &screen->scenery, play, vantage, preview);
  scene.interior.changes |= preview && screen->is_fresh; // coarse shadows for one frame show an edit sooner
  screen->is_fresh = false;
  renderer_draw(screen->renderer, &scene, shading, picture);
}

void screen_draw_still(Screen *screen, const Play *play, Shading shading, Picture *picture) {
  arena_reset(&screen->frame);
  Vantage vantage = camera_vantage(play, CAMERA_OF_LEVEL, (double)picture->width / picture->height);
  draw_scene(screen, play, &vantage, NULL, shading, picture);
}

static void fit_pictures(Screen *screen, const Settings *settings, int width, int height) {
  double shrink =
      lesser(lesser((double)settings->picture.width / width, (double)settings->picture.height / height), 1);
  int small_width = int_max((int)round(width * shrink), 1),
      small_height = int_max((int)round(height * shrink), 1);
  if (screen->canvas.width == width && screen->canvas.height == height &&
      screen->picture.width == small_width && screen->picture.height == small_height)
    return;
  arena_free(&screen->pixels);
  screen->canvas = picture_create(&screen->pixels, width, height, PICTURE_COLORS);
  screen->picture =
      shrink < 1 ? picture_create(&screen->pixels, small_width, small_height, PICTURE_COLORS) : screen->canvas;
}

// The ray is that of the last shot, so that the player can walk round it.
static void draw_march(Screen *screen, const Sketch *sketch, const Play *play) {
  Pose pose;
  const Field *field = stage_field(&screen->scenery, play, sketch->vantage.space, &pose);
  Barrel barrel = vec3_is_zero(play->last_fired.direction) ? play->barrel : play->last_fired;
  if (field) overlay_draw_march(sketch, field, &pose, (Line){barrel.muzzle, barrel.direction});
}

void screen_draw_play(Screen *screen, const Play *play, Showing showing, const Notices *notices, int width,
                      int height) {
  const Sim *sim = play->sim;
  arena_reset(&screen->frame);
  fit_pictures(screen, &sim->settings, width, height);
  Vantage vantage = camera_vantage(play, showing.camera, (double)width / height);
  Preview preview =
      preview_shot(&screen->frame, sim, aim_barrel(&sim->course, &sim->settings, sim->player.head, play->look),
                   sim->settings.aim.preview, PREVIEW_SECONDS);
  draw_scene(screen, play, &vantage, &preview,
             showing.overlay == OVERLAY_MARCHING ? SHADING_STEPS : SHADING_FULL, &screen->picture);
  if (screen->picture.colors != screen->canvas.colors) image_stretch(&screen->picture, &screen->canvas);

  screen->view = (View){vantage.camera, width, height};
  Sketch sketch = {&screen->frame, &screen->canvas, screen->typeface,
                   vantage,        screen->view,    greater(lesser(height / 720.0, width / 1000.0), 0.7)};
  if (showing.overlay == OVERLAY_PHYSICS) overlay_draw(&sketch, play, &preview);
  if (showing.overlay == OVERLAY_MARCHING) draw_march(screen, &sketch, play);
  sights_draw(&sketch, play, showing.raw_aim);
  hud_draw(&sketch, play, notices);
}
