#include "ui/text.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include "base/hash.h"

// A longer text is cut, as no window could show it.
constexpr int KEPT_LABELS = 320;
constexpr int LONGEST_TEXT = 600;

typedef struct {
  uint64_t hash, last_used;
  SDL_Surface *surface; // 32-bit ARGB, or null for a text with nothing to show
} Rendered;

struct Typeface {
  TTF_Font *font;
  uint64_t uses;
  Rendered kept[KEPT_LABELS];
};

static TTF_Font *open_matching_font() {
  FcPattern *pattern = FcNameParse((const FcChar8 *)"DejaVu Sans");
  FcConfigSubstitute(nullptr, pattern, FcMatchPattern);
  FcDefaultSubstitute(pattern);
  FcResult result;
  FcPattern *match = FcFontMatch(nullptr, pattern, &result);
  FcChar8 *path = nullptr;
  TTF_Font *font = nullptr;
  if (match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch)
    font = TTF_OpenFont((const char *)path, 16);
  else SDL_SetError("no font is installed; Carom uses DejaVu Sans");
  if (match) FcPatternDestroy(match);
  FcPatternDestroy(pattern);
  FcFini();
  return font;
}

Typeface *typeface_open() {
  if (TTF_Init() != 0) return nullptr;
  Typeface *typeface = SDL_calloc(1, sizeof *typeface);
  if (typeface) typeface->font = open_matching_font();
  if (typeface && typeface->font) return typeface;
  SDL_free(typeface);
  TTF_Quit();
  return nullptr;
}

void typeface_close(Typeface *typeface) {
  if (!typeface) return;
  for (int i = 0; i < KEPT_LABELS; i++) SDL_FreeSurface(typeface->kept[i].surface);
  TTF_CloseFont(typeface->font);
  SDL_free(typeface);
  TTF_Quit();
}

static const SDL_Surface *rendered(Typeface *typeface, Label label) {
  char text[LONGEST_TEXT];
  SDL_utf8strlcpy(text, label.text, sizeof text);
  uint64_t hash = hash_add(hash_add(1, (uint64_t)label.size), (uint64_t)label.wrap);
  for (const char *c = text; *c; c++) hash = hash_add(hash, (unsigned char)*c);
  Rendered *entry = typeface->kept;
  for (int i = 0; i < KEPT_LABELS && entry->hash != hash; i++)
    if (typeface->kept[i].hash == hash || typeface->kept[i].last_used < entry->last_used)
      entry = &typeface->kept[i];
  if (entry->hash != hash) {
    SDL_FreeSurface(entry->surface);
    TTF_SetFontSize(typeface->font, label.size);
    int width = 0;
    bool wraps =
        label.wrap > 0 && TTF_SizeUTF8(typeface->font, text, &width, nullptr) == 0 && width > label.wrap;
    // A surface that may wrap is as wide as the limit, even for a short text.
    entry->surface = TTF_RenderUTF8_Blended_Wrapped(typeface->font, text, (SDL_Color){255, 255, 255, 255},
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
