// From a Play to pixels: the scene, and for a player all that goes on top of it. It owns its memory.
#pragma once

#include "game/governor.h"
#include "game/hud.h"
#include "game/scenery.h"
#include "render/renderer.h"
#include "sim/preview.h"
#include "ui/image.h"

typedef struct {
  Workers *workers;
  Renderer *renderer;
  Typeface *typeface; // null until screen_open_typeface
  Scenery scenery;
  bool is_fresh; // nothing of this level has been drawn yet
  Arena frame, pixels;
  Picture canvas; // the window's
  Picture room;   // for the 3D picture at its largest, when it is not drawn straight onto the canvas
  Arena stereo_pixels;
  Picture both_eyes;
  bool is_stereo;    // in the latest frame
  bool is_on_target; // likewise: a shot would light one
  Language system_language;
  Stretcher stretcher;
  Governor governor;
  View view;       // of the canvas, in the latest frame
  Timings timings; // likewise
} Screen;

// 0 threads means one for each core.
Screen screen_create(int threads, Simd simd);
void screen_destroy(Screen *screen);
// On failure the cause is in SDL_GetError.
bool screen_open_typeface(Screen *screen);

// Before drawing any Play of that level.
void screen_set_level(Screen *screen, const Level *level);

// The level alone, with nothing of the player's.
void screen_draw_still(Screen *screen, const Play *play, Shading shading, Picture *picture);

void screen_draw_still_from(Screen *screen, const Play *play, const Vantage *vantage, Shading shading,
                            Picture *picture);

typedef enum { OVERLAY_NONE, OVERLAY_PHYSICS, OVERLAY_MARCH, OVERLAY_STEPS, OVERLAY_COUNT } Overlay;

typedef struct {
  CameraKind camera;
  Overlay overlay;
  bool raw_aim;
  bool is_flat;        // with no stereo, as under a panel or a menu
  bool is_bare;        // with no HUD, reticle, launcher or path
  const Vantage *from; // in place of the camera, or null
  double covered;      // the share of the window, from the left, that a panel hides
} Showing;

typedef struct {
  Vantage vantage;
  int width, height; // of the window
  Shading shading;
  int bounces; // that the shot's path is shown up to; −1 leaves out the player too
} Glance;

// These draw on `screen->canvas`, where it stays until the next, and return the means to draw more on top.
// The first is the scene with the player and the shot's path, and the second a whole frame of play.
Sketch screen_draw_view(Screen *screen, const Play *play, Glance glance);
Sketch screen_draw_play(Screen *screen, const Play *play, Showing showing, const Notices *notices, int width,
                        int height);

// The latest frame, for one eye or both.
static inline const Picture *screen_picture(const Screen *screen) {
  return screen->is_stereo ? &screen->both_eyes : &screen->canvas;
}

Language screen_language(const Screen *screen, const Settings *settings);

// Over the top left of that frame, from another place. Its sides are whole tiles.
Sketch screen_draw_inset(Screen *screen, const Play *play, const Vantage *vantage, int width, int height);
