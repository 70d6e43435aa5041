// The system's fonts, through fontconfig: DejaVu Sans where it will do, and else whichever has a text's
// characters.
#pragma once

#include <SDL_ttf.h>

typedef struct Fonts Fonts;

// Null if there is no font at all, with the cause in SDL_GetError.
Fonts *fonts_open();
void fonts_close(Fonts *fonts);

typedef struct {
  TTF_Font *font; // set up for the script; it lasts until the fonts are closed
  size_t bytes;
  bool runs_left;
} FontChoice;

// For as much of the start of a text as is in one script and one font.
FontChoice fonts_choose(Fonts *fonts, const char *text);
