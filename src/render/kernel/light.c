#include "render/kernel/light.h"

#include "render/kernel/pattern.h"

static inline Lanes facing_of(const Sight *sight) {
  return lanes_abs(lanes3_dot(sight->surface.normal, sight->direction));
}

// A warm sun, and cool light from the sky's side.
static inline Lanes3 daylight_on(const Lighting *light, const Surface *surface, Lanes sunshine) {
  Lanes sunward = lanes3_dot(surface->normal, lanes3_of(light->sun));
  Lanes skyward = lanes3_dot(surface->normal, lanes3_of(light->up)) + 0.5F * sunward;
  Lanes3 falling = lanes3_scale(lanes3_mix(lanes3_rgb(1.06F, 0.9F, 0.92F), lanes3_rgb(0.84F, 0.96F, 1.24F),
                                           lanes_clamp(0.6F + 0.5F * skyward, 0, 1)),
                                light->ambient * (1 + 0.3F * skyward) * (0.25F + 0.75F * surface->openness));
  return lanes3_along(falling, lanes3_rgb(1.18F, 1.06F, 0.88F),
                      (1 - light->ambient) * lanes_positive(sunward) * sunshine *
                          (0.55F + 0.45F * surface->openness));
}

static inline void add_lamp(const PointLight *lamp, Sight *sight) {
  const Surface *surface = &sight->surface;
  Lanes3 towards = lanes3_sub(lanes3_of(lamp->at), surface->point);
  Lanes squared = lanes3_dot(towards, towards) + 1e-6F, fade = 1 - squared * lamp->inverse_reach_squared;
  if (!mask_any(lanes_less(lanes_of(0), fade))) return;
  fade = lanes_positive(fade);
  Lanes facing = lanes_positive(lanes3_dot(towards, surface->normal)) * lanes_rough_inverse_sqrt(squared);
  sight->color = lanes3_along(sight->color, lanes3_times(surface->albedo, lanes3_of(lamp->light)),
                              fade * fade * fade * facing * (0.4F + 0.6F * surface->openness));
}

// Mother-of-pearl colours drift over a shell's skin. They gather at its rim, and leave its own colour to be
// seen.
static inline void add_sheen(const Lighting *light, Sight *sight) {
  Lanes3 p = lanes3_scale(lanes3_add(sight->surface.point, lanes3_of(light->eye)), lanes_of(0.11F));
  Lanes swirl = lanes_wave(p.y + 0.3F * lanes_wave(p.x + p.z * 0.6F + 0.03F * light->time));
  Lanes rim = 1 - facing_of(sight), turns = 0.9F * rim + 0.2F * swirl;
  Lanes3 film = {1 + 0.4F * lanes_wave(turns), 1 + 0.22F * lanes_wave(turns + 0.36F),
                 1.05F + 0.3F * lanes_wave(turns + 0.6F)};
  Lanes3 filmed =
      lanes3_times(film, lanes3_along(sight->color, lanes3_rgb(1, 1, 1), 0.02F + 0.35F * rim * rim));
  sight->color = lanes3_mix(sight->color, filmed, sight->surface.sheen * (0.35F + 0.65F * rim));
}

// A highlight of the sun, and the sky as in a mirror, which grows stronger towards the rim.
static inline void add_gloss(const Lighting *light, Sight *sight) {
  const Lanes facing = facing_of(sight), gloss = sight->surface.gloss, rim = (1 - facing) * (1 - facing);
  Lanes3 bounced = lanes3_along(sight->direction, sight->surface.normal, 2 * facing);
  Lanes highlight = lanes_power(lanes3_dot(bounced, lanes3_of(light->sun)), 5);
  Lanes above = lanes_smooth(lanes3_dot(bounced, lanes3_of(light->up)) * 3 + 0.6F);
  Lanes3 sky = lanes3_mix(lanes3_of(light->sky), lanes3_rgb(1, 0.97F, 0.92F), lanes_of(0.3F));
  Lanes3 color = lanes3_along(sight->color, sky, gloss * (0.035F + 0.5F * rim * rim) * (0.25F + 0.75F * above));
  sight->color = lanes3_along(color, lanes3_rgb(1, 0.97F, 0.92F),
                              gloss * highlight * (0.3F + 0.9F * highlight * highlight) * sight->sunshine);
}

static inline unsigned bit_if_any(Lanes values, int bit) {
  return (unsigned)mask_any(lanes_less(lanes_of(0), values)) << bit;
}

[[gnu::flatten]] void KERNEL(light_sights)(const Pass *restrict pass, Sight *restrict sights, unsigned set) {
  const Lighting *light = &pass->lighting;
  unsigned patterned = 0, mottled = 0, filmed = 0, glossy = 0;
  KERNEL(find_sunshine)(pass, sights, set);
  EACH_BIT (i, set) {
    const Surface *surface = &sights[i].surface;
    sights[i].color =
        lanes3_times(surface->albedo, lanes3_along(daylight_on(light, surface, sights[i].sunshine),
                                                   lanes3_rgb(1, 1, 1), surface->glow));
    patterned |= bit_if_any(lanes_abs(surface->checker), i);
    mottled |= bit_if_any(surface->mottle, i);
    filmed |= bit_if_any(surface->sheen, i);
    glossy |= bit_if_any(surface->gloss, i);
  }
  for (int lamp = 0; lamp < light->lamps.count; lamp++)
    EACH_BIT (i, set) add_lamp(&light->lamps.items[lamp], &sights[i]);
  EACH_BIT (i, patterned)
    sights[i].color = lanes3_scale(
        sights[i].color, pattern_shade(pass, &sights[i].surface, sights[i].direction, facing_of(&sights[i])));
  EACH_BIT (i, mottled)
    sights[i].color =
        lanes3_times(sights[i].color, mottle_tint(pass, &sights[i].surface, facing_of(&sights[i])));
  EACH_BIT (i, filmed) add_sheen(light, &sights[i]);
  EACH_BIT (i, glossy) add_gloss(light, &sights[i]);
}
