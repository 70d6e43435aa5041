// How light falls on surfaces, in linear colour. Meshes, the field and reflections all go through here.
//
// Shading one packet is a long chain of sums that wait for each other. So each stage is a short loop over a set
// of packets, in which the processor works on several at once.
#pragma once

#include "render/kernel/surface.h"

// What one packet of rays has met.
typedef struct {
  Surface surface;
  Lanes3 direction;
  Lanes sunshine; // 1 in the sun and 0 in shadow
  Lanes3 color;
} Sight;

// sunshine.c and light.c. Each takes a set of sights, one bit for each.
void KERNEL(find_sunshine)(const Pass *pass, Sight *sights, unsigned set);
void KERNEL(light_sights)(const Pass *pass, Sight *sights, unsigned set);

// Fog thickens as 1 − exp(−fog × depth), nearly, and everything has faded into the sky by the end of its range.
static inline Lanes3 light_through_air(const Pass *pass, Lanes3 color, Lanes3 sky, Lanes depth) {
  Lanes far = lanes_min(depth * (1 / pass->range), lanes_of(1)), clear = 1 - far * far * far * (2 - far),
        fog = depth * pass->lighting.fog;
  return lanes3_mix(sky, color, clear * lanes_rough_inverse(1 + fog * (1 + fog * (0.5F + fog / 4))));
}
