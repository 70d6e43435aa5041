// Colours as people write them: 0xRRGGBB, with gamma 2.2.
#pragma once

#include <stdint.h>

typedef uint32_t Color;

constexpr Color COLOR_WHITE = 0xffffff;
constexpr Color COLOR_UNSET = 0x1000000;

// 0 is red, 1 green and 2 blue.
static inline uint8_t color_channel(Color color, int channel) { return (uint8_t)(color >> (16 - 8 * channel)); }

// `share` of the way from `a` to `b`.
static inline Color color_mix(Color a, Color b, float share) {
  Color mixed = 0;
  for (int i = 0; i < 3; i++) {
    float from = color_channel(a, i), to = color_channel(b, i);
    mixed = mixed << 8 | (Color)(from + (to - from) * share + 0.5F);
  }
  return mixed;
}
