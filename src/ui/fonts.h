// The system's fonts, through fontconfig: DejaVu Sans where it will do, and else whichever has a text's
// characters.
#pragma once

#include <SDL_ttf.h>

typedef struct Fonts Fonts;

// Null if there is no font at all, with the cause in SDL_GetError.
Fonts *fonts_open();
void fonts_close(Fonts *fonts);

// Set up for that text's script and direction. It lasts until they are closed.
TTF_Font *fonts_choose(Fonts *fonts, const char *text);
