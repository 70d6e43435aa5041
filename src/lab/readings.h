// Each exhibit's formula, and the values that its terms have in the latest frame.
#pragma once

#include "game/screen.h"

typedef enum { READING_PROSE, READING_FORMULA, READING_VALUE } ReadingKind;

typedef struct {
  ReadingKind kind;
  const char *name; // of a value
  const char *text;
} Reading;

typedef ARRAY(Reading) Readings;

Readings readings_take(Arena *arena, Language language, Scenery *scenery, const Play *play);
