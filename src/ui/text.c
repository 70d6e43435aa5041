#include "ui/text.h"

#include "base/hash.h"
#include "base/maths.h"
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

// As much of a text as is in one script and one font.
typedef struct {
  SDL_Surface *surface; // null if there is nothing to show
  SDL_Rect place;
  int ascent;
  bool runs_left;
} Run;

static Run render_run(Fonts *fonts, Label *label) {
  const FontChoice choice = fonts_choose(fonts, label->text);
  TTF_Font *font = choice.font;
  char text[LONGEST_TEXT];
  SDL_strlcpy(text, label->text, choice.bytes + 1);
  label->text += choice.bytes;
  TTF_SetFontSize(font, label->size);
  int width = 0;
  const bool wraps = label->wrap > 0 && TTF_SizeUTF8(font, text, &width, nullptr) == 0 && width > label->wrap;
  // A surface that may wrap is as wide as the limit, even for a short text.
  return (Run){TTF_RenderUTF8_Blended_Wrapped(font, text, (SDL_Color){255, 255, 255, 255},
                                              wraps ? (Uint32)label->wrap : 0),
               .ascent = TTF_FontAscent(font), choice.runs_left};
}

// Runs stand side by side on one baseline, in the direction of the first. One that does not fit starts a line.
static SDL_Surface *render(Fonts *fonts, Label label) {
  Run runs[LONGEST_TEXT];
  int count = 0, ascent = 0;
  while (*label.text) {
    runs[count] = render_run(fonts, &label);
    ascent = int_max(ascent, runs[count].ascent);
    count += runs[count].surface != nullptr;
  }
  if (count < 2) return count ? runs[0].surface : nullptr;
  SDL_Point pen = {}, size = {};
  for (Run *run = runs; run < runs + count; run++) {
    if (label.wrap > 0 && pen.x + run->surface->w > label.wrap) pen = (SDL_Point){0, size.y};
    run->place = (SDL_Rect){.x = pen.x, .y = pen.y + ascent - run->ascent};
    pen.x += run->surface->w;
    size = (SDL_Point){int_max(size.x, pen.x), int_max(size.y, run->place.y + run->surface->h)};
  }
  SDL_Surface *whole = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
  for (Run *run = runs; run < runs + count; run++) {
    if (runs[0].runs_left) run->place.x = size.x - run->place.x - run->surface->w;
    SDL_SetSurfaceBlendMode(run->surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(run->surface, nullptr, whole, &run->place);
    SDL_FreeSurface(run->surface);
  }
  return whole;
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
    entry->surface = render(typeface->fonts, (Label){text, label.size, label.wrap});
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
