// How light falls on a surface, in linear colour. Meshes and the field go through the same functions.
#pragma once

#include "render/kernel/sunshine.h"

// What a packet's pixels see.
typedef struct {
  Lanes3 point, normal, albedo;
  Lanes depth, glow, gloss, checker, mirror, openness;
} Surface;

static inline void surface_paint(Surface *surface, LaneMask lanes, const Paint *paint) {
  surface->albedo = lanes3_select(lanes, lanes3_of(paint->albedo), surface->albedo);
  surface->glow = lanes_select(lanes, lanes_of(paint->glow), surface->glow);
  surface->gloss = lanes_select(lanes, lanes_of(paint->gloss), surface->gloss);
  surface->checker = lanes_select(lanes, lanes_of(paint->checker), surface->checker);
  surface->mirror = lanes_select(lanes, lanes_of(paint->mirror), surface->mirror);
}

// Lambert's cosine law.
static inline Lanes3 light_plain(const Lighting *light, const Surface *surface) {
  Lanes facing = lanes_positive(lanes3_dot(surface->normal, lanes3_of(light->sun)));
  return lanes3_scale(surface->albedo, light->ambient + (1 - light->ambient) * facing);
}

static inline Lanes3 lanes3_rgb(float red, float green, float blue) {
  return lanes3_of((float[]){red, green, blue});
}

// Paler towards the horizon, darker below it, and bright around the sun.
static inline Lanes3 light_sky(const Lighting *light, Lanes3 direction) {
  Lanes3 sky = lanes3_of(light->sky),
         horizon = lanes3_mix(lanes3_scale(sky, lanes_of(1.25F)), lanes3_rgb(1, 0.86F, 0.74F),
                              lanes_of(0.03F + 0.45F * light->sky[1]));
  Lanes height = lanes3_dot(direction, lanes3_of(light->up)), low = 1 - lanes_abs(height);
  Lanes halo = lanes_positive(lanes3_dot(direction, lanes3_of(light->sun)));
  low *= low;
  for (int i = 0; i < 4; i++) halo *= halo;
  Lanes3 color =
      lanes3_mix(lanes3_scale(sky, 0.7F + 0.35F * lanes_min(height, lanes_of(0))), horizon, low * low);
  return lanes3_along(color, lanes3_rgb(1, 0.8F, 0.5F), halo * (0.08F + 0.5F * halo * halo * halo * halo));
}

// +1 and −1 in turn, blurred over `blur` squares. Along the normal there is no pattern to see.
static inline Lanes stripes(Lanes squares, Lanes normal, Lanes sharpness) {
  Lanes wave = 1 - 4 * lanes_abs(lanes_fold(squares / 2 - 0.25F, 1, 1));
  return lanes_select(lanes_less(lanes_abs(normal), lanes_of(0.7F)), lanes_clamp(wave * sharpness, -1, 1),
                      lanes_of(1));
}

// The pattern fades to its mean as it shrinks to a pixel, so a distant floor does not shimmer.
static inline Lanes pattern_shade(const Pass *pass, const Surface *surface, Lanes facing) {
  Lanes side = lanes_abs(surface->checker),
        sharpness = side * facing / (1.2F * pixel_size_at(pass, surface->depth));
  Lanes3 squares = lanes3_scale(lanes3_add(surface->point, lanes3_of(pass->lighting.eye)),
                                1 / lanes_max(side, lanes_of(1e-3F))),
         n = surface->normal;
  Lanes across = lanes_select(lanes_less(surface->checker, lanes_of(0)), lanes_of(2.5F),
                              stripes(squares.x, n.x, sharpness) * stripes(squares.z, n.z, sharpness));
  return 1 + 0.13F * across * stripes(squares.y, n.y, sharpness) * lanes_min(sharpness, lanes_of(1));
}

static inline Lanes3 add_lamps(const Lighting *light, const Surface *surface, Lanes3 falling) {
  for (int i = 0; i < light->lamps.count; i++) {
    const PointLight *lamp = &light->lamps.items[i];
    Lanes3 towards = lanes3_sub(lanes3_of(lamp->at), surface->point);
    Lanes squared = lanes3_dot(towards, towards) + 1e-6F, fade = 1 - squared * lamp->inverse_reach_squared;
    if (!mask_any(lanes_less(lanes_of(0), fade))) continue;
    fade = lanes_positive(fade);
    Lanes facing = lanes_positive(lanes3_dot(towards, surface->normal)) * lanes_rough_inverse_sqrt(squared);
    falling = lanes3_along(falling, lanes3_of(lamp->light),
                           fade * fade * fade * facing * (0.4F + 0.6F * surface->openness));
  }
  return falling;
}

// Fog thickens as 1 − exp(−fog × depth), nearly, and everything has faded into the sky by the end of its range.
static inline Lanes3 light_through_air(const Pass *pass, Lanes3 color, Lanes3 sky, Lanes depth) {
  if (pass->pixel_spread == 0) return color;
  Lanes far = lanes_min(depth * (1 / pass->range), lanes_of(1)), clear = 1 - far * far * far * (2 - far),
        fog = depth * pass->lighting.fog;
  return lanes3_mix(sky, color,
                    pass->lighting.fog > 0 ? clear / (1 + fog * (1 + fog * (0.5F + fog / 4))) : clear);
}

// A warm sun with shadows, cool light from the sky's side, and for glossy things a highlight and a rim.
static inline Lanes3 light_full(const Pass *pass, const Surface *surface, Lanes3 direction) {
  const Lighting *light = &pass->lighting;
  Lanes facing = lanes_abs(lanes3_dot(surface->normal, direction));
  Lanes sunward = lanes_positive(lanes3_dot(surface->normal, lanes3_of(light->sun))), sunshine = lanes_of(0);
  if (mask_any(lanes_less(lanes_of(0), sunward)))
    sunshine = sunshine_at(pass, surface->point, surface->normal, surface->depth);
  Lanes skyward = lanes3_dot(surface->normal, lanes3_of(light->up)) +
                  0.4F * lanes3_dot(surface->normal, lanes3_of(light->sun));
  Lanes3 falling = lanes3_scale(lanes3_rgb(0.86F, 0.96F, 1.2F),
                                light->ambient * (1 + 0.35F * skyward) * (0.3F + 0.7F * surface->openness));
  falling = lanes3_along(falling, lanes3_rgb(1.16F, 1.06F, 0.9F),
                         (1 - light->ambient) * sunward * sunshine * (0.7F + 0.3F * surface->openness));
  falling = add_lamps(light, surface, falling);
  Lanes3 color = lanes3_times(surface->albedo, lanes3_along(falling, lanes3_rgb(1, 1, 1), surface->glow));
  if (mask_any(lanes_less(lanes_of(0), lanes_abs(surface->checker))))
    color = lanes3_scale(color, pattern_shade(pass, surface, facing));
  if (!mask_any(lanes_less(lanes_of(0), surface->gloss))) return color;
  Lanes highlight =
      lanes_positive(lanes3_dot(surface->normal, lanes3_unit(lanes3_sub(lanes3_of(light->sun), direction))));
  for (int i = 0; i < 6; i++) highlight *= highlight;
  Lanes rim = (1 - facing) * (1 - facing) * (1 - facing);
  return lanes3_along(color, lanes3_rgb(1, 0.97F, 0.92F),
                      surface->gloss * (highlight * sunshine + 0.18F * rim));
}
