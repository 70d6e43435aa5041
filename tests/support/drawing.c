#include "drawing.h"

#include <stdlib.h>

#include "game/screen.h"

Picture trial_draw(Trial *trial, Drawing drawing) {
  Screen screen = screen_create(drawing.threads, drawing.simd);
  Picture picture =
      picture_create(&trial->arena, drawing.width, drawing.height, PICTURE_COLORS | PICTURE_DEPTHS);
  screen_set_level(&screen, trial->level);
  screen_draw_still(&screen, trial->play, drawing.shading, &picture);
  screen_destroy(&screen);
  return picture;
}

int color_distance(Color a, Color b) {
  int most = 0;
  for (int i = 0; i < 3; i++) most = int_max(most, abs(color_channel(a, i) - color_channel(b, i)));
  return most;
}
