#include "ui/text.h"

#include "base/hash.h"
#include "ui/fonts.h"

// A longer text is cut, as no window could show it.
constexpr int KEPT_LABELS = 320;
constexpr int LONGEST_TEXT = 600;

typedef struct {
  uint64_t hash, last_used;
  SDL_Surface *surface; // 32-bit ARGB, or null for a text with nothing to show
} Rendered;

struct Typeface {
  Fonts *fonts;
  uint64_t uses;
  Rendered kept[KEPT_LABELS];
};

Typeface *typeface_open() {
  Fonts *fonts = fonts_open();
  Typeface *typeface = fonts ? SDL_calloc(1, sizeof *typeface) : nullptr;
  if (typeface) typeface->fonts = fonts;
  return typeface;
}

void typeface_close(Typeface *typeface) {
  if (!typeface) return;
  for (int i = 0; i < KEPT_LABELS; i++) SDL_FreeSurface(typeface->kept[i].surface);
  fonts_close(typeface->fonts);
  SDL_free(typeface);
}

static const SDL_Surface *rendered(Typeface *typeface, Label label) {
  char text[LONGEST_TEXT];
  SDL_utf8strlcpy(text, label.text, sizeof text);
  const uint64_t hash = hash_add_text(hash_add(hash_add(1, (uint64_t)label.size), (uint64_t)label.wrap), text);
  Rendered *entry = typeface->kept;
  for (int i = 0; i < KEPT_LABELS && entry->hash != hash; i++)
    if (typeface->kept[i].hash == hash || typeface->kept[i].last_used < entry->last_used)
      entry = &typeface->kept[i];
  if (entry->hash != hash) {
    SDL_FreeSurface(entry->surface);
    TTF_Font *font = fonts_choose(typeface->fonts, text);
    TTF_SetFontSize(font, label.size);
    int width = 0;
    bool wraps = label.wrap > 0 && TTF_SizeUTF8(font, text, &width, nullptr) == 0 && width > label.wrap;
    // A surface that may wrap is as wide as the limit, even for a short text.
    entry->surface = TTF_RenderUTF8_Blended_Wrapped(font, text, (SDL_Color){255, 255, 255, 255},
                                                    wraps ? (Uint32)label.wrap : 0);
    entry->hash = hash;
  }
  entry->last_used = ++typeface->uses;
  return entry->surface;
}

Spot text_size(Typeface *typeface, Label label) {
  const SDL_Surface *surface = rendered(typeface, label);
  return surface ? (Spot){surface->w, surface->h} : (Spot){0, 0};
}

void text_draw(Typeface *typeface, Picture *canvas, Label label, Spot corner, Ink ink) {
  const SDL_Surface *surface = rendered(typeface, label);
  if (!surface || corner.x > canvas->width || corner.y > canvas->height || corner.x < -surface->w ||
      corner.y < -surface->h)
    return;
  for (int y = 0; y < surface->h; y++) {
    const Uint32 *row = (const Uint32 *)surface->pixels + y * (surface->pitch / 4);
    for (int x = 0; x < surface->w; x++)
      if (row[x] >> 24)
        canvas_blend(canvas, (int)corner.x + x, (int)corner.y + y, ink.color,
                     ink.opacity * (float)(row[x] >> 24) / 255);
  }
}
