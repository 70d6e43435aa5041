// The words and counters around the picture.
#pragma once

#include "game/sketch.h"
#include "level/tuning.h"

typedef struct {
  const Tuning *tuning;                             // may be null
  const Problems *level_problems, *config_problems; // of the latest save; may be null
  const char *prompt;                               // along the bottom; may be null
  const char *lesson;                               // in large letters, above that; may be null
  const char *message;                              // for a moment; may be null
  bool is_untitled;
  bool shows_win; // as no menu of results will
} Notices;

void hud_draw(const Sketch *sketch, const Play *play, const Notices *notices);

// Only the message and the problems, as over a menu.
void hud_draw_alerts(const Sketch *sketch, const Notices *notices);

// In that language, if the level has them so. Null if it has none.
const char *level_title_in(const Level *level, Language language);
const char *level_hint_in(const Level *level, Language language);

const char *shots_text(Arena *arena, Language language, int shots);
