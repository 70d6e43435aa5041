#include "app/window.h"

#include <SDL_image.h>

#include "base/maths.h"
#include "ui/image.h"

static bool driver_is(const char *name) { return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0; }

// With no display, SDL quietly picks a driver that shows nothing.
bool window_find_display() {
  return SDL_Init(SDL_INIT_VIDEO) == 0 && !driver_is("offscreen") && !driver_is("dummy");
}

SDL_Window *window_open(const char *icon_path) {
  // Without a GPU, presenting through OpenGL costs more than drawing the frame. Wayland has no other way.
  if (driver_is("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_StopTextInput();
  SDL_Window *window = SDL_CreateWindow("Carom", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_Surface *icon = window ? IMG_Load(icon_path) : nullptr;
  if (icon) SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
  return window;
}

void window_close(SDL_Window *window) {
  if (window) SDL_DestroyWindow(window);
  SDL_Quit();
}

SDL_Point window_size(SDL_Window *window) {
  const SDL_Surface *surface = SDL_GetWindowSurface(window);
  return surface ? (SDL_Point){int_max(surface->w, 1), int_max(surface->h, 1)} : (SDL_Point){1, 1};
}

double window_scale(SDL_Window *window) {
  int units;
  SDL_GetWindowSize(window, &units, nullptr);
  return (double)window_size(window).x / int_max(units, 1);
}

SDL_Point window_pointer(SDL_Window *window) {
  SDL_Point pointer;
  SDL_GetMouseState(&pointer.x, &pointer.y);
  return (SDL_Point){(int)(pointer.x * window_scale(window)), (int)(pointer.y * window_scale(window))};
}

int window_refresh_rate(SDL_Window *window) {
  SDL_DisplayMode mode;
  return SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0 && mode.refresh_rate > 0
             ? mode.refresh_rate
             : 60;
}

void window_present(SDL_Window *window, const Picture *canvas) {
  SDL_Surface *surface = SDL_GetWindowSurface(window);
  if (!surface) return;
  SDL_ConvertPixels(int_min(canvas->width, surface->w), int_min(canvas->height, surface->h), IMAGE_FORMAT,
                    canvas->colors, canvas->stride * (int)sizeof(Color), surface->format->format,
                    surface->pixels, surface->pitch);
  SDL_UpdateWindowSurface(window);
}

bool window_is_hidden(SDL_Window *window) {
  return SDL_GetWindowFlags(window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void window_name(SDL_Window *window, const char *title) {
  if (SDL_strcmp(title, SDL_GetWindowTitle(window)) != 0) SDL_SetWindowTitle(window, title);
}

void window_fill_display(SDL_Window *window, bool fills) {
  SDL_SetWindowFullscreen(window, fills ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_take_text(bool takes) {
  if (takes != (bool)SDL_IsTextInputActive()) (takes ? SDL_StartTextInput : SDL_StopTextInput)();
}
