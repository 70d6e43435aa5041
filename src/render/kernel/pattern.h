// Tiles, stripes and mottling. Each is filtered over the pixel and fades to its mean as it shrinks, so a
// distant floor does not shimmer.
#pragma once

#include "render/kernel/surface.h"

// Eases from 0 to 1 as x does.
static inline Lanes lanes_smooth(Lanes x) {
  x = lanes_clamp(x, 0, 1);
  return x * x * (3 - 2 * x);
}

// Like sin(2π·turns), from two parabolas.
static inline Lanes lanes_wave(Lanes turns) {
  Lanes u = turns - lanes_round(turns);
  return u * (8 - 16 * lanes_abs(u));
}

// x to the power 2, 4, 8 and so on; or next to nothing, but never a subnormal number, which is slow.
static inline Lanes lanes_power(Lanes x, int doublings) {
  x = lanes_max(x, lanes_of(0.4F));
  for (int i = 0; i < doublings; i++) x *= x;
  return x;
}

// From 0 to 1, and unrelated from one whole-numbered point to the next.
static inline Lanes cell_luck(Lanes3 cell) {
  Lanes x = lanes_fold(lanes3_dot(cell, lanes3_of((float[]){0.7549F, 0.5698F, 0.3247F})), 1, 1),
        y = lanes_fold(lanes3_dot(cell, lanes3_of((float[]){0.3183F, 0.8271F, 0.618F})), 1, 1);
  return lanes_fold((x + 1.7F) * (y + 2.3F) * 43, 1, 1) + 0.5F;
}

// One axis of a grid of tiles.
typedef struct {
  Lanes index, sign; // the sign alternates, and is blurred at the borders
  Lanes joint;       // how much of the pixel lies in the joint between two tiles
} Course;

// `blur` is the pixel's width, in tiles. Along the normal there is no pattern to see.
static inline Course course_of(Lanes tiles, Lanes normal, Lanes blur) {
  const float half_joint = 0.009F;
  LaneMask shows = lanes_less(lanes_abs(normal), lanes_of(0.7F));
  if (!mask_any(shows)) return (Course){.sign = lanes_of(1)};
  Lanes sharpness = lanes_rough_inverse(blur), wave = 1 - 4 * lanes_abs(lanes_fold(tiles / 2 - 0.25F, 1, 1));
  Lanes clear = lanes_clamp(1.5F - 3 * blur, 0, 1), width = blur + half_joint;
  Lanes joint = lanes_clamp((width - lanes_abs(wave) / 2) * sharpness, 0, 1) *
                lanes_min(2 * half_joint * lanes_rough_inverse(width), lanes_of(1));
  return (Course){lanes_select(shows, lanes_round(tiles - 0.5F), lanes_of(0)),
                  lanes_select(shows, lanes_clamp(wave * sharpness * 0.8F, -1, 1) * clear, lanes_of(1)),
                  lanes_select(shows, lanes_mix(lanes_of(2 * half_joint), joint, clear), lanes_of(0))};
}

// What the pattern multiplies a colour by. A pixel's footprint is stretched along the ray's path over the
// surface.
static inline Lanes pattern_shade(const Pass *pass, const Surface *surface, Lanes3 direction, Lanes facing) {
  Lanes per_metre = lanes_inverse(lanes_max(lanes_abs(surface->checker), lanes_of(1e-3F)));
  Lanes3 tiles = lanes3_scale(lanes3_add(surface->point, lanes3_of(pass->lighting.eye)), per_metre),
         n = surface->normal;
  Lanes pixel = pixel_size_at(pass, surface->depth) * per_metre,
        slant = pixel * lanes_rough_inverse(facing + 1e-3F);
  Lanes3 blur = lanes3_along((Lanes3){pixel, pixel, pixel}, lanes3_abs(direction), slant - pixel);
  Course x = course_of(tiles.x, n.x, blur.x), y = course_of(tiles.y, n.y, blur.y),
         z = course_of(tiles.z, n.z, blur.z);
  Lanes sign = x.sign * y.sign * z.sign,
        own = (cell_luck((Lanes3){x.index, y.index, z.index}) - 0.5F) * lanes_abs(sign);
  Lanes tiled =
      (1 + 0.05F * sign + 0.09F * own) * (1 - 0.38F * lanes_max(x.joint, lanes_max(y.joint, z.joint)));
  return lanes_select(lanes_less(surface->checker, lanes_of(0)), 1 + 0.3F * y.sign,
                      lanes_select(lanes_less(lanes_of(0), surface->checker), tiled, lanes_of(1)));
}

// Patches within patches, the lighter ones a little warmer, as on grass or sand.
static inline Lanes3 mottle_tint(const Pass *pass, const Surface *surface, Lanes facing) {
  Lanes per_metre = lanes_inverse(lanes_max(surface->mottle, lanes_of(1e-3F))) * 0.3F;
  Lanes3 p = lanes3_scale(lanes3_add(surface->point, lanes3_of(pass->lighting.eye)), per_metre);
  Lanes u = p.x + 0.6F * p.y, v = p.z - 0.7F * p.y, sum = lanes_of(0), bend = lanes_wave(0.23F * u + 0.31F * v),
        blur = pixel_size_at(pass, surface->depth) * per_metre * lanes_rough_inverse(facing + 1e-3F);
  for (int octave = 0; octave < 3; octave++) {
    Lanes across = lanes_wave(u + 0.3F * bend);
    bend = across + lanes_wave(v + 0.27F * across);
    sum += lanes_clamp(bend * (1 + (float)octave), -1, 1) * lanes_positive(1 - 5 * blur) *
           (0.075F - 0.022F * (float)octave);
    Lanes turned = 2.9F * u + 1.9F * v;
    v = 2.9F * v - 1.9F * u;
    u = turned;
    blur *= 3.5F;
  }
  sum = lanes_select(lanes_less(lanes_of(0), surface->mottle), sum, lanes_of(0));
  return (Lanes3){1 + 1.4F * sum, 1 + sum, 1 + 0.3F * sum};
}
