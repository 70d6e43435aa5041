#include "game/sketch.h"

#include "game/palette.h"

constexpr double NEAREST_SKETCHED = 1e-3;

bool sketch_spot(const Sketch *sketch, Vec3 point, Spot *spot) {
  Vec3 projected = view_project(&sketch->view, point);
  *spot = (Spot){projected.x, projected.y};
  return view_is_parallel(&sketch->view) || projected.z >= NEAREST_SKETCHED;
}

void sketch_line(const Sketch *sketch, Vec3 from, Vec3 to, double width, Ink ink) {
  Spot a, b;
  bool from_shows = sketch_spot(sketch, from, &a), to_shows = sketch_spot(sketch, to, &b);
  if (!from_shows && !to_shows) return;
  if (from_shows != to_shows) {
    double from_ahead = view_project(&sketch->view, from).z, to_ahead = view_project(&sketch->view, to).z;
    sketch_spot(sketch, vec3_mix(from, to, (NEAREST_SKETCHED - from_ahead) / (to_ahead - from_ahead)),
                from_shows ? &b : &a);
  }
  canvas_line(sketch->canvas, a, b, width * sketch->unit, ink);
}

void sketch_arc(const Sketch *sketch, Vec3 centre, Vec3 u, Vec3 v, double degrees, double width, Ink ink) {
  int pieces =
      1 + (int)(degrees / clamp(600 * sketch_metres(sketch, centre) / greater(vec3_length(u), 1e-9), 5, 15));
  Vec3 last = vec3_add(centre, u);
  for (int i = 1; i <= pieces; i++) {
    SinCos angle = maths_sin_cos(degrees * i / pieces);
    Vec3 next = vec3_along(vec3_along(centre, u, angle.cos), v, angle.sin);
    sketch_line(sketch, last, next, width, ink);
    last = next;
  }
}

void sketch_word(const Sketch *sketch, Vec3 point, const char *text, double size, Ink ink, bool shadowed) {
  Spot spot;
  if (!sketch_spot(sketch, point, &spot)) return;
  Label label = {text, sketch_pixels(sketch, size), 0};
  Spot extent = text_size(sketch->typeface, label),
       corner = {spot.x - extent.x / 2 + 0.5, spot.y - extent.y / 2 + 0.5};
  if (shadowed)
    text_draw(sketch->typeface, sketch->canvas, label, (Spot){corner.x + 1, corner.y + 1},
              (Ink){PALETTE_SHADE, ink.opacity});
  text_draw(sketch->typeface, sketch->canvas, label, corner, ink);
}

double sketch_metres(const Sketch *sketch, Vec3 point) {
  double ahead =
      view_is_parallel(&sketch->view) ? 1 : greater(view_project(&sketch->view, point).z, NEAREST_SKETCHED);
  return view_pixel_size(&sketch->view) * ahead * sketch->unit;
}
