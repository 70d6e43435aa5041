#include "game/screen.h"

#include "base/clock.h"
#include "game/overlay.h"
#include "game/sights.h"
#include "game/stage.h"

constexpr double PREVIEW_SECONDS = 3.0;

Screen screen_create(int threads, Simd simd) {
  Workers *workers = workers_create(threads);
  return (Screen){.workers = workers, .renderer = renderer_create(workers, simd)};
}

void screen_destroy(Screen *screen) {
  typeface_close(screen->typeface);
  stretcher_free(&screen->stretcher);
  renderer_destroy(screen->renderer);
  workers_destroy(screen->workers);
  scenery_free(&screen->scenery);
  arena_free(&screen->frame);
  arena_free(&screen->pixels);
}

bool screen_open_typeface(Screen *screen) {
  screen->typeface = typeface_open();
  return screen->typeface != nullptr;
}

void screen_set_level(Screen *screen, const Level *level) {
  uint64_t name = screen->scenery.name + 1;
  scenery_free(&screen->scenery);
  screen->scenery = scenery_build(level, name);
  screen->is_fresh = true;
  screen->governor.setbacks = 0;
}

// `preview` is null for a picture without the player.
static void draw_scene(Screen *screen, const Play *play, const Vantage *vantage, const Preview *preview,
                       Shading shading, Picture *picture) {
  double lap = clock_seconds();
  Scene scene = *stage_scene(&screen->frame, &screen->scenery, play, vantage, preview);
  scene.interior.changes |= preview && screen->is_fresh; // coarse shadows for one frame show an edit sooner
  if (preview) scene.thrift = quality_thrift(play->sim->settings.picture.quality);
  screen->is_fresh = false;
  screen->timings.seconds[TIMED_SCENE] += clock_lap(&lap);
  timings_add(&screen->timings, renderer_draw(screen->renderer, &scene, shading, picture));
}

void screen_draw_still_from(Screen *screen, const Play *play, const Vantage *vantage, Shading shading,
                            Picture *picture) {
  arena_reset(&screen->frame);
  screen->timings = (Timings){};
  draw_scene(screen, play, vantage, nullptr, shading, picture);
}

void screen_draw_still(Screen *screen, const Play *play, Shading shading, Picture *picture) {
  Vantage vantage = camera_vantage(play, CAMERA_OF_LEVEL, (double)picture->width / picture->height);
  screen_draw_still_from(screen, play, &vantage, shading, picture);
}

static int scaled(int side, double scale) { return (int)clamp(round(side * scale), 1, PICTURE_LARGEST_SIDE); }

// Returns the 3D picture for this frame. Memory is taken anew only for another window size or preset.
static Picture fit_pictures(Screen *screen, Quality quality, int width, int height) {
  const double top = quality_top_scale(quality);
  if (screen->canvas.width != width || screen->canvas.height != height ||
      screen->room.height != scaled(height, top)) {
    stretcher_free(&screen->stretcher);
    arena_free(&screen->pixels);
    screen->canvas = picture_create(&screen->pixels, width, height, PICTURE_COLORS);
    screen->room = picture_create(&screen->pixels, scaled(width, top), scaled(height, top), PICTURE_COLORS);
    screen->stretcher = stretcher_create(&screen->room, &screen->canvas);
    screen->governor = (Governor){};
  }
  const double scale = governor_scale(&screen->governor, quality);
  return scale == 1 ? screen->canvas : picture_part(&screen->room, scaled(width, scale), scaled(height, scale));
}

// The ray is that of the last shot, so that the player can walk round it.
static void draw_march(Screen *screen, const Sketch *sketch, const Play *play) {
  Pose pose;
  const Field *field = stage_field(&screen->scenery, play, sketch->vantage.space, &pose);
  Barrel barrel = vec3_is_zero(play->last_fired.direction) ? play->barrel : play->last_fired;
  if (field) overlay_draw_march(sketch, field, &pose, (Line){barrel.muzzle, barrel.direction});
}

Sketch screen_draw_view(Screen *screen, const Play *play, Glance glance, Preview *preview) {
  const Sim *sim = play->sim;
  arena_reset(&screen->frame);
  double lap = clock_seconds();
  Picture picture = fit_pictures(screen, sim->settings.picture.quality, glance.width, glance.height);
  *preview =
      preview_shot(&screen->frame, sim, aim_barrel(&sim->course, &sim->settings, sim->player.head, play->look),
                   glance.bounces, PREVIEW_SECONDS);
  screen->timings = (Timings){.seconds[TIMED_SCENE] = clock_lap(&lap)};
  draw_scene(screen, play, &glance.vantage, preview, glance.shading, &picture);
  lap = clock_seconds();
  if (picture.colors != screen->canvas.colors) stretcher_run(&screen->stretcher, picture.width, picture.height);
  screen->timings.seconds[TIMED_HUD] = clock_lap(&lap);
  screen->view = (View){glance.vantage.camera, glance.width, glance.height};
  return (Sketch){&screen->frame,   &screen->canvas,
                  screen->typeface, glance.vantage,
                  screen->view,     greater(lesser(glance.height / 720.0, glance.width / 1000.0), 0.7)};
}

// From above, the table is fitted into what the panel leaves.
static Vantage vantage_for(const Play *play, Showing showing, double aspect) {
  Vantage vantage = camera_vantage(play, showing.camera, aspect * (1 - showing.covered));
  vantage.camera.pose.at.x -= vantage.camera.half_height * aspect * showing.covered;
  return vantage;
}

Sketch screen_draw_play(Screen *screen, const Play *play, Showing showing, const Notices *notices, int width,
                        int height) {
  Preview preview;
  const Sketch sketch =
      screen_draw_view(screen, play,
                       (Glance){vantage_for(play, showing, (double)width / height), width, height,
                                showing.overlay == OVERLAY_MARCHING ? SHADING_STEPS : SHADING_FULL,
                                play->sim->settings.aim.preview},
                       &preview);
  double lap = clock_seconds();
  if (showing.overlay == OVERLAY_PHYSICS) overlay_draw(&sketch, play, &preview);
  if (showing.overlay == OVERLAY_MARCHING) draw_march(screen, &sketch, play);
  sights_draw(&sketch, play, showing.raw_aim);
  hud_draw(&sketch, play, notices);
  screen->timings.seconds[TIMED_HUD] += clock_lap(&lap);
  return sketch;
}
