// How light falls on a surface, in linear colour. Meshes and the field go through the same functions.
#pragma once

#include "render/kernel/tile.h"

// What a packet's pixels see.
typedef struct {
  Lanes3 point, normal, albedo;
  Lanes depth, glow, gloss, checker, openness;
} Surface;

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

static inline Lanes projected(const float matrix[4][4], int row, Lanes3 p) {
  return p.x * matrix[0][row] + p.y * matrix[1][row] + p.z * matrix[2][row] + matrix[3][row];
}

static inline Lanes lit_by(const float *texels, LaneInts at, Lanes depth) {
  return lanes_select(lanes_less(depth, lanes_gather(texels, at)), lanes_of(1), lanes_of(0));
}

// 1 in the sun and 0 in shadow, blended among four texels. The point is lifted off its surface by more than a
// texel, or the surface would shade itself in stripes.
static inline Lanes light_sunshine(const ShadowMap *map, const Surface *surface, Lanes lift) {
  Lanes3 point = lanes3_along(surface->point, surface->normal, 1.7F * map->texel + lift);
  float last = (float)map->depths->width - 2;
  Lanes u = projected(map->projection, 0, point) - 0.5F, v = projected(map->projection, 1, point) - 0.5F;
  Lanes depth = projected(map->projection, 2, point) - map->texel;
  LaneInts column = __builtin_convertvector(lanes_clamp(u, 0, last), LaneInts),
           row = __builtin_convertvector(lanes_clamp(v, 0, last), LaneInts);
  const float *texels = map->depths->depths, *next_row = texels + map->depths->stride;
  LaneInts at = row * map->depths->stride + column;
  Lanes first = lit_by(texels, at, depth), opposite = lit_by(next_row + 1, at, depth);
  // Gathers are slow, and a packet whose opposite corners are all lit is not at a shadow's edge.
  if (!mask_any(lanes_less(first + opposite, lanes_of(2)))) return first;

  Lanes right = lanes_clamp(u - __builtin_convertvector(column, Lanes), 0, 1),
        down = lanes_clamp(v - __builtin_convertvector(row, Lanes), 0, 1);
  Lanes sunshine = lanes_mix(lanes_mix(first, lit_by(texels + 1, at, depth), right),
                             lanes_mix(lit_by(next_row, at, depth), opposite, right), down);
  Lanes off_the_map = lanes_max(lanes_abs(u - last / 2), lanes_abs(v - last / 2)) * (2 / last);
  return lanes_max(sunshine, lanes_clamp(off_the_map * 20 - 19, 0, 1));
}

// +1 and −1 in turn, blurred over `blur` squares. Along the normal there is no pattern to see.
static inline Lanes stripes(Lanes squares, Lanes normal, Lanes sharpness) {
  Lanes wave = 1 - 4 * lanes_abs(lanes_fold(squares / 2 - 0.25F, 1, 1));
  return lanes_select(lanes_less(lanes_abs(normal), lanes_of(0.7F)), lanes_clamp(wave * sharpness, -1, 1),
                      lanes_of(1));
}

// The squares fade to their mean as they shrink to a pixel, so a distant floor does not shimmer.
static inline Lanes checker_shade(const Pass *pass, const Surface *surface, Lanes facing) {
  Lanes3 squares = lanes3_scale(lanes3_add(surface->point, lanes3_of(pass->lighting.eye)),
                                1 / lanes_max(surface->checker, lanes_of(1e-3F))),
         n = surface->normal;
  Lanes sharpness = surface->checker * facing / (1.2F * pixel_size_at(pass, surface->depth));
  return 1 + 0.13F * stripes(squares.x, n.x, sharpness) * stripes(squares.y, n.y, sharpness) *
                 stripes(squares.z, n.z, sharpness) * lanes_min(sharpness, lanes_of(1));
}

// A warm sun with shadows, cool light from the sky's side, and for glossy things a highlight and a rim.
static inline Lanes3 light_full(const Pass *pass, const Surface *surface, Lanes3 direction) {
  const Lighting *light = &pass->lighting;
  Lanes facing = lanes_abs(lanes3_dot(surface->normal, direction));
  Lanes sunward = lanes_positive(lanes3_dot(surface->normal, lanes3_of(light->sun))), sunshine = lanes_of(0);
  if (mask_any(lanes_less(lanes_of(0), sunward)))
    sunshine = light_sunshine(&light->shadows, surface, pixel_size_at(pass, surface->depth) / 2);
  Lanes skyward = lanes3_dot(surface->normal, lanes3_of(light->up)) +
                  0.4F * lanes3_dot(surface->normal, lanes3_of(light->sun));
  Lanes3 falling = lanes3_scale(lanes3_rgb(0.86F, 0.96F, 1.2F),
                                light->ambient * (1 + 0.35F * skyward) * (0.3F + 0.7F * surface->openness));
  falling = lanes3_along(falling, lanes3_rgb(1.16F, 1.06F, 0.9F),
                         (1 - light->ambient) * sunward * sunshine * (0.7F + 0.3F * surface->openness));
  Lanes3 color = lanes3_times(surface->albedo, lanes3_along(falling, lanes3_rgb(1, 1, 1), surface->glow));
  if (mask_any(lanes_less(lanes_of(0), surface->checker)))
    color = lanes3_scale(color, checker_shade(pass, surface, facing));
  if (!mask_any(lanes_less(lanes_of(0), surface->gloss))) return color;
  Lanes highlight =
      lanes_positive(lanes3_dot(surface->normal, lanes3_unit(lanes3_sub(lanes3_of(light->sun), direction))));
  for (int i = 0; i < 6; i++) highlight *= highlight;
  Lanes rim = (1 - facing) * (1 - facing) * (1 - facing);
  return lanes3_along(color, lanes3_rgb(1, 0.97F, 0.92F),
                      surface->gloss * (highlight * sunshine + 0.18F * rim));
}
