#include "game/screen.h"

#include "base/clock.h"
#include "game/overlay.h"
#include "game/sights.h"
#include "game/stage.h"
#include "game/stereo.h"

constexpr double PREVIEW_SECONDS = 3.0;

Screen screen_create(int threads, Simd simd) {
  Workers *workers = workers_create(threads);
  return (Screen){
      .workers = workers, .renderer = renderer_create(workers, simd), .system_language = language_of_system()};
}

void screen_destroy(Screen *screen) {
  typeface_close(screen->typeface);
  stretcher_free(&screen->stretcher);
  renderer_destroy(screen->renderer);
  workers_destroy(screen->workers);
  scenery_free(&screen->scenery);
  arena_free(&screen->frame);
  arena_free(&screen->pixels);
  arena_free(&screen->stereo_pixels);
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
  if (screen->canvas.colors) scene.thrift = quality_thrift(play->sim->settings.picture.quality);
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

static void draw_march(Screen *screen, const Sketch *sketch, const Play *play) {
  Pose pose;
  const Field *field = stage_field(&screen->scenery, play, sketch->vantage.space, &pose);
  if (field) overlay_draw_march(sketch, field, &pose, overlay_marched_ray(play));
}

Language screen_language(const Screen *screen, const Settings *settings) {
  return settings->access.language == TONGUE_AUTO       ? screen->system_language
         : settings->access.language == TONGUE_JAPANESE ? LANGUAGE_JAPANESE
                                                        : LANGUAGE_ENGLISH;
}

static Sketch sketch_on(Screen *screen, const Play *play, Picture *picture, const Vantage *vantage) {
  const double unit = greater(lesser(screen->canvas.height / 720.0, screen->canvas.width / 1000.0), 0.7);
  return (Sketch){&screen->frame,
                  picture,
                  screen->typeface,
                  *vantage,
                  {vantage->camera, picture->width, picture->height},
                  unit,
                  screen_language(screen, &play->sim->settings)};
}

static Preview begin_frame(Screen *screen, const Play *play, int bounces) {
  const Sim *sim = play->sim;
  arena_reset(&screen->frame);
  double lap = clock_seconds();
  const Preview preview =
      preview_shot(&screen->frame, sim, aim_barrel(&sim->course, &sim->settings, sim->player.head, play->look),
                   bounces, PREVIEW_SECONDS);
  screen->timings = (Timings){.seconds[TIMED_SCENE] = clock_lap(&lap)};
  screen->is_stereo = false;
  screen->is_on_target = preview.lights_target;
  return preview;
}

static Sketch draw_glance(Screen *screen, const Play *play, const Glance *glance, const Preview *preview) {
  Picture picture = fit_pictures(screen, play->sim->settings.picture.quality, glance->width, glance->height);
  draw_scene(screen, play, &glance->vantage, glance->bounces < 0 ? nullptr : preview, glance->shading,
             &picture);
  double lap = clock_seconds();
  if (picture.colors != screen->canvas.colors) stretcher_run(&screen->stretcher, picture.width, picture.height);
  screen->timings.seconds[TIMED_HUD] += clock_lap(&lap);
  screen->view = (View){glance->vantage.camera, glance->width, glance->height};
  return sketch_on(screen, play, &screen->canvas, &glance->vantage);
}

Sketch screen_draw_view(Screen *screen, const Play *play, Glance glance) {
  const Preview preview = begin_frame(screen, play, glance.bounces);
  return draw_glance(screen, play, &glance, &preview);
}

Sketch screen_draw_inset(Screen *screen, const Play *play, const Vantage *vantage, int width, int height) {
  Picture *inset = ARENA_NEW(&screen->frame, Picture, 1);
  *inset = picture_part(&screen->canvas, int_min(width, screen->canvas.width),
                        int_min(height, screen->canvas.height));
  draw_scene(screen, play, vantage, nullptr, SHADING_FULL, inset);
  return sketch_on(screen, play, inset, vantage);
}

// From above, the table is fitted into what the panel leaves.
static Vantage vantage_for(const Play *play, Showing showing, double aspect) {
  Vantage vantage = camera_vantage(play, showing.camera, aspect * (1 - showing.covered));
  vantage.camera.pose.at.x -= vantage.camera.half_height * aspect * showing.covered;
  return vantage;
}

// The HUD's two copies are set apart as the reticle's sphere is, so that it is not behind what it covers.
static void draw_hud(const Sketch *sketch, const Play *play, const Notices *notices, int side) {
  const int shift = side ? stereo_parallax(&play->sim->settings, &sketch->vantage, sketch->canvas) : 0;
  Picture canvas = picture_part(sketch->canvas, sketch->canvas->width - shift, sketch->canvas->height);
  canvas.colors += side < 0 ? shift : 0;
  Sketch shifted = *sketch;
  shifted.canvas = &canvas;
  shifted.unit *= play->sim->settings.access.text_size;
  hud_draw(&shifted, play, notices);
}

// `side` is 0 for both eyes at once.
static Sketch draw_eye(Screen *screen, const Play *play, Showing showing, const Notices *notices, Glance glance,
                       const Preview *preview, int side) {
  if (side) glance.vantage = stereo_eye(play, glance.vantage, side);
  const Sketch sketch = draw_glance(screen, play, &glance, preview);
  if (showing.is_bare) return sketch;
  double lap = clock_seconds();
  if (showing.overlay == OVERLAY_PHYSICS) overlay_draw(&sketch, play, preview);
  if (showing.overlay >= OVERLAY_MARCH) draw_march(screen, &sketch, play);
  sights_draw(&sketch, play, showing.raw_aim, preview->lights_target);
  draw_hud(&sketch, play, notices, side);
  screen->timings.seconds[TIMED_HUD] += clock_lap(&lap);
  return sketch;
}

Sketch screen_draw_play(Screen *screen, const Play *play, Showing showing, const Notices *notices, int width,
                        int height) {
  const Stereo stereo = showing.is_flat ? STEREO_OFF : play->sim->settings.picture.stereo;
  const int eye_width = stereo_eye_width(stereo, width);
  const Glance glance = {showing.from ? *showing.from : vantage_for(play, showing, (double)eye_width / height),
                         eye_width, height, showing.overlay == OVERLAY_STEPS ? SHADING_STEPS : SHADING_FULL,
                         showing.is_bare ? -1 : play->sim->settings.aim.preview};
  const Preview preview = begin_frame(screen, play, glance.bounces);
  if (stereo == STEREO_OFF) return draw_eye(screen, play, showing, notices, glance, &preview, 0);
  if (screen->both_eyes.width != width || screen->both_eyes.height != height) {
    arena_free(&screen->stereo_pixels);
    screen->both_eyes = picture_create(&screen->stereo_pixels, width, height, PICTURE_COLORS);
  }
  Sketch sketch;
  for (int side = -1; side <= 1; side += 2) {
    sketch = draw_eye(screen, play, showing, notices, glance, &preview, side);
    stereo_merge(stereo, &screen->canvas, side,
                 stereo_parallax(&play->sim->settings, &glance.vantage, &screen->canvas), &screen->both_eyes);
  }
  screen->is_stereo = true;
  screen->view.camera = glance.vantage.camera;
  return sketch;
}
