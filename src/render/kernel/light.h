// How light falls on a surface, in linear colour. Meshes and the field go through the same functions.
#pragma once

#include "render/kernel/sky.h"
#include "render/kernel/sunshine.h"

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

// The colours of a soap film swirl over a shell's skin, most of all at its rim.
static inline Lanes3 add_sheen(const Lighting *light, const Surface *surface, Lanes3 color, Lanes facing) {
  Lanes3 p = lanes3_scale(lanes3_add(surface->point, lanes3_of(light->eye)), lanes_of(0.11F));
  Lanes swirl = lanes_wave(p.y + 0.3F * lanes_wave(p.x + p.z * 0.6F + 0.03F * light->time) +
                           0.2F * lanes_wave(1.7F * p.z - p.x - p.y - 0.02F * light->time));
  Lanes turns = 1.1F * facing + 0.45F * swirl, rim = 1 - facing;
  Lanes3 film = {1 + 0.6F * lanes_wave(turns), 1 + 0.45F * lanes_wave(turns + 0.33F),
                 1 + 0.6F * lanes_wave(turns + 0.67F)};
  Lanes3 filmed = lanes3_times(film, lanes3_along(color, lanes3_rgb(1, 1, 1), 0.02F + 0.4F * rim * rim));
  return lanes3_mix(color, filmed, surface->sheen * (0.55F + 0.45F * rim));
}

// A highlight of the sun, and the sky as in a mirror, which grows stronger towards the rim.
static inline Lanes3 add_gloss(const Lighting *light, const Surface *surface, Lanes3 color, Lanes3 direction,
                               Lanes facing, Lanes sunshine) {
  Lanes3 bounced = lanes3_along(direction, surface->normal, 2 * facing);
  Lanes highlight = lanes_positive(lanes3_dot(bounced, lanes3_of(light->sun))),
        rim = (1 - facing) * (1 - facing);
  for (int i = 0; i < 5; i++) highlight *= highlight;
  Lanes above = lanes_smooth(lanes3_dot(bounced, lanes3_of(light->up)) * 3 + 0.6F);
  Lanes3 sky = lanes3_mix(lanes3_of(light->sky), lanes3_rgb(1, 0.97F, 0.92F), lanes_of(0.3F));
  color = lanes3_along(color, sky, surface->gloss * (0.035F + 0.5F * rim * rim) * (0.25F + 0.75F * above));
  return lanes3_along(color, lanes3_rgb(1, 0.97F, 0.92F),
                      surface->gloss * highlight * (0.3F + 0.9F * highlight * highlight) * sunshine);
}

// A warm sun with shadows, cool light from the sky's side, and lamps.
static INLINED Lanes3 light_falling(const Lighting *light, const Surface *surface, Lanes sunshine) {
  Lanes sunward = lanes3_dot(surface->normal, lanes3_of(light->sun));
  Lanes skyward = lanes3_dot(surface->normal, lanes3_of(light->up)) + 0.5F * sunward;
  Lanes3 falling = lanes3_scale(lanes3_mix(lanes3_rgb(1.06F, 0.9F, 0.92F), lanes3_rgb(0.84F, 0.96F, 1.24F),
                                           lanes_clamp(0.6F + 0.5F * skyward, 0, 1)),
                                light->ambient * (1 + 0.3F * skyward) * (0.25F + 0.75F * surface->openness));
  falling = lanes3_along(falling, lanes3_rgb(1.18F, 1.06F, 0.88F),
                         (1 - light->ambient) * lanes_positive(sunward) * sunshine *
                             (0.55F + 0.45F * surface->openness));
  return add_lamps(light, surface, falling);
}

static INLINED Lanes3 light_full(const Pass *pass, const Surface *surface, Lanes3 direction) {
  const Lighting *light = &pass->lighting;
  Lanes facing = lanes_abs(lanes3_dot(surface->normal, direction)), sunshine = lanes_of(0);
  if (mask_any(lanes_less(lanes_of(0), lanes3_dot(surface->normal, lanes3_of(light->sun)))))
    sunshine = sunshine_at(pass, surface->point, surface->normal, surface->depth);
  Lanes3 color = lanes3_times(surface->albedo, lanes3_along(light_falling(light, surface, sunshine),
                                                            lanes3_rgb(1, 1, 1), surface->glow));
  if (mask_any(lanes_less(lanes_of(0), lanes_abs(surface->checker))))
    color = lanes3_scale(color, pattern_shade(pass, surface, direction, facing));
  if (mask_any(lanes_less(lanes_of(0), surface->sheen))) color = add_sheen(light, surface, color, facing);
  return mask_any(lanes_less(lanes_of(0), surface->gloss))
             ? add_gloss(light, surface, color, direction, facing, sunshine)
             : color;
}
