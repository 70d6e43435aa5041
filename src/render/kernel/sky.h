// The sky, in linear light.
#pragma once

#include "render/kernel/pattern.h"

// Paler towards the horizon, darker below it, and bright around the sun. It is also the colour of fog.
static inline Lanes3 sky_glow(const Lighting *light, Lanes3 direction) {
  Lanes3 sky = lanes3_of(light->sky),
         horizon = lanes3_mix(lanes3_scale(sky, lanes_of(1.25F)), lanes3_rgb(1, 0.86F, 0.74F),
                              lanes_of(0.03F + 0.45F * light->sky[1]));
  Lanes height = lanes3_dot(direction, lanes3_of(light->up)), low = 1 - lanes_abs(height);
  Lanes halo = lanes_power(lanes3_dot(direction, lanes3_of(light->sun)), 4);
  low *= low;
  Lanes3 color =
      lanes3_mix(lanes3_scale(sky, 0.7F + 0.35F * lanes_min(height, lanes_of(0))), horizon, low * low);
  return lanes3_along(color, lanes3_rgb(1, 0.8F, 0.5F), halo * (0.08F + 0.5F * halo * halo * halo * halo));
}

// Waves that bend each other, so that no two clouds are alike. From about −2 to 2.
static inline Lanes billows(Lanes x, Lanes z) {
  Lanes sum = lanes_of(0);
  float strength = 1;
  for (int octave = 0; octave < 3; octave++) {
    Lanes across = lanes_wave(x + 0.2F * sum), along = lanes_wave(z + 0.23F * across);
    sum += strength * (across + along) * 0.6F;
    Lanes turned = 1.7F * x + 1.3F * z;
    z = 1.7F * z - 1.3F * x;
    x = turned;
    strength *= 0.5F;
  }
  return sum;
}

// They lie on a flat roof, and are bright at their rims and shaded where they are thick.
static inline Lanes3 add_clouds(const Lighting *light, Lanes3 color, Lanes3 direction, Lanes height) {
  Lanes distance = 0.3F * lanes_rough_inverse(lanes_positive(height) + 0.16F);
  Lanes thickness =
      billows(direction.x * distance + 0.37F, direction.z * distance * 1.6F) - 1.3F + 1.8F * light->clouds;
  Lanes cover = lanes_smooth(thickness * 3.2F) * lanes_clamp(height * 7 - 0.1F, 0, 0.85F);
  Lanes3 lit = lanes3_along(lanes3_scale(color, lanes_of(0.75F)), lanes3_rgb(1, 0.93F, 0.86F),
                            lanes_of(0.04F + 0.85F * light->sky[1]));
  return lanes3_mix(
      color,
      lanes3_mix(lit, lanes3_scale(color, lanes_of(0.95F)), lanes_clamp(thickness * 0.7F - 0.2F, 0, 0.6F)),
      cover);
}

// Some cells of a grid have one star each. It is a pixel or two wide, however large the picture is.
static inline Lanes3 add_stars(const Pass *pass, Lanes3 color, Lanes3 direction, Lanes height) {
  const float cells = 45, per_cell = 1 / (cells * (1.3F * pass->pixel_spread + 6e-4F));
  Lanes3 p = lanes3_scale(direction, lanes_of(cells)),
         cell = {lanes_round(p.x), lanes_round(p.y), lanes_round(p.z)};
  Lanes luck = cell_luck(cell), sway = lanes_fold(luck * 37, 1, 1) * 0.5F;
  Lanes3 off = lanes3_sub(
      p, lanes3_scale(lanes3_unit(lanes3_add(cell, (Lanes3){sway, lanes_fold(luck * 91, 1, 1) * 0.5F, -sway})),
                      lanes_of(cells)));
  Lanes spot = lanes_positive(1 - lanes3_dot(off, off) * (per_cell * per_cell));
  Lanes strength = lanes_positive(luck * 8 - 8 + 2 * pass->lighting.stars);
  return lanes3_along(color, lanes3_rgb(0.9F, 0.92F, 1),
                      spot * spot * strength * strength * lanes_clamp(height * 4, 0, 0.5F));
}

// As the sine of an angle above the horizon.
constexpr float HIGHEST_HILL = 0.14F;

// Three ranges, each lower, rounder and less hazy than the one behind, and then the plain before them.
static inline Lanes3 add_hills(const Pass *pass, Lanes3 color, Lanes3 glow, Lanes3 direction, Lanes height) {
  static const struct {
    float middle, rise, waves, clearness;
  } RANGES[] = {{0.035F, 0.055F, 1.3F, 0.22F}, {0.018F, 0.03F, 0.9F, 0.45F}, {-0.002F, 0.014F, 1.7F, 0.68F}};
  const Lanes per_level = lanes_rough_inverse_sqrt(1.001F - height * height);
  Lanes x = direction.x * per_level, z = direction.z * per_level;
  for (int i = 0; i < COUNT_OF(RANGES); i++) {
    Lanes u = x * RANGES[i].waves + 0.3F * (float)i, v = z * RANGES[i].waves,
          bend = 0.2F * lanes_wave(u + 0.7F * v);
    Lanes peaks = 1 - 4 * lanes_abs(lanes_fold(1.6F * (v - 0.8F * u) + bend, 1, 1));
    Lanes outline = i ? 0.6F * lanes_wave(v - u + bend) + 2 * bend
                      : 0.55F * peaks + 2.5F * bend + 0.4F * lanes_abs(lanes_fold(7 * u + 5 * v, 1, 1));
    Lanes below = RANGES[i].middle + RANGES[i].rise * outline - height;
    Lanes clearness = RANGES[i].clearness *
                      (i < 2 ? 1 - lanes_clamp(below * 7, 0, 0.45F) : 1 + lanes_clamp(below * 3, 0, 0.4F));
    color = lanes3_mix(color, lanes3_mix(glow, lanes3_of(pass->lighting.hills), clearness),
                       lanes_clamp(below * (1 / (pass->pixel_spread + 1e-5F)), 0, 1));
  }
  return color;
}

// What is seen beyond everything else, given the glow in that direction.
static inline Lanes3 sky_in_full(const Pass *pass, Lanes3 glow, Lanes3 direction) {
  const Lighting *light = &pass->lighting;
  const Lanes height = lanes3_dot(direction, lanes3_of(light->up));
  Lanes3 color = glow;
  if (mask_any(lanes_less(lanes_of(0), height))) {
    Lanes disc = lanes_smooth((lanes3_dot(direction, lanes3_of(light->sun)) - 0.9991F) * 5000);
    color = lanes3_along(glow, lanes3_rgb(2, 1.7F, 1.2F), disc);
    if (light->stars > 0) color = add_stars(pass, color, direction, height);
    if (light->clouds > 0) color = add_clouds(light, color, direction, height);
  }
  return light->has_hills && mask_any(lanes_less(height, lanes_of(HIGHEST_HILL)))
             ? add_hills(pass, color, glow, direction, height)
             : color;
}
