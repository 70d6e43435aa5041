// The words and counters around the picture.
#pragma once

#include "game/sketch.h"
#include "level/tuning.h"

typedef struct {
  const Tuning *tuning;
  const Problems *level_problems, *config_problems; // of the latest save; may be null
  const char *prompt;                               // along the bottom; may be null
  bool has_next_level;
  bool is_untitled;
} Notices;

void hud_draw(const Sketch *sketch, const Play *play, const Notices *notices);
