#include "ui/canvas.h"

#include <math.h>

#include "base/maths.h"

// Red and blue are far enough apart to be mixed in one multiplication.
static inline Color mixed(Color pixel, Color color, float opacity) {
  const Color share = (Color)(opacity * 256), rest = 256 - share;
  const Color red_blue = ((color & 0xff00ff) * share + (pixel & 0xff00ff) * rest) >> 8;
  const Color green = ((color & 0xff00) * share + (pixel & 0xff00) * rest) >> 8;
  return (red_blue & 0xff00ff) | (green & 0xff00);
}

void canvas_blend(Picture *canvas, int x, int y, Color color, float opacity) {
  if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height) return;
  Color *pixel = &canvas->colors[y * canvas->stride + x];
  *pixel = mixed(*pixel, color, opacity);
}

// In runs of a fixed length, which the compiler turns into vector code. Returns where it stopped.
static int blend_runs(Color *row, int x, int end, Ink ink) {
  constexpr int RUN = 8;
  for (; x + RUN <= end; x += RUN)
    for (int i = 0; i < RUN; i++) row[x + i] = mixed(row[x + i], ink.color, ink.opacity);
  return x;
}

// `depth` is how far the pixel's centre lies within the shape.
static void cover(Picture *canvas, int x, int y, double depth, Ink ink) {
  if (depth > -0.5) canvas_blend(canvas, x, y, ink.color, ink.opacity * (float)lesser(depth + 0.5, 1));
}

static int pixel_within(double position, int size) { return (int)clamp(position, 0, size); }

static double length_of(double x, double y) { return sqrt(x * x + y * y); }

void canvas_line(Picture *canvas, Spot from, Spot to, double width, Ink ink) {
  double dx = to.x - from.x, dy = to.y - from.y, reach = width / 2 + 1,
         inverse = 1 / (dx * dx + dy * dy + 1e-12);
  int bottom = pixel_within(greater(from.y, to.y) + reach, canvas->height);
  for (int y = pixel_within(lesser(from.y, to.y) - reach, canvas->height); y < bottom; y++) {
    // Only the stretch of the line that is within reach of this row.
    double down = y + 0.5 - from.y, start = dy != 0 ? clamp((down - reach) / dy, 0, 1) : 0,
           end = dy != 0 ? clamp((down + reach) / dy, 0, 1) : 1;
    int right = pixel_within(from.x + greater(start * dx, end * dx) + reach, canvas->width);
    for (int x = pixel_within(from.x + lesser(start * dx, end * dx) - reach, canvas->width); x < right; x++) {
      double across = x + 0.5 - from.x, share = clamp((across * dx + down * dy) * inverse, 0, 1);
      cover(canvas, x, y, width / 2 - length_of(across - share * dx, down - share * dy), ink);
    }
  }
}

void canvas_ring(Picture *canvas, Spot centre, double radius, double width, Ink ink) {
  double outer = radius + width / 2 + 1, inner = greater(radius - width / 2 - 1, 0);
  for (int y = pixel_within(centre.y - outer, canvas->height);
       y < pixel_within(centre.y + outer, canvas->height); y++) {
    double down = y + 0.5 - centre.y, hole = sqrt(greater(inner * inner - down * down, 0));
    for (int x = pixel_within(centre.x - outer, canvas->width);
         x < pixel_within(centre.x + outer, canvas->width); x++)
      if (fabs(x + 0.5 - centre.x) >= hole)
        cover(canvas, x, y, width / 2 - fabs(length_of(x + 0.5 - centre.x, down) - radius), ink);
  }
}

void canvas_panel(Picture *canvas, Spot corner, Spot size, double rounding, Ink ink) {
  int left = pixel_within(corner.x, canvas->width), right = pixel_within(corner.x + size.x + 1, canvas->width);
  for (int y = pixel_within(corner.y, canvas->height); y < pixel_within(corner.y + size.y + 1, canvas->height);
       y++) {
    double down = greater(fabs(y + 0.5 - corner.y - size.y / 2) - size.y / 2 + rounding, 0);
    const int inner = pixel_within(corner.x + rounding + 1, canvas->width),
              inner_end = pixel_within(corner.x + size.x - rounding, canvas->width);
    for (int x = left; x < right; x++) {
      if (x == inner && down == 0 && rounding >= 0.5)
        x = blend_runs(canvas->colors + y * canvas->stride, x, inner_end, ink);
      double across = greater(fabs(x + 0.5 - corner.x - size.x / 2) - size.x / 2 + rounding, 0);
      cover(canvas, x, y, rounding - (across > 0 ? length_of(across, down) : down), ink);
    }
  }
}

// Half of each, without unpacking them.
static Color halfway(Color a, Color b) { return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f); }

// Four samples for each pixel keep a shrunken picture smooth.
void canvas_picture(Picture *canvas, const Picture *picture, Spot corner, Spot size) {
  const int left = (int)corner.x, top = (int)corner.y, width = (int)size.x, height = (int)size.y;
  for (int y = int_max(-top, 0); y < int_min(height, canvas->height - top); y++) {
    const Color
        *upper = &picture->colors[(ptrdiff_t)((4 * y + 1) * picture->height / (4 * height)) * picture->stride],
        *lower = &picture->colors[(ptrdiff_t)((4 * y + 3) * picture->height / (4 * height)) * picture->stride];
    for (int x = int_max(-left, 0); x < int_min(width, canvas->width - left); x++) {
      const int a = (4 * x + 1) * picture->width / (4 * width), b = (4 * x + 3) * picture->width / (4 * width);
      canvas->colors[(top + y) * canvas->stride + left + x] =
          halfway(halfway(upper[a], upper[b]), halfway(lower[a], lower[b]));
    }
  }
}
