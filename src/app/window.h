// The game's window. A failure leaves its cause in SDL_GetError.
#pragma once

#include <SDL.h>

#include "render/picture.h"

// Starts SDL's video, and returns whether that found a real display.
bool window_find_display();

SDL_Window *window_open(const char *icon_path);
// Also shuts SDL down. The window may be null.
void window_close(SDL_Window *window);

// In pixels, which on a dense display are more than the window's own units.
SDL_Point window_size(SDL_Window *window);
// The pixels in one of the units that events are in.
double window_scale(SDL_Window *window);
SDL_Point window_pointer(SDL_Window *window);

int window_refresh_rate(SDL_Window *window);
void window_present(SDL_Window *window, const Picture *canvas);
bool window_is_hidden(SDL_Window *window);

// These do nothing if it is so already.
void window_name(SDL_Window *window, const char *title);
void window_fill_display(SDL_Window *window, bool fills);
// While it does, keys may go to an input method and not to the game.
void window_take_text(bool takes);
